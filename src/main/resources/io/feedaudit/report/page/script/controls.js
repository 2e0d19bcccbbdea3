/** @import { Selection } from "./filters.js" */
/** @import { Filter } from "./rows.js" */
import { audit, groupHeading, plainWords } from "./audit.js";
import { button, element, find, findTyped, setHidden } from "./elements.js";
import { chosenValue, chosenValues, clearFilters, FILTERS, setFilter, toggleFilter } from "./filters.js";
import { collator, NO_FOLDER } from "./rows.js";
import { counted, figure } from "./wording.js";

export const searchBox = findTyped("#search", HTMLInputElement);
const orderMenu = findTyped("#order", HTMLSelectElement);

const KINDS = new Map([
  ...Object.entries(audit.needs),
  ["retitled", "Title differs"],
  ["not_fine", "Not fine"],
  ["changed", "Changed"],
  ["decided", "Decided"],
]);

/** @type {Record<Filter, (value: string) => string>} */
const VALUE_LABELS = {
  group: groupHeading,
  kind: (kind) => KINDS.get(kind) ?? kind,
  folder: (folder) => (folder === NO_FOLDER ? "In no folder" : folder),
  reason: plainWords,
  silent: (years) => `No post for ${counted(Number(years), "year")}`,
};

/** @type {((selection: Selection) => void)[]} */
const controlUpdates = [];

/**
 * A value that would show nothing has no chip, unless it is the chosen one.
 *
 * @param {Filter} filter
 * @param {Iterable<string>} values
 */
function addChips(filter, values) {
  for (const value of values) {
    const number = element("b", {});
    const toggle = () => toggleFilter(filter, value);
    const chip = button(value, toggle, element("span", {}, VALUE_LABELS[filter](value)), " ", number);
    find(`#by-${filter}`).append(chip);
    controlUpdates.push(({ counts }) => {
      const count = counts(filter).get(value) ?? 0;
      const chosen = chosenValues(filter).includes(value);
      number.textContent = figure(count);
      chip.ariaPressed = String(chosen);
      setHidden(chip, count === 0 && !chosen);
    });
  }
}

/** @param {Filter} filter */
function addMenu(filter) {
  const menu = findTyped(`#${filter}`, HTMLSelectElement);
  const label = VALUE_LABELS[filter];
  menu.onchange = () => setFilter(filter, menu.value);
  controlUpdates.push(({ counts }) => {
    const chosen = chosenValue(filter);
    const values = [...new Set([...counts(filter).keys(), chosen])].filter(Boolean);
    menu.length = 1;
    for (const value of values.sort((a, b) => collator.compare(label(a), label(b)))) {
      menu.add(new Option(`${label(value)} (${figure(counts(filter).get(value) ?? 0)})`, value));
    }
    menu.value = chosen;
    setHidden(menu, chosen === "" && values.every((value) => value === NO_FOLDER));
  });
}

export function buildControls() {
  addChips(
    "group",
    audit.groups.map(({ key }) => key),
  );
  addChips("kind", KINDS.keys());
  addMenu("folder");
  addMenu("reason");
  addMenu("silent");
  searchBox.oninput = () => setFilter("search", searchBox.value);
  orderMenu.onchange = () => setFilter("order", orderMenu.value);
  find("#clear").onclick = () => {
    clearFilters();
    find("#filters summary").focus();
  };
}

/** @param {Selection} selection */
export function updateControls(selection) {
  controlUpdates.forEach((update) => update(selection));
  // Setting it anew would move the caret, and break off a composed character.
  if (searchBox.value !== chosenValue("search")) searchBox.value = chosenValue("search");
  orderMenu.value = chosenValue("order");
}

/** For where the controls are folded away, or not printed. */
export function filtersInWords() {
  const query = chosenValue("search").trim();
  const values = FILTERS.filter(chosenValue).map((filter) =>
    chosenValues(filter).map(VALUE_LABELS[filter]).join(" or "),
  );
  return [...values, ...(query ? [`“${query}”`] : [])].join(", ");
}
