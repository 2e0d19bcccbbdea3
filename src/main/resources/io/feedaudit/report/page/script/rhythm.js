/** @import { Feed } from "./audit.js" */
import { audit } from "./audit.js";
import { element } from "./elements.js";
import { counted } from "./wording.js";

const MONTH_FORMAT = new Intl.DateTimeFormat(undefined, { month: "short", year: "numeric", timeZone: "UTC" });

/** The most that one digit of `months` can say. */
const MOST_COUNTED = 35;

/** Each with its length in months. */
const RATE_UNITS = Object.entries({ day: 1 / 30.44, week: 7 / 30.44, month: 1, year: 12 });

/**
 * In the shortest unit that has about one post.
 *
 * @param {Feed} feed
 */
export function rateFact({ rate, silent }) {
  if (rate === undefined) return undefined;
  const unit = RATE_UNITS.find(([, months]) => rate * months >= 0.85);
  const often = unit ? `about ${counted(Math.round(rate * unit[1]), "post")} a ${unit[0]}` : "less than 1 post a year";
  return silent ? `Used to have ${often}` : often.charAt(0).toUpperCase() + often.slice(1);
}

/** @param {number} ago */
function monthBeforeAudit(ago) {
  const day = new Date(audit.startedAt * 1000);
  return MONTH_FORMAT.format(Date.UTC(day.getUTCFullYear(), day.getUTCMonth() - ago));
}

/**
 * A bar for each month of the last two years.
 *
 * @param {Feed} feed
 */
export function postsPicture({ months }) {
  if (months === undefined) return undefined;
  const counts = [...months].map((digit) => parseInt(digit, MOST_COUNTED + 1));
  const known = counts.filter((count) => !Number.isNaN(count));
  // So that a rare post does not look like a busy month.
  const tallest = Math.max(4, ...known);
  /** @type {(count: number, most: number) => string} */
  const posts = (count, most) => (most === MOST_COUNTED ? "at least " : "") + counted(count, "post");
  const bars = counts.map((count, index) => {
    const unknown = Number.isNaN(count);
    const title = `${monthBeforeAudit(counts.length - 1 - index)}: ${unknown ? "not known" : posts(count, count)}`;
    const bar = element("i", { title, className: unknown ? "unknown" : count > 0 ? "posted" : "" });
    if (count > 0) bar.style.setProperty("--share", String(count / tallest));
    return bar;
  });
  const total = known.reduce((sum, count) => sum + count, 0);
  const span = known.length < counts.length ? `${counted(known.length, "known month")} of ` : "";
  const ariaLabel = `${posts(total, tallest)} in ${span}the last two years`;
  return element("span", { className: "months", role: "img", ariaLabel }, ...bars);
}
