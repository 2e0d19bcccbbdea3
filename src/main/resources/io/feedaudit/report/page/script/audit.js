/**
 * The audit as the page holds it. PageJson writes it, and leaves out whatever is empty.
 * A day is a text such as 2026-03-01, in UTC as in every report, and is shown as it is.
 *
 * @typedef {"keep" | "drop" | "replace"} Decision
 *
 * @typedef {object} Group
 * @property {string} key
 * @property {string} heading
 * @property {string} [meaning]
 * @property {boolean} [toDo] It is open from the start.
 *
 * @typedef {object} Preview What an address gave.
 * @property {string} [title]
 * @property {string} [site]
 * @property {{title?: string, day?: string}[]} [posts] Newest first.
 *
 * @typedef {object} Feed
 * @property {string} url As listed, with any password masked. Decisions go by it, and two feeds may share it.
 * @property {string} [link] Where `url` leads, if that is spelled differently.
 * @property {string} [title]
 * @property {string[][]} [folders] Each as its names, from the outermost.
 * @property {string} [source]
 * @property {boolean} [absent] The list lacks it: it came back, or has not arrived.
 * @property {string} group
 * @property {string} reason
 * @property {string} [label] If it is listed for something else than its reason.
 * @property {string} [need] Why it still needs the user, as a key of `needs`.
 * @property {boolean} [repeated] It is a duplicate by being in one folder more than once.
 * @property {boolean} [thinned] The decision is to drop all but one of those entries.
 * @property {string} [finding]
 * @property {string} [advice]
 * @property {string} [evidence]
 * @property {string} [command] What follows the advice, where there are no buttons.
 * @property {string} [purpose] What that command does.
 * @property {string} status
 * @property {string} [redirects]
 * @property {number} [millis]
 * @property {number} [urgency] Within its group, the higher comes first.
 * @property {string} [marks] A letter for each run, oldest first.
 * @property {string} [lastPost] A day.
 * @property {boolean} [read] It works and this run saw that post, so the silence since is certain.
 * @property {string} [failingSince] The day on which it last worked, or else was first checked.
 * @property {string} [ownTitle] What the feed calls itself, unless the list calls it just that.
 * @property {boolean} [retitled] That has nothing in common with the list's title.
 * @property {number} [rate] Posts a month.
 * @property {string} [months] Its posts in each month up to the audit, as digits in base 36; "-" where that is not known.
 * @property {boolean} [silent] It has had no post for too long.
 * @property {string} [lastTitle] The title of a silent feed's last post.
 * @property {string} [change] What kind of change it saw since `previousAt`.
 * @property {string} [was] Its reason then.
 * @property {string} [newUrl]
 * @property {string} [offer] The address that accepting would put in its place.
 * @property {Record<string, string>} [unmasked] Those two with their passwords; only in a review.
 * @property {boolean} [suggested] The offer is only a suggestion.
 * @property {Preview} [known]
 * @property {Preview} [offered]
 * @property {Preview} [entered] What `newUrl` gave when it was typed.
 * @property {string} [duplicateOf]
 * @property {string} [archive] Its link to a web archive, unless that would give a token away.
 * @property {Decision} [decision]
 * @property {string} [note]
 *
 * @typedef {object} Audit Times are seconds since 1970.
 * @property {number} startedAt
 * @property {number} [previousAt]
 * @property {string} counts
 * @property {Group[]} groups
 * @property {Record<string, string>} reasons Each reason's word, and its plain words.
 * @property {Record<string, string>} needs Each need's key and label, the most pressing first.
 * @property {Feed[]} feeds
 */

import { find } from "./elements.js";

/** @type {Audit} */
export const audit = JSON.parse(find("#audit").textContent);

/** @param {Feed} feed */
export function nameOf(feed) {
  return feed.title ?? feed.ownTitle ?? feed.url;
}

/** @param {string} reason */
export function plainWords(reason) {
  return audit.reasons[reason] ?? reason;
}

/** @param {Feed} feed */
export function labelOf(feed) {
  return feed.label ?? plainWords(feed.reason);
}

/** @param {string} key */
export function groupHeading(key) {
  return audit.groups.find((group) => group.key === key)?.heading ?? key;
}
