/** @import { Facet } from "./facets.js" */
/** @import { Row } from "./rows.js" */
import { FACETS } from "./facets.js";
import { isOrder, rowsInOrder } from "./rows.js";
import { searchWords } from "./search.js";

export const USUAL_ORDER = "pressing";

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

/** @param {Facet | "search" | "order"} name */
export function chosenValues(name) {
  return chosenFilters.getAll(name);
}

export function chosenOrder() {
  return chosenValues("order").find(isOrder) ?? USUAL_ORDER;
}

export function isFiltered() {
  return chosenFilters.has("search") || FACETS.some((facet) => chosenFilters.has(facet));
}

/**
 * @param {Facet | "search" | "order"} name
 * @param {string[]} values
 */
export function setFilter(name, values) {
  chosenFilters.delete(name);
  values.filter(Boolean).forEach((value) => chosenFilters.append(name, value));
  storeFilters();
}

/**
 * @param {Facet} facet
 * @param {string} value
 */
export function toggleFilter(facet, value) {
  const values = chosenValues(facet);
  setFilter(facet, values.includes(value) ? values.filter((other) => other !== value) : [...values, value]);
}

export function clearFilters() {
  ["search", ...FACETS].forEach((name) => chosenFilters.delete(name));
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
 * @property {(facet: Facet, value: string) => number} count How many feeds have the value, under the other filters.
 */

/** @returns {Selection} */
export function selectRows() {
  const words = searchWords(chosenValues("search").join(" "));
  const facets = FACETS.map((name) => ({
    name,
    chosen: chosenValues(name),
    counts: /** @type {Map<string, number>} */ (new Map()),
  }));
  const active = facets.filter(({ chosen }) => chosen.length > 0);
  const matching = [];
  for (const row of rowsInOrder(chosenOrder())) {
    if (!words.every((word) => row.text.includes(word))) continue;
    const missed = active.filter(({ name, chosen }) => !row.values[name].some((value) => chosen.includes(value)));
    if (missed.length > 1) continue;
    if (missed.length === 0) matching.push(row);
    for (const { name, counts } of missed.length === 0 ? facets : missed) {
      for (const value of row.values[name]) counts.set(value, (counts.get(value) ?? 0) + 1);
    }
  }
  return { matching, count: (facet, value) => facets[FACETS.indexOf(facet)]?.counts.get(value) ?? 0 };
}
