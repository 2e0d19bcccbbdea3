/** @import { Feed } from "./audit.js" */
import { plainWords } from "./audit.js";

/** Letters that Unicode does not take apart, as people type them. */
const TYPED_AS = new Map(
  Object.entries({ ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i", ς: "σ" }),
);
const SPECIAL_LETTER = new RegExp(`[${[...TYPED_AS.keys()].join("")}]`, "g");

/**
 * Without case, accents, apostrophes and quotation marks, and with one kind of dash.
 *
 * @param {string} text
 */
function folded(text) {
  return text
    .replace(/['"`´ʼ‘’‚“”„«»]/g, "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[\u2010-\u2015]/g, "-")
    .replace(SPECIAL_LETTER, (letter) => TYPED_AS.get(letter) ?? letter);
}

/** @param {string} url */
function decoded(url) {
  try {
    return url.includes("%") ? decodeURI(url) : "";
  } catch {
    return "";
  }
}

/**
 * What is the feed's own, and none of the words that every card has.
 *
 * @param {Feed} feed
 */
export function searchableText(feed) {
  const names = [feed.title, feed.known?.title, feed.folders?.join(" "), feed.note];
  const addresses = [feed.url, decoded(feed.url), feed.newUrl, feed.offer];
  return folded([...names, ...addresses, feed.status, feed.reason, plainWords(feed.reason)].join(" "));
}

/** @param {string} query */
export function searchWords(query) {
  return folded(query).split(/\s+/).filter(Boolean);
}
