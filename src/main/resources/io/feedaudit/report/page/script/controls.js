/** @import { Facet } from "./facets.js" */
/** @import { Selection } from "./filters.js" */
import { GROUPS, plainWords } from "./audit.js";
import { element, find, findTyped } from "./elements.js";
import { AGES, ANY_CHANGE, NO_FOLDER } from "./facets.js";
import { chosenOrder, chosenValues, clearFilters, setFilter, toggleFilter, USUAL_ORDER } from "./filters.js";
import { collator, rows } from "./rows.js";
import { capitalised, figure } from "./wording.js";

export const searchBox = findTyped("#search", HTMLInputElement);
const orderMenu = findTyped("#order", HTMLSelectElement);
const folderMenu = findTyped("#folder", HTMLSelectElement);

/** @type {((selection: Selection) => void)[]} */
const controlUpdates = [];

/**
 * The values that occur, the commonest first.
 *
 * @param {Facet} facet
 */
function occurring(facet) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const row of rows) row.values[facet].forEach((value) => counts.set(value, (counts.get(value) ?? 0) + 1));
  return [...counts].sort((a, b) => b[1] - a[1]).map(([value]) => value);
}

/**
 * Fills the facet's fieldset with a checkbox for each value. The styles make tiles, chips or a chart of them.
 *
 * @param {Facet} facet
 * @param {[value: string, label: string][]} options
 */
function addCheckboxes(facet, options) {
  const fieldset = find(`#by-${facet}`);
  const boxes = options.map(([value, text]) => {
    const box = element("input", { type: "checkbox", name: facet, value, autocomplete: "off" });
    box.onchange = () => toggleFilter(facet, value);
    const number = element("b", {});
    const label = element("label", {}, box, element("span", {}, text), element("i", {}), number);
    label.dataset.value = value;
    fieldset.append(label);
    return { value, box, number, label };
  });
  fieldset.hidden = options.length === 0;
  controlUpdates.push(({ count }) => {
    const most = Math.max(1, ...boxes.map(({ value }) => count(facet, value)));
    for (const { value, box, number, label } of boxes) {
      box.checked = chosenValues(facet).includes(value);
      number.textContent = figure(count(facet, value));
      label.classList.toggle("none", count(facet, value) === 0);
      label.style.setProperty("--share", String(count(facet, value) / most));
    }
  });
}

function addFolders() {
  const folders = occurring("folder").filter((folder) => folder !== NO_FOLDER);
  folderMenu.hidden = folders.length === 0;
  folders.sort(collator.compare).forEach((folder) => folderMenu.add(new Option(folder, folder)));
  if (rows.some((row) => !row.feed.folders)) folderMenu.add(new Option("In no folder", NO_FOLDER));
}

/** @param {boolean} deciding Whether decisions can appear while the page is open. */
export function buildControls(deciding) {
  const changes = occurring("changed").filter((change) => change !== ANY_CHANGE);
  addCheckboxes("action", [...GROUPS]);
  addCheckboxes(
    "changed",
    (changes.length === 0 ? [] : [ANY_CHANGE, ...changes]).map((change) => [
      change,
      change === ANY_CHANGE ? "All changes" : capitalised(change),
    ]),
  );
  addCheckboxes(
    "age",
    AGES.map(({ value, label }) => [value, label]),
  );
  addCheckboxes(
    "reason",
    occurring("reason").map((reason) => [reason, plainWords(reason)]),
  );
  addCheckboxes(
    "has",
    occurring("has").map((value) => [value, value === "duplicate" ? "Duplicates" : "With a suggestion"]),
  );
  const decisions = { none: "None yet", keep: "Keep", drop: "Drop", replace: "Replace" };
  addCheckboxes("decision", deciding || rows.some((row) => row.feed.decision) ? Object.entries(decisions) : []);
  addFolders();

  searchBox.oninput = () => setFilter("search", [searchBox.value]);
  folderMenu.onchange = () => setFilter("folder", [folderMenu.value]);
  orderMenu.onchange = () => setFilter("order", orderMenu.value === USUAL_ORDER ? [] : [orderMenu.value]);
  find("#clear").onclick = () => {
    clearFilters();
    find("#matches").focus();
  };
}

/** @param {Selection} selection */
export function updateControls(selection) {
  controlUpdates.forEach((update) => update(selection));
  const query = chosenValues("search").join(" ");
  // Setting it anew would move the caret, and break off a composed character.
  if (searchBox.value !== query) searchBox.value = query;
  folderMenu.value = chosenValues("folder")[0] ?? "";
  orderMenu.value = chosenOrder();
}
