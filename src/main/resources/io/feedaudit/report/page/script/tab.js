/** @import { Choice } from "./saving.js" */
import { feedsAt } from "./rows.js";

/**
 * @typedef {object} Attempt A choice that is on its way, or that failed.
 * @property {string[]} urls Its feeds, but for those on which a later choice was made.
 * @property {Choice} choice
 * @property {string} [failure]
 * @property {boolean} [checked] Its address gives a feed, and is being saved.
 * @property {{to: string, url: string, title: string}[]} [declared] The feeds that its address, a page, declares.
 */

/** The path holds this review's token, so a later review on the same port starts afresh. */
const STORAGE_KEY = location.pathname;

/** @type {{steps: number[], attempts: Attempt[]}} What is this tab's own, and outlasts a reload. */
export const tab = { steps: [], attempts: [], ...storedTab() };

for (const attempt of tab.attempts.filter(({ failure }) => failure === undefined)) {
  const { decision, to } = attempt.choice;
  attempt.urls = attempt.urls.filter((url) => to || (feedsAt(url)[0]?.decision ?? "clear") !== decision);
  attempt.failure = "the page was left before it was confirmed";
}

function storedTab() {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}");
  } catch {
    return {};
  }
}

export function storeTab() {
  tab.attempts = tab.attempts.filter(({ urls }) => urls.length > 0);
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(tab));
  } catch {
    // With storage forbidden or full, it lasts as long as the page.
  }
}

/** @param {string} url */
export function attemptOn(url) {
  return tab.attempts.find(({ urls }) => urls.includes(url));
}

export function isSaving() {
  return tab.attempts.some(({ failure }) => failure === undefined);
}

export function failedAttempts() {
  return tab.attempts.filter(({ failure }) => failure !== undefined);
}
