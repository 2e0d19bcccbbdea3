import { audit } from "./audit.js";

const DAY_MILLIS = 86_400_000;
const TIME_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const DAY_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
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

/**
 * Not with a slash, which a folder's name may have.
 *
 * @param {string[]} names
 */
export function folderPath(names) {
  return names.join(" › ");
}

/** @param {number} seconds */
export function localTime(seconds) {
  return TIME_FORMAT.format(seconds * 1000);
}

/** @param {number} seconds */
export function localDay(seconds) {
  return DAY_FORMAT.format(seconds * 1000);
}

/**
 * Counted from the audit, since an old report knows of no later post.
 *
 * @param {string} day
 */
export function daysBeforeAudit(day) {
  return Math.max(0, Math.floor((audit.startedAt * 1000 - Date.parse(day)) / DAY_MILLIS));
}

/** @param {string} day */
export function roughAge(day) {
  const days = daysBeforeAudit(day);
  if (days < 92) return counted(days, "day");
  return days < 730 ? counted(Math.floor(days / 30.4), "month") : counted(Math.floor(days / 365), "year");
}
