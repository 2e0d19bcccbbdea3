/** @import { Feed } from "./audit.js" */
/** @import { Row } from "./rows.js" */
/** @import { Choice } from "./saving.js" */
/** @import { ReviewSession } from "./session.js" */
import { addressForm, askForAddress } from "./address.js";
import { feedCard } from "./card.js";
import { button, element } from "./elements.js";
import { copiesOf, feedsAt } from "./rows.js";
import { attemptOn } from "./tab.js";

/**
 * False where it would put back an address that is still dead.
 *
 * @param {Feed} feed
 */
export function canBeKept({ reason, suggested }) {
  return !(reason === "came_back" && suggested);
}

/**
 * What a card offers besides another address. Its buttons and the keys both go by this.
 *
 * @param {Feed} feed
 * @returns {{name: string, label: string, key: string, choice: Choice}[]}
 */
export function choicesOn(feed) {
  const { absent, offer, suggested, repeated } = feed;
  // To keep a feed that has turned up at a new address is to accept that.
  const returnsAtOffer = absent && offer !== undefined && !suggested;
  const thins = repeated && copiesOf(feed).every(({ decision }) => decision === "drop");
  /** @type {(name: string, label: string, key: string, choice: Choice) => ReturnType<typeof choicesOn>} */
  const one = (name, label, key, choice) => [{ name, label, key, choice }];
  const accept = returnsAtOffer
    ? one("replace", "Put back", "s", { decision: "replace" })
    : one("replace", absent ? "Put back at the suggested address" : "Accept", "a", { decision: "replace" });
  const dropLabel = absent ? "Drop for good" : thins ? "Drop the repeats" : "Drop";
  return [
    ...(offer === undefined ? [] : accept),
    ...(returnsAtOffer || !canBeKept(feed) ? [] : one("keep", absent ? "Put back" : "Keep", "s", { decision: "keep" })),
    ...one("drop", dropLabel, "d", { decision: "drop", duplicates: repeated }),
    ...(thins ? one("all", "Drop all", "", { decision: "drop" }) : []),
  ];
}

/**
 * The choice that the card shows as made: the one on its way, or else the saved one.
 *
 * @param {Feed} feed
 */
function pressedChoice(feed) {
  const attempt = attemptOn(feed.url);
  const { decision, to, duplicates } =
    attempt && attempt.failure === undefined
      ? attempt.choice
      : { decision: feed.decision, to: feed.newUrl !== feed.offer && feed.newUrl, duplicates: feed.thinned };
  if (decision === "replace" && to) return "other";
  return decision === "drop" && !duplicates && choicesOn(feed).at(-1)?.name === "all" ? "all" : decision;
}

/**
 * The second of a double click may land on whatever the first has moved under the pointer.
 *
 * @param {string} className
 * @param {string} label
 * @param {() => void} run
 */
function singleClickButton(className, label, run) {
  return button(className, (click) => click.detail <= 1 && run(), label);
}

/**
 * A button that is pressed already decides all the same, since the file may have been changed elsewhere.
 *
 * @param {Row} row
 * @param {ReviewSession} session
 */
function choiceButtons(row, session) {
  const { feed } = row;
  const pressed = pressedChoice(feed);
  /** @type {(name: string, label: string, key: string, run: () => void) => HTMLElement} */
  const choiceButton = (name, label, key, run) => {
    const made = singleClickButton(`choose-${name}`, label, run);
    made.ariaPressed = String(name === pressed);
    made.title = key && `Key: ${key}`;
    made.dataset.key = key;
    return made;
  };
  return element(
    "div",
    { className: "choices", role: "group", ariaLabel: "Your decision" },
    ...choicesOn(feed).map(({ name, label, key, choice }) =>
      choiceButton(name, label, key, () => session.decide([feed.url], choice)),
    ),
    choiceButton("other", "Other address", "e", () => askForAddress(row, session)),
  );
}

/**
 * The report's card, with the means to decide.
 *
 * @param {Row} row
 * @param {ReviewSession} session
 */
export function reviewCard(row, session) {
  const card = feedCard(row.feed);
  const attempt = attemptOn(row.feed.url);
  card.ariaBusy = String(attempt !== undefined && attempt.failure === undefined);
  card.querySelector(".bottom")?.append(choiceButtons(row, session));
  if (row.feed.decision !== undefined) {
    const takeBack = () => session.decide([row.feed.url], { decision: "clear" });
    card.querySelector(".detail")?.append(" ", singleClickButton("link choose-clear", "Take back", takeBack));
  }
  if (feedsAt(row.feed.url).length > 1) {
    const both = "This address is also listed with another password, and a choice goes for each entry.";
    card.querySelector(".bottom")?.before(element("p", { className: "faint" }, both));
  }
  if (attempt?.failure !== undefined && !attempt.choice.to) {
    card.querySelector("h3")?.after(element("span", { className: "tag unsaved" }, "Not saved"));
  }
  card.append(addressForm(row.feed, session));
  return card;
}
