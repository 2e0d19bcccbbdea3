/** @import { Audit, Decision } from "./audit.js" */
import { audit } from "./audit.js";

/**
 * @typedef {object} Choice
 * @property {Decision | "clear"} decision
 * @property {string} [to] For `replace`: another address than the one offered.
 * @property {boolean} [sweep] The filters chose the feeds, and the server says which of them it covers.
 * @property {boolean} [duplicates] They were chosen as duplicates, so one copy of each stays.
 *
 * @typedef {object} Saved
 * @property {string} said What the server did.
 * @property {number} [step] What to name in order to undo it; 0 if it changed nothing.
 * @property {Audit} audit As it stands now, with what was decided elsewhere.
 */

/** @type {Promise<unknown>} */
let lastRequest = Promise.resolve();

/**
 * @param {string} path
 * @param {object} body
 * @param {AbortSignal} [signal]
 */
export async function post(path, body, signal) {
  const response = await fetch(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ startedAt: audit.startedAt, ...body }),
    signal,
    // Under the page's own policy some browsers would name no origin.
    referrerPolicy: "same-origin",
  }).catch(() => {
    throw new Error("feed-audit review does not answer; if it has ended, start it again and open its new address");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/**
 * One request at a time, each after the answer to the one before is dealt with, so it sees all earlier choices.
 *
 * @template Answer
 * @param {() => Promise<Answer>} request
 * @param {(answer: Answer) => void} onAnswer
 * @param {(cause: string) => void} onFailure
 */
export function send(request, onAnswer, onFailure) {
  lastRequest = lastRequest
    .then(request)
    .then(onAnswer, (failure) => onFailure(failure.message))
    .catch(reportError);
}
