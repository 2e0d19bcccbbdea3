/** @import { Choice } from "./saving.js" */
import { updateBulkChoices } from "./bulk.js";
import { askForAddress, reviewCard } from "./choices.js";
import { find } from "./elements.js";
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
  const row = reviewList.focusedRow();
  if (!row || (decision === "replace" && row.feed.offer === undefined)) return;
  review.decide([row], { decision });
  if (decision !== "clear") reviewList.moveFocus(1);
}

function goToFinish() {
  find("#finish").scrollIntoView();
  find("#finish").focus({ preventScroll: true });
}

startView(reviewList, { deciding: true, onShown: () => updateBulkChoices(review) });
review.refresh([], "Each choice is saved at once.");
find("#to-finish").onclick = goToFinish;
bindKey("s", "Keep: stay subscribed", () => decideFocused("keep"));
bindKey("d", "Drop", () => decideFocused("drop"));
bindKey("a", "Accept the new address", () => decideFocused("replace"));
bindKey("e", "Enter another address", () => {
  const row = reviewList.focusedRow();
  if (row) askForAddress(row, review);
});
bindKey("x", "Take back the decision on this feed", () => decideFocused("clear"));
bindKey("u", "Undo the last choice", () => review.undo());
bindKey("f", "Finish", goToFinish);
listenToKeys();
