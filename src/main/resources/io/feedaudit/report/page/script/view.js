/** @import { CardList } from "./list.js" */
import { audit } from "./audit.js";
import { buildControls, searchBox, updateControls } from "./controls.js";
import { makeCommandsCopyable } from "./copying.js";
import { find, findTyped } from "./elements.js";
import { chosenOrder, isFiltered, selectRows, USUAL_ORDER, watchFilters } from "./filters.js";
import { bindKey } from "./keys.js";
import { rows } from "./rows.js";
import { counted, figure, localTime } from "./wording.js";

function writeHeading() {
  find("#checked").textContent = `${counted(rows.length, "feed")}, checked ${localTime(audit.startedAt)}`;
  if (audit.previousAt === undefined) return;
  const since = `the run of ${localTime(audit.previousAt)}`;
  find("#by-changed legend").textContent = `Since ${since}`;
  find("#unchanged").textContent = rows.some((row) => row.feed.change) ? "" : `Nothing has changed since ${since}.`;
}

/** @param {CardList} list */
function showMatching(list) {
  const selection = selectRows();
  const { matching } = selection;
  updateControls(selection);
  list.show(matching, chosenOrder() === USUAL_ORDER);
  find("#matches").textContent =
    `${isFiltered() ? `${figure(matching.length)} of ` : ""}${counted(rows.length, "feed")}`;
  find("#clear").hidden = !isFiltered();
  find("#nothing").hidden = matching.length > 0;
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
  bindKey("o", "Open the feed's address", clickOnCard(".address a"));
  bindKey("c", "Copy the new address", clickOnCard(".copy"));
  searchBox.onkeydown = ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing && list.rows.length > 0) find(".feed").focus();
  };
}

/** @param {CardList} list */
function printWhole(list) {
  addEventListener("beforeprint", () => list.layOut(true));
  addEventListener("afterprint", () => list.layOut(false));
  matchMedia("print").onchange = ({ matches }) => list.layOut(matches);
}

/** Beside the list the filters are always open; above it they would push it off the screen. */
function foldFiltersWhenNarrow() {
  const wide = matchMedia("(min-width: 56em)");
  const fold = () => (findTyped("#filters", HTMLDetailsElement).open = wide.matches);
  wide.onchange = fold;
  fold();
}

/**
 * What the report and the review have in common.
 *
 * @param {CardList} list
 * @param {{deciding?: boolean, onShown?: () => void}} options
 */
export function startView(list, { deciding = false, onShown = () => {} } = {}) {
  writeHeading();
  buildControls(deciding);
  foldFiltersWhenNarrow();
  makeCommandsCopyable(document.body);
  bindMoves(list);
  printWhole(list);
  watchFilters(() => {
    showMatching(list);
    onShown();
  });
}
