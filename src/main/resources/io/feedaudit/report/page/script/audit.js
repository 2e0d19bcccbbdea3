/**
 * The audit as the page holds it. PageJson writes it, and leaves out whatever is empty.
 *
 * @typedef {"drop" | "replace" | "look" | "fine"} Group
 * @typedef {"keep" | "drop" | "replace"} Decision
 *
 * @typedef {object} Preview What an address gave.
 * @property {string} [title]
 * @property {string} [site]
 * @property {{title?: string, at?: number}[]} [posts] Newest first.
 *
 * @typedef {object} Feed Times are seconds since 1970.
 * @property {string} url As listed, with any password masked. It is the feed's key.
 * @property {string} [link] Where `url` leads, if that is spelled differently.
 * @property {string} [title]
 * @property {string[]} [folders]
 * @property {string} [source]
 * @property {Group} group
 * @property {string} reason
 * @property {string} [detail]
 * @property {string} status
 * @property {string} [redirects]
 * @property {number} [millis]
 * @property {number} [urgency] Within its group, the higher comes first.
 * @property {string} [marks] A letter for each run, oldest first.
 * @property {number} [lastPost]
 * @property {string} [change] What kind of change it saw since the run before.
 * @property {string} [reasonBefore]
 * @property {string} [newUrl]
 * @property {string} [offer] The address that accepting would put in its place.
 * @property {boolean} [suggested] The offer is only a suggestion.
 * @property {Preview} [known]
 * @property {Preview} [offered]
 * @property {string} [duplicateOf]
 * @property {string} [archive] Its link to a web archive, unless that would give a token away.
 * @property {Decision} [decision]
 * @property {string} [note]
 *
 * @typedef {object} Audit
 * @property {number} startedAt
 * @property {number} [previousAt]
 * @property {Record<string, string>} reasons Each reason's word, and its plain words.
 * @property {Feed[]} feeds
 */

import { find } from "./elements.js";

/** @type {Audit} */
export const audit = JSON.parse(find("#audit").textContent);

/** @type {Map<Group, string>} */
export const GROUPS = new Map([
  ["drop", "Drop"],
  ["replace", "Replace"],
  ["look", "Look at"],
  ["fine", "Fine"],
]);

/** @param {Feed} feed */
export function nameOf(feed) {
  return feed.title ?? feed.known?.title ?? feed.url;
}

/** @param {string} reason */
export function plainWords(reason) {
  return audit.reasons[reason] ?? reason;
}
