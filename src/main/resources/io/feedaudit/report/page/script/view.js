/** @import { Selection } from "./filters.js" */
/** @import { CardList } from "./list.js" */
import { audit } from "./audit.js";
import { buildControls, filtersInWords, searchBox, updateControls } from "./controls.js";
import { makeCommandsCopyable } from "./copying.js";
import { find } from "./elements.js";
import { chosenValue, isFiltered, selectRows, watchFilters } from "./filters.js";
import { bindKey } from "./keys.js";
import { rows } from "./rows.js";
import { counted, figure, localDay, localTime } from "./wording.js";

function writeHeading() {
  const before = audit.previousAt === undefined ? "" : `, and compared with ${localDay(audit.previousAt)}`;
  find("#checked").textContent = `${counted(rows.length, "feed")}, checked on ${localTime(audit.startedAt)}${before}`;
}

/**
 * Every count on the page, from one selection.
 *
 * @param {CardList} list
 * @param {Selection} selection
 */
export function showCounts(list, selection = selectRows()) {
  const tally = `${figure(selection.matching.length)} of ${counted(rows.length, "feed")}: ${filtersInWords()}`;
  if (find("#matches").textContent !== tally) find("#matches").textContent = tally;
  list.recount(selection.matching);
  updateControls(selection);
}

/** @param {CardList} list */
function showMatching(list) {
  const selection = selectRows();
  const { matching } = selection;
  const filtered = isFiltered();
  const toDo = audit.groups.some((group) => group.toDo && selection.counts("group").has(group.key));
  list.show(matching, { grouped: chosenValue("order") + chosenValue("search").trim() === "", unfolded: filtered });
  find("#tally").hidden = !filtered;
  showCounts(list, selection);
  find("#nothing").hidden = filtered ? matching.length > 0 : toDo;
  find("#nothing").textContent = filtered ? "No feed matches." : "There is nothing to do.";
}

/** @param {CardList} list */
function bindMoves(list) {
  /** @param {string} selector */
  const clickOnCard = (selector) => () => {
    const found = document.activeElement?.closest(".feed")?.querySelector(selector);
    if (found instanceof HTMLElement) found.click();
  };
  bindKey("j", "Next feed (or ↓)", () => list.moveFocus(1), { repeats: true });
  bindKey("k", "Previous feed (or ↑)", () => list.moveFocus(-1), { repeats: true });
  bindKey("/", "Search; Enter leads on to the feeds", () => {
    searchBox.focus();
    searchBox.select();
  });
  bindKey("i", "Show or hide the evidence", clickOnCard("summary"));
  bindKey("o", "Open the feed's address", clickOnCard(".address a"));
  bindKey("c", "Copy the new address", clickOnCard(".address .copy"));
  searchBox.onkeydown = ({ key, isComposing }) => {
    const first = document.querySelector(".feed");
    if (key === "Enter" && !isComposing && first instanceof HTMLElement) first.focus();
  };
}

/** @param {CardList} list */
function printWhole(list) {
  addEventListener("beforeprint", () => list.layOut(true));
  addEventListener("afterprint", () => list.layOut(false));
  matchMedia("print").onchange = ({ matches }) => list.layOut(matches);
}

/**
 * What the report and the review have in common.
 *
 * @param {CardList} list
 * @param {() => void} [onShown]
 */
export function startView(list, onShown) {
  writeHeading();
  buildControls();
  makeCommandsCopyable(document.body);
  bindMoves(list);
  printWhole(list);
  watchFilters(() => {
    showMatching(list);
    onShown?.();
  });
}
