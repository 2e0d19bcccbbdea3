/** @import { Feed } from "./audit.js" */
import { audit, labelOf, nameOf } from "./audit.js";
import { searchableTexts } from "./search.js";
import { daysBeforeAudit, folderPath } from "./wording.js";

export const NO_FOLDER = " › ";
const SILENT_YEARS = [1, 2, 3, 5];

/**
 * A feed's values under each filter.
 *
 * @param {Feed} feed
 */
function filterValues(feed) {
  const kinds = [
    feed.need,
    feed.retitled && "retitled",
    feed.change && "changed",
    feed.decision && "decided",
    !["fine", "done", "set_aside"].includes(feed.group) && "not_fine",
  ];
  const silence = feed.read && feed.lastPost ? daysBeforeAudit(feed.lastPost) : 0;
  // A feed in Tech › Java is in Tech too.
  const folders = feed.folders?.flatMap((names) => names.map((_, depth) => folderPath(names.slice(0, depth + 1))));
  return {
    group: [feed.group],
    kind: kinds.flatMap((kind) => kind || []),
    folder: [...new Set(folders ?? [NO_FOLDER])],
    reason: [feed.reason],
    silent: SILENT_YEARS.filter((years) => silence >= years * 365).map(String),
  };
}

/**
 * @typedef {keyof ReturnType<typeof filterValues>} Filter
 *
 * @typedef {object} Row A feed, ready to be filtered.
 * @property {Feed} feed
 * @property {ReturnType<typeof searchableTexts>} texts
 * @property {Record<Filter, string[]>} values
 */

/**
 * @param {Feed} feed
 * @returns {Row}
 */
function rowOf(feed) {
  return { feed, texts: searchableTexts(feed), values: filterValues(feed) };
}

/** In the order of the list. */
export const rows = audit.feeds.map(rowOf);
/** @type {Map<string, Row[]>} Addresses that differ only by their passwords share a key. */
const rowsByUrl = new Map();
rows.forEach((row) => rowsByUrl.set(row.feed.url, [...(rowsByUrl.get(row.feed.url) ?? []), row]));

/** @param {string | undefined} url */
export function feedsAt(url) {
  return rowsByUrl.get(url ?? "")?.map((row) => row.feed) ?? [];
}

/** @type {Map<string, Row[]>} By the address of the one that the others repeat. */
const rowsByOriginal = new Map();
for (const row of rows.filter(({ feed }) => feed.duplicateOf !== undefined)) {
  const original = row.feed.duplicateOf ?? "";
  const copies = rowsByOriginal.get(original) ?? [...(rowsByUrl.get(original) ?? [])];
  rowsByOriginal.set(original, copies);
  copies.push(row);
}

/**
 * The other subscriptions that give the same feed, or that have its new address.
 *
 * @param {Feed} feed
 */
export function copiesOf({ url, duplicateOf = url, newUrl }) {
  const copies = (rowsByOriginal.get(duplicateOf) ?? []).map(({ feed }) => feed);
  return [...new Set([...feedsAt(newUrl), ...copies])].filter((other) => other.url !== url && !other.absent);
}

export const collator = new Intl.Collator(undefined, { numeric: true });

const GROUP_ORDER = audit.groups.map(({ key }) => key);

/** @typedef {(a: Feed, b: Feed) => number} Order */

/** @type {Order} */
const byOldestPost = ({ lastPost: a = "~" }, { lastPost: b = "~" }) => Number(a > b) - Number(a < b);

/** @type {Order} */
const byGroup = (a, b) =>
  GROUP_ORDER.indexOf(a.group) - GROUP_ORDER.indexOf(b.group) ||
  (b.urgency ?? 0) - (a.urgency ?? 0) ||
  collator.compare(labelOf(a), labelOf(b)) ||
  (a.group === "silent" ? byOldestPost(a, b) : 0);

/**
 * A feed whose rate is not known comes last either way.
 *
 * @param {1 | -1} sign
 * @returns {Order}
 */
const byRate = (sign) => (a, b) => (a.rate && b.rate ? sign * (a.rate - b.rate) : Number(!a.rate) - Number(!b.rate));

/** @type {Map<string, Order>} */
const ORDERS = new Map([
  ["title", (a, b) => collator.compare(nameOf(a), nameOf(b))],
  ["oldest", byOldestPost],
  ["busiest", byRate(-1)],
  ["rarest", byRate(1)],
  ["slowest", (a, b) => (b.millis ?? 0) - (a.millis ?? 0)],
  ["list", () => 0],
]);

/** @type {Map<string, Row[]>} Sorted once, and not at every key. */
const sortedRows = new Map();

/** @param {string} order */
export function rowsInOrder(order) {
  const compare = ORDERS.get(order) ?? byGroup;
  const sorted = sortedRows.get(order) ?? [...rows].sort((a, b) => compare(a.feed, b.feed));
  sortedRows.set(order, sorted);
  return sorted;
}

/**
 * Takes the same audit's feeds as they stand now, and gives the rows that changed.
 *
 * @param {Feed[]} feeds
 */
export function updateRows(feeds) {
  sortedRows.clear();
  return feeds.flatMap((feed, index) => {
    const row = rows[index];
    return row && JSON.stringify(row.feed) !== JSON.stringify(feed) ? Object.assign(row, rowOf(feed)) : [];
  });
}
