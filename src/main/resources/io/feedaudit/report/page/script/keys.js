import { element, find, findTyped } from "./elements.js";

/** @type {Map<string, {run: () => void, repeats: boolean}>} */
const boundKeys = new Map();

/**
 * Binds a key, and lists it in the help.
 *
 * @param {string} key
 * @param {string} meaning
 * @param {() => void} run
 * @param {{repeats?: boolean}} options A key that decides must not repeat when it is held.
 */
export function bindKey(key, meaning, run, { repeats = false } = {}) {
  boundKeys.set(key, { run, repeats });
  find("#keys dl").append(element("dt", {}, element("kbd", {}, key)), element("dd", {}, meaning));
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const { target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof HTMLElement)) return;
  if (target.matches("input, select") || document.querySelector("dialog[open]")) return;
  const arrow = target.closest(".feed") && { ArrowDown: "j", ArrowUp: "k" }[event.key];
  const bound = boundKeys.get(arrow ?? event.key);
  if (!bound) return;
  event.preventDefault();
  if (bound.repeats || !event.repeat) bound.run();
}

export function listenToKeys() {
  const showHelp = () => findTyped("#keys", HTMLDialogElement).showModal();
  bindKey("?", "Show these keys", showHelp);
  find("#show-keys").onclick = showHelp;
  addEventListener("keydown", pressKey);
}
