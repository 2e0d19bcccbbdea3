import { askForAddress } from "./address.js";
import { updateBulkChoices } from "./bulk.js";
import { choicesOn, reviewCard } from "./choices.js";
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
 * @param {string} key
 */
function decideFocused(key) {
  const feed = reviewList.focusedRow()?.feed;
  const offered = feed && choicesOn(feed).find((one) => one.key === key);
  if (!feed || !offered) return;
  review.decide([feed.url], offered.choice);
  reviewList.moveFocus(1);
}

/** The browser would take what lies under the bar for visible. */
function keepFocusAboveBar() {
  const bar = find("#bar");
  new ResizeObserver(() => {
    document.documentElement.style.scrollPaddingBottom = `${bar.offsetHeight + 8}px`;
  }).observe(bar);
}

startView(reviewList, () => {
  updateBulkChoices(review);
  review.showTrouble();
});
review.refresh([], "Each choice is saved at once. To settle many feeds in one, filter them first.");
keepFocusAboveBar();
find("#to-finish").onclick = () => openFinish(review);
if (history.state?.finish) openFinish(review);
bindKey("s", "Keep: stay subscribed", () => decideFocused("s"));
bindKey("d", "Drop", () => decideFocused("d"));
bindKey("a", "Accept the new address", () => decideFocused("a"));
bindKey("e", "Enter another address", () => {
  const row = reviewList.focusedRow();
  if (row) askForAddress(row, review);
});
bindKey("x", "Take back the decision on this feed", () => {
  const row = reviewList.focusedRow();
  if (row) review.decide([row.feed.url], { decision: "clear" });
});
bindKey("u", "Undo this tab's last choice", () => review.undo());
bindKey("f", "Finish", () => openFinish(review));
listenToKeys();
