/** @import { Decision, Feed } from "./audit.js" */
/** @import { Row } from "./rows.js" */
import { audit } from "./audit.js";
import { rowsByUrl, updateRow } from "./rows.js";

/**
 * @typedef {object} Choice
 * @property {Decision | "clear"} decision
 * @property {string} [to] For `replace`: another address than the one offered.
 *
 * @typedef {object} Saved
 * @property {Feed[]} feeds Those that were decided on, or changed with them.
 * @property {number} undoable How many choices can be taken back.
 *
 * @typedef {object} Attempt A choice that is on its way, or that failed.
 * @property {Choice} choice
 * @property {string} [failure]
 */

/** @type {Map<Row, Attempt>} */
export const attempts = new Map();

/** @type {Promise<unknown>} */
let lastRequest = Promise.resolve();

/**
 * @param {string} path
 * @param {object} body
 * @returns {Promise<Saved>}
 */
async function post(path, body) {
  const response = await fetch(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ startedAt: audit.startedAt, ...body }),
    // Under the page's own policy some browsers would name no origin.
    referrerPolicy: "same-origin",
  }).catch(() => {
    throw new Error("feed-audit review does not answer; if it has ended, start it again and open its new address");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/**
 * One request at a time, so that choices are saved in the order in which they were made.
 *
 * @param {string} path
 * @param {object} body
 */
export async function send(path, body) {
  const request = lastRequest.then(() => post(path, body));
  lastRequest = request.catch(() => {});
  const { feeds, undoable } = await request;
  const changed = feeds.flatMap((feed) => {
    const row = rowsByUrl.get(feed.url);
    if (row) updateRow(row, feed);
    return row ?? [];
  });
  return { changed, undoable };
}

export function isSaving() {
  return [...attempts.values()].some((attempt) => attempt.failure === undefined);
}

export function failedAttempts() {
  return [...attempts].filter(([, attempt]) => attempt.failure !== undefined);
}
