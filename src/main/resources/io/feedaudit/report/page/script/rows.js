/** @import { Feed } from "./audit.js" */
/** @import { Facet } from "./facets.js" */
import { audit, GROUPS, nameOf, plainWords } from "./audit.js";
import { facetValues } from "./facets.js";
import { searchableText } from "./search.js";

/**
 * @typedef {object} Row A feed, ready to be filtered.
 * @property {Feed} feed
 * @property {string} text
 * @property {Record<Facet, string[]>} values
 */

/**
 * @param {Feed} feed
 * @returns {Row}
 */
function rowOf(feed) {
  return { feed, text: searchableText(feed), values: facetValues(feed) };
}

/** In the order of the list. */
export const rows = audit.feeds.map(rowOf);
export const rowsByUrl = new Map(rows.map((row) => [row.feed.url, row]));
export const collator = new Intl.Collator(undefined, { numeric: true });

const GROUP_ORDER = [...GROUPS.keys()];

/**
 * @param {Feed} a
 * @param {Feed} b
 */
function byUrgency(a, b) {
  return (
    (b.urgency ?? 0) - (a.urgency ?? 0) ||
    Number(!a.suggested) - Number(!b.suggested) ||
    Number(!a.change) - Number(!b.change)
  );
}

/** @type {Record<string, (a: Feed, b: Feed) => number>} */
const ORDERS = {
  pressing: (a, b) => GROUP_ORDER.indexOf(a.group) - GROUP_ORDER.indexOf(b.group) || byUrgency(a, b),
  title: (a, b) => collator.compare(nameOf(a), nameOf(b)),
  reason: (a, b) => collator.compare(plainWords(a.reason), plainWords(b.reason)),
  oldest: (a, b) => (a.lastPost ?? Number.MAX_SAFE_INTEGER) - (b.lastPost ?? Number.MAX_SAFE_INTEGER),
  newest: (a, b) => (b.lastPost ?? Number.MIN_SAFE_INTEGER) - (a.lastPost ?? Number.MIN_SAFE_INTEGER),
  slowest: (a, b) => (b.millis ?? 0) - (a.millis ?? 0),
  list: () => 0,
};

/** @type {Map<string, Row[]>} Sorted once, and not at every key. */
const sortedRows = new Map();

/** @param {string} order */
export function isOrder(order) {
  return Object.hasOwn(ORDERS, order);
}

/** @param {string} order */
export function rowsInOrder(order) {
  const compare = ORDERS[order] ?? (() => 0);
  const sorted = sortedRows.get(order) ?? [...rows].sort((a, b) => compare(a.feed, b.feed));
  sortedRows.set(order, sorted);
  return sorted;
}

/**
 * @param {Row} row
 * @param {Feed} feed
 */
export function updateRow(row, feed) {
  Object.assign(row, rowOf(feed));
  sortedRows.clear();
}
