/** @import { Row } from "./rows.js" */
/** @import { Choice } from "./saving.js" */
/** @import { ReviewSession } from "./session.js" */
import { feedCard } from "./card.js";
import { button, element } from "./elements.js";
import { attempts } from "./saving.js";

/** @type {Map<Row, string>} What is typed as another address, which has to outlive a redraw of its card. */
const draftAddresses = new Map();

/**
 * @param {Row} row
 * @param {ReviewSession} session
 */
export function askForAddress(row, session) {
  draftAddresses.set(row, draftAddresses.get(row) ?? "");
  session.refresh([row], "");
  session.list.cardOf(row)?.querySelector("input")?.focus();
}

/**
 * @param {Row} row
 * @param {ReviewSession} session
 */
function addressForm(row, session) {
  const attempt = attempts.get(row);
  const value = draftAddresses.get(row) ?? (attempt?.failure === undefined ? undefined : attempt.choice.to);
  if (value === undefined) return undefined;
  const field = element("input", { value, required: true, inputMode: "url", spellcheck: false });
  Object.assign(field, { placeholder: "https://", ariaLabel: "The feed's new address", autocapitalize: "off" });
  const cancel = () => {
    draftAddresses.delete(row);
    session.dismiss(row);
  };
  field.oninput = () => draftAddresses.set(row, field.value);
  field.onkeydown = ({ key }) => {
    if (key === "Escape") cancel();
  };
  const submit = element("button", { className: "primary" }, "Check and use");
  const form = element("form", { className: "other-address" }, field, submit, button("", cancel, "Cancel"));
  form.onsubmit = (event) => {
    event.preventDefault();
    draftAddresses.delete(row);
    session.decide([row], { decision: "replace", to: field.value.trim() });
  };
  return form;
}

/**
 * The choice that the card shows as made: the one on its way, or else the saved one.
 *
 * @param {Row} row
 */
function pressedChoice(row) {
  const { decision, newUrl, offer } = row.feed;
  const attempt = attempts.get(row);
  if (attempt && attempt.failure === undefined) return attempt.choice.to ? "other" : attempt.choice.decision;
  return decision === "replace" && newUrl !== offer ? "other" : decision;
}

/**
 * @param {Row} row
 * @param {ReviewSession} session
 */
function choiceButtons(row, session) {
  const pressed = pressedChoice(row);
  /** @type {(name: string, label: string, key: string, run: () => void) => HTMLElement} */
  const choiceButton = (name, label, key, run) => {
    const made = button(`choose-${name}`, run, label);
    made.ariaPressed = String(name === pressed);
    made.title = name === pressed && name !== "other" ? "Take this decision back (x)" : `Key: ${key}`;
    made.dataset.key = key;
    return made;
  };
  /** @param {Choice["decision"]} decision */
  const toggle = (decision) => () => session.decide([row], { decision: decision === pressed ? "clear" : decision });
  return element(
    "div",
    { className: "choices", role: "group", ariaLabel: "Your decision" },
    row.feed.offer !== undefined && choiceButton("replace", "Accept", "a", toggle("replace")),
    choiceButton("keep", "Keep", "s", toggle("keep")),
    choiceButton("drop", "Drop", "d", toggle("drop")),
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
  const attempt = attempts.get(row);
  card.ariaBusy = String(attempt !== undefined && attempt.failure === undefined);
  // The review goes on in this tab.
  card.querySelectorAll("a").forEach((link) => (link.target = "_blank"));
  card.querySelector(".bottom")?.append(choiceButtons(row, session));
  card.append(addressForm(row, session) ?? "");
  if (attempt?.failure !== undefined) {
    const dismiss = button("link", () => session.dismiss(row), "Dismiss");
    card.append(element("p", { className: "failure" }, `Not saved: ${attempt.failure} `, dismiss));
  }
  return card;
}
