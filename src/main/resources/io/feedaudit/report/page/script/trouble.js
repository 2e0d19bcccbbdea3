/** @import { CardList } from "./list.js" */
import { nameOf } from "./audit.js";
import { find, setHidden } from "./elements.js";
import { feedsAt } from "./rows.js";
import { failedAttempts } from "./tab.js";
import { counted } from "./wording.js";

/** Empty if every choice was saved. */
export function unsavedInWords(failed = failedAttempts()) {
  const urls = failed.flatMap((attempt) => attempt.urls);
  const only = urls.length === 1 ? feedsAt(urls[0])[0] : undefined;
  const which = only ? nameOf(only) : counted(urls.length, "feed");
  return failed.length > 0 ? `Not saved: ${which}: ${failed.at(-1)?.failure}` : "";
}

/**
 * @param {string | undefined} url
 * @param {CardList} list
 */
function isRefusalInView(url, list) {
  const row = list.rows.find(({ feed }) => feed.url === url);
  const refusal = row && list.cardOf(row)?.querySelector(".failure");
  if (!refusal?.checkVisibility()) return false;
  const { top, bottom } = refusal.getBoundingClientRect();
  return bottom > 0 && top < find("#bar > :last-child").getBoundingClientRect().top;
}

/**
 * A refused address is told beside its field, and in the bar only while that is out of sight.
 *
 * @param {string} other The failure of a request that belongs to no card.
 * @param {CardList} list
 */
export function showTrouble(other, list) {
  const failed = failedAttempts().filter(({ urls, choice }) => !choice.to || !isRefusalInView(urls[0], list));
  const text = other || unsavedInWords(failed);
  // Setting it anew would have it read out again.
  if (find("#failure").textContent !== text) find("#failure").textContent = text;
  setHidden(find("#retry"), failed.length === 0);
  setHidden(find("#dismiss"), text === "");
}
