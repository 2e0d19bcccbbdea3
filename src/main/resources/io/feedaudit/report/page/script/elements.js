/** @typedef {Node | string | false | undefined} Child */

/**
 * The only way in which the page makes markup, so a feed's text is never read as any.
 *
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 */
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

/** @param {string} selector */
export function find(selector) {
  return findTyped(selector, HTMLElement);
}

/**
 * @template {HTMLElement} Type
 * @param {string} selector
 * @param {new () => Type} type
 */
export function findTyped(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page lacks ${selector}`);
  return found;
}

/**
 * @param {string} className
 * @param {(event: MouseEvent) => void} onclick
 * @param {Child[]} children
 */
export function button(className, onclick, ...children) {
  return element("button", { type: "button", className, onclick }, ...children);
}

/**
 * For a control that is about to be hidden or disabled, from which the focus would fall to the top of the page.
 *
 * @param {HTMLElement} control
 */
export function passFocusOn(control) {
  const focused = document.activeElement;
  if (!focused || !control.contains(focused)) return;
  const others = [...document.querySelectorAll("button:enabled, summary")].filter(
    (other) => !control.contains(other) && other.checkVisibility(),
  );
  const next = others.find((other) => focused.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING);
  const heir = next ?? others.at(-1);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} control
 * @param {boolean} hidden
 */
export function setHidden(control, hidden) {
  if (hidden) passFocusOn(control);
  control.hidden = hidden;
}

/**
 * A link if the address is a web address, and otherwise its text. It carries no login, and leaves this tab as it is.
 *
 * @param {string} address
 * @param {string} [text]
 */
export function webLink(address, text = address) {
  try {
    const url = Object.assign(new URL(address), { username: "", password: "" });
    if (url.protocol === "http:" || url.protocol === "https:") {
      return element("a", { href: url.href, rel: "noreferrer", target: "_blank" }, text);
    }
  } catch {
    // Lists hold all sorts of things.
  }
  return element("span", {}, text);
}

/**
 * So that Back and a reload find the page as it was left.
 *
 * @param {string} name
 * @param {number | boolean} value
 */
export function rememberInHistory(name, value) {
  try {
    history.replaceState({ ...history.state, [name]: value }, "");
  } catch {
    // A sandboxed frame has no history of its own.
  }
}
