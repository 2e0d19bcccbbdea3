import { audit } from "./audit.js";

const DAY_SECONDS = 86400;
const DAY_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const UTC_DAY_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeZone: "UTC" });
const TIME_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const NUMBER_FORMAT = new Intl.NumberFormat();

/** @param {number} number */
export function figure(number) {
  return NUMBER_FORMAT.format(number);
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {number} seconds */
export function localDay(seconds) {
  return DAY_FORMAT.format(seconds * 1000);
}

/** @param {number} seconds */
export function localTime(seconds) {
  return TIME_FORMAT.format(seconds * 1000);
}

/**
 * Days that stand as words of their own; those inside an address stay.
 *
 * @param {string} sentence
 */
export function withLocalDays(sentence) {
  return sentence.replace(/(?<= )\d{4}-\d\d-\d\d(?=[.,;)]*(?: |$))/g, (day) =>
    Number.isNaN(Date.parse(day)) ? day : UTC_DAY_FORMAT.format(Date.parse(day)),
  );
}

/**
 * Counted from the audit, since an old report knows of no later post.
 *
 * @param {number} seconds
 */
export function daysBeforeAudit(seconds) {
  return Math.max(0, Math.floor((audit.startedAt - seconds) / DAY_SECONDS));
}

/** @param {number} seconds */
export function roughAge(seconds) {
  const days = daysBeforeAudit(seconds);
  if (days < 61) return counted(days, "day");
  return days < 730 ? counted(Math.floor(days / 30.4), "month") : counted(Math.floor(days / 365), "year");
}
