/** @import { Filter, Row } from "./rows.js" */
import { rowsInOrder } from "./rows.js";
import { searchWords } from "./search.js";

/** @type {Filter[]} Each has one value at most, and they narrow each other. */
export const FILTERS = ["group", "kind", "folder", "reason", "silent"];

/** The filters live after the address's "#", so Back, a reload and a bookmark all bring the same cards. */
let chosenFilters = new URLSearchParams();

/** @type {() => void} */
let filtersChanged = () => {};

/** @param {() => void} listener Called now, and at every change. */
export function watchFilters(listener) {
  filtersChanged = listener;
  const read = () => {
    chosenFilters = new URLSearchParams(location.hash.slice(1));
    listener();
  };
  addEventListener("hashchange", read);
  read();
}

/** @param {Filter | "search" | "order"} name */
export function chosenValue(name) {
  return chosenFilters.get(name) ?? "";
}

export function isFiltered() {
  return chosenValue("search").trim() !== "" || FILTERS.some(chosenValue);
}

/**
 * @param {Filter | "search" | "order"} name
 * @param {string} value Empty for any.
 */
export function setFilter(name, value) {
  if (value === "") chosenFilters.delete(name);
  else chosenFilters.set(name, value);
  storeFilters();
}

export function clearFilters() {
  ["search", ...FILTERS].forEach((name) => chosenFilters.delete(name));
  storeFilters();
}

function storeFilters() {
  try {
    history.replaceState(null, "", `#${chosenFilters}`);
  } catch {
    // Safari refuses quick changes, and so does a sandboxed frame. The filters work all the same.
  }
  filtersChanged();
}

/**
 * @typedef {object} Selection
 * @property {Row[]} matching
 * @property {(filter: Filter) => Map<string, number>} counts How many feeds have each value, under the other filters.
 */

/** @returns {Selection} */
export function selectRows() {
  const words = searchWords(chosenValue("search"));
  const filters = FILTERS.map((name) => ({
    name,
    chosen: chosenValue(name),
    counts: /** @type {Map<string, number>} */ (new Map()),
  }));
  /** @type {Row[][]} */
  const byRank = [];
  for (const row of rowsInOrder(chosenValue("order"))) {
    const rank = row.texts.findIndex((text) => words.every((word) => text.includes(word)));
    const missed = filters.filter(({ name, chosen }) => chosen !== "" && !row.values[name].includes(chosen));
    if (rank < 0 || missed.length > 1) continue;
    if (missed.length === 0) (byRank[rank] ??= []).push(row);
    for (const { name, counts } of missed.length === 0 ? filters : missed) {
      for (const value of row.values[name]) counts.set(value, (counts.get(value) ?? 0) + 1);
    }
  }
  return { matching: byRank.flat(), counts: (filter) => filters[FILTERS.indexOf(filter)]?.counts ?? new Map() };
}
