import { button } from "./elements.js";

const COPIED_MILLIS = 2000;

/**
 * Copies a text, or offers it where the browser keeps the clipboard to itself.
 *
 * @param {string} text
 * @param {string} label
 */
export function copyButton(text, label) {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      made.textContent = "Copied";
    } catch {
      prompt(label, text);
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
    if (code.parentElement?.matches(".command")) code.after(copyButton(code.textContent, "Copy the command"));
  });
}
