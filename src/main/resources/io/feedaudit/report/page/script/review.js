/** @import { Choice } from "./saving.js" */
import { updateBulkChoices } from "./bulk.js";
import { askForAddress, reviewCard } from "./choices.js";
import { find } from "./elements.js";
import { openFinish } from "./finish.js";
import { bindKey, listenToKeys } from "./keys.js";
import { CardList } from "./list.js";
import { ReviewSession } from "./session.js";
import { startView } from "./view.js";

/** @type {CardList} */
const reviewList = new CardList((row) => reviewCard(row, review));
const review = new ReviewSession(reviewList);

/**
 * Moves on without waiting for the save, so that a list can be worked through as fast as it is read.
 *
 * @param {Choice["decision"]} decision
 */
function decideFocused(decision) {
  const feed = reviewList.focusedRow()?.feed;
  if (!feed || (decision === "replace" && feed.offer === undefined)) return;
  review.decide([feed.url], { decision });
  if (decision !== "clear") reviewList.moveFocus(1);
}

/** The browser would take what lies under the bar for visible. */
function keepFocusAboveBar() {
  const bar = find("#bar");
  new ResizeObserver(() => {
    document.documentElement.style.scrollPaddingBottom = `${bar.offsetHeight + 8}px`;
  }).observe(bar);
}

startView(reviewList, () => updateBulkChoices(review));
review.refresh([], "Each choice is saved at once. To settle many feeds in one, filter them first.");
keepFocusAboveBar();
find("#to-finish").onclick = () => openFinish(review);
if (history.state?.finish) openFinish(review);
bindKey("s", "Keep: stay subscribed", () => decideFocused("keep"));
bindKey("d", "Drop", () => decideFocused("drop"));
bindKey("a", "Accept the new address", () => decideFocused("replace"));
bindKey("e", "Enter another address", () => {
  const row = reviewList.focusedRow();
  if (row) askForAddress(row, review);
});
bindKey("x", "Take back the decision on this feed", () => decideFocused("clear"));
bindKey("u", "Undo this tab's last choice", () => review.undo());
bindKey("f", "Finish", () => openFinish(review));
listenToKeys();
