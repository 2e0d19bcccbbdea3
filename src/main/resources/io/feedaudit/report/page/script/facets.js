/** @import { Feed } from "./audit.js" */
import { daysBeforeAudit } from "./wording.js";

export const NO_FOLDER = "/";
export const ANY_CHANGE = "any";

export const AGES = [
  { value: "week", label: "Under a week", belowDays: 7 },
  { value: "month", label: "1–4 weeks", belowDays: 31 },
  { value: "half-year", label: "1–6 months", belowDays: 183 },
  { value: "year", label: "6–12 months", belowDays: 365 },
  { value: "2-years", label: "1–2 years", belowDays: 730 },
  { value: "5-years", label: "2–5 years", belowDays: 1825 },
  { value: "older", label: "Over 5 years", belowDays: Infinity },
  { value: "unknown", label: "Not known", belowDays: 0 },
];

/** @param {Feed} feed */
function ageOf({ lastPost }) {
  const days = lastPost === undefined ? Infinity : daysBeforeAudit(lastPost);
  return AGES.find((age) => days < age.belowDays)?.value ?? "unknown";
}

/**
 * A feed in Tech/Java is in Tech too.
 *
 * @param {Feed} feed
 */
function foldersOf({ folders }) {
  if (!folders) return [NO_FOLDER];
  const paths = folders.flatMap((folder) =>
    folder.split("/").map((_, depth, names) => names.slice(0, depth + 1).join("/")),
  );
  return [...new Set(paths)].filter(Boolean);
}

/**
 * A feed's values under each filter. The values chosen in one filter widen it; filters narrow each other.
 *
 * @param {Feed} feed
 */
export function facetValues(feed) {
  return {
    action: [feed.group],
    reason: [feed.reason],
    age: [ageOf(feed)],
    folder: foldersOf(feed),
    changed: feed.change ? [ANY_CHANGE, feed.change] : [],
    has: [...(feed.suggested ? ["suggestion"] : []), ...(feed.duplicateOf ? ["duplicate"] : [])],
    decision: [feed.decision ?? "none"],
  };
}

/** @typedef {keyof ReturnType<typeof facetValues>} Facet */

/** @type {Facet[]} */
export const FACETS = ["action", "reason", "age", "folder", "changed", "has", "decision"];
