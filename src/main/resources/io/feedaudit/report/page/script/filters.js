/** @import { Filter, Row } from "./rows.js" */
import { rowsInOrder } from "./rows.js";
import { rankerFor } from "./search.js";

/** @type {Filter[]} They narrow each other. Only the first may have several values, and then takes any. */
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

/** @param {Filter} filter */
export function chosenValues(filter) {
  return chosenFilters.getAll(filter).filter(Boolean);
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

/**
 * @param {Filter} filter
 * @param {string} value
 */
export function toggleFilter(filter, value) {
  const chosen = chosenValues(filter);
  const others = filter === "group" ? chosen.filter((other) => other !== value) : [];
  chosenFilters.delete(filter);
  [...others, ...(chosen.includes(value) ? [] : [value])].forEach((one) => chosenFilters.append(filter, one));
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
  const rankOf = rankerFor(chosenValue("search"));
  const order = chosenValue("order");
  const filters = FILTERS.map((name) => ({
    name,
    chosen: chosenValues(name),
    counts: /** @type {Map<string, number>} */ (new Map()),
  }));
  /** @type {Row[][]} */
  const byRank = [];
  for (const row of rowsInOrder(order)) {
    const rank = rankOf(row.texts);
    const missed = filters.filter(
      ({ name, chosen }) => chosen.length > 0 && !chosen.some((value) => row.values[name].includes(value)),
    );
    if (rank < 0 || missed.length > 1) continue;
    if (missed.length === 0) (byRank[order === "" ? rank : 0] ??= []).push(row);
    for (const { name, counts } of missed.length === 0 ? filters : missed) {
      for (const value of row.values[name]) counts.set(value, (counts.get(value) ?? 0) + 1);
    }
  }
  return { matching: byRank.flat(), counts: (filter) => filters[FILTERS.indexOf(filter)]?.counts ?? new Map() };
}
