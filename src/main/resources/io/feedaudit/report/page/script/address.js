/** @import { Feed } from "./audit.js" */
/** @import { Row } from "./rows.js" */
/** @import { ReviewSession } from "./session.js" */
import { button, element, webLink } from "./elements.js";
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
 * Why the address was not taken, with the feeds to choose from if it is a page.
 *
 * @param {string} url
 * @param {ReviewSession} session
 */
function refusalOf(url, session) {
  const { choice, failure, declared = [] } = attemptOn(url) ?? {};
  if (!choice?.to || failure === undefined) return undefined;
  const offers = declared.map(({ to, url: shown, title }) => {
    const use = () => {
      session.drafts.set(url, to);
      session.decide([url], { decision: "replace", to });
    };
    const feed = element("span", {}, element("strong", { dir: "auto" }, title), " ", webLink(shown));
    return element("p", {}, feed, button("choose-replace", use, "Use this feed"));
  });
  const className = offers.length > 0 ? "failure declared" : "failure";
  return element("div", { className, role: "alert" }, `Not saved: ${failure}`, ...offers);
}

/**
 * It stays while the address is checked, or what is typed next would be taken for keys.
 *
 * @param {Feed} feed
 * @param {ReviewSession} session
 */
export function addressForm({ url }, session) {
  const value = session.drafts.get(url);
  if (value === undefined) return "";
  const field = element("input", { value, required: true, pattern: ".*\\S.*", inputMode: "url", spellcheck: false });
  const placeholder = "The feed's address, or its home page";
  Object.assign(field, { placeholder, ariaLabel: placeholder, autocapitalize: "off" });
  const cancel = button("cancel", () => session.dismiss([url]), "Cancel");
  const attempt = attemptOn(url);
  // Once the check has passed the choice is on its way, and only Undo takes it back.
  cancel.disabled = attempt?.checked === true && attempt.failure === undefined;
  field.oninput = () => session.drafts.set(url, field.value);
  field.onkeydown = ({ key }) => {
    if (key === "Escape") cancel.click();
  };
  const submit = element("button", { className: "primary" }, "Check and use");
  const form = element("form", { className: "other-address" }, field, submit, cancel, refusalOf(url, session));
  form.onsubmit = (event) => {
    event.preventDefault();
    session.decide([url], { decision: "replace", to: field.value.trim() });
  };
  return form;
}
