/** @import { Decision, Feed } from "./audit.js" */
/** @import { Row } from "./rows.js" */
/** @import { ReviewSession } from "./session.js" */
import { feedCard } from "./card.js";
import { button, element } from "./elements.js";
import { feedsAt } from "./rows.js";
import { attemptOn } from "./tab.js";

/**
 * @param {Row} row
 * @param {ReviewSession} session
 */
export function askForAddress(row, session) {
  const { url } = row.feed;
  session.drafts.set(url, session.drafts.get(url) ?? "");
  session.list.redraw(row);
  session.list.cardOf(row)?.querySelector("input")?.focus();
}

/**
 * It stays while the address is checked, or what is typed next would be taken for keys.
 *
 * @param {Feed} feed
 * @param {ReviewSession} session
 */
function addressForm({ url }, session) {
  const value = session.drafts.get(url);
  if (value === undefined) return "";
  const field = element("input", { value, required: true, pattern: ".*\\S.*", inputMode: "url", spellcheck: false });
  Object.assign(field, { placeholder: "https://", ariaLabel: "The feed's new address", autocapitalize: "off" });
  const cancel = () => session.dismiss([url]);
  field.oninput = () => session.drafts.set(url, field.value);
  field.onkeydown = ({ key }) => {
    if (key === "Escape") cancel();
  };
  const submit = element("button", { className: "primary" }, "Check and use");
  const form = element("form", { className: "other-address" }, field, submit, button("", cancel, "Cancel"));
  form.onsubmit = (event) => {
    event.preventDefault();
    session.decide([url], { decision: "replace", to: field.value.trim() });
  };
  return form;
}

/**
 * The choice that the card shows as made: the one on its way, or else the saved one.
 *
 * @param {Feed} feed
 */
function pressedChoice({ url, decision, newUrl, offer }) {
  const attempt = attemptOn(url);
  if (attempt && attempt.failure === undefined) return attempt.choice.to ? "other" : attempt.choice.decision;
  return decision === "replace" && newUrl !== offer ? "other" : (decision ?? "clear");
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
 * @param {Row} row
 * @param {ReviewSession} session
 */
function choiceButtons(row, session) {
  const { feed } = row;
  const pressed = pressedChoice(feed);
  /** @type {(name: Decision | "other", label: string, key: string) => HTMLElement} */
  const choiceButton = (name, label, key) => {
    const made = singleClickButton(`choose-${name}`, label, () => {
      if (name === "other") askForAddress(row, session);
      else if (name !== pressed) session.decide([feed.url], { decision: name });
    });
    made.ariaPressed = String(name === pressed);
    made.title = `Key: ${key}`;
    made.dataset.key = key;
    return made;
  };
  const returns = feed.reason === "came_back";
  return element(
    "div",
    { className: "choices", role: "group", ariaLabel: "Your decision" },

    feed.offer !== undefined && choiceButton("replace", "Accept", "a"),
    choiceButton("keep", returns ? "Put back" : "Keep", "s"),
    choiceButton("drop", returns ? "Drop for good" : "Drop", "d"),
    !returns && choiceButton("other", "Other address", "e"),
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
  card.append(addressForm(row.feed, session));
  if (attempt?.failure !== undefined) {
    card.append(element("p", { className: "failure" }, `Not saved: ${attempt.failure}`));
  }
  return card;
}
