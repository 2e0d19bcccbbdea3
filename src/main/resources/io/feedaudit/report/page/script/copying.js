import { button } from "./elements.js";

const COPIED_MILLIS = 2000;

/**
 * Copies the text of an element, or selects it where the browser keeps the clipboard to itself.
 *
 * @param {HTMLElement} source
 * @param {string} label
 */
export function copyButton(source, label) {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(source.textContent);
      made.textContent = "Copied";
    } catch {
      getSelection()?.selectAllChildren(source);
      made.textContent = "Selected";
    }
    setTimeout(() => (made.textContent = "Copy"), COPIED_MILLIS);
  };
  const made = button("copy", copy, "Copy");
  made.title = label;
  made.ariaLive = "polite";
  return made;
}

/** @param {HTMLElement} page */
export function makeCommandsCopyable(page) {
  page.querySelectorAll("code").forEach((code) => {
    if (code.parentElement?.matches(".command")) code.after(copyButton(code, "Copy the command"));
  });
}
