/** @import { Feed } from "./audit.js" */
import { labelOf, nameOf, plainWords } from "./audit.js";

/** Letters that Unicode does not take apart, as people type them. */
const TYPED_AS = new Map(
  Object.entries({
    ...{ ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i", ς: "σ" },
    // Alef wasla, alef maksura, and the Persian yeh and kaf.
    ...{ "\u0671": "\u0627", "\u0649": "\u064a", "\u06cc": "\u064a", "\u06a9": "\u0643" },
  }),
);
const SPECIAL_LETTER = new RegExp(`[${[...TYPED_AS.keys()].join("")}]`, "g");

/** With the letters that look like them, such as the okina, and Hebrew's geresh. */
const QUOTES = /['"`´‘’‚“”„«»′\u02b9-\u02bf\u05f3\u05f4]/g;

/** Only where people leave them out. In Japanese or Hindi a mark makes another word. */
const OPTIONAL_MARKS = /[\u0300-\u036f]|(?=\p{M})[\u0590-\u06ff\u08a0-\u08ff]|\u0640|\p{Cf}/gu;

/**
 * Without case, accents, vowel marks, apostrophes and quotation marks, and with one kind of dash.
 *
 * @param {string} text
 */
function folded(text) {
  return text
    .replaceAll("´", "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(QUOTES, "")
    .replace(OPTIONAL_MARKS, "")
    .replace(/[\u2010-\u2015\u05be]/g, "-")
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
 * What is the feed's own, and none of the words that every card has. A find in an earlier text ranks higher.
 *
 * @param {Feed} feed
 */
export function searchableTexts(feed) {
  const names = [nameOf(feed), feed.known?.title, feed.note, ...(feed.folders ?? []).map((path) => path.join("/"))];
  const own = folded([...names, feed.url, decoded(feed.url), feed.newUrl, feed.offer].join(" "));
  const verdict = folded([feed.status, feed.reason, plainWords(feed.reason), labelOf(feed)].join(" "));
  return [folded(nameOf(feed)), own, `${own} ${verdict}`];
}

/** @param {string} query */
export function searchWords(query) {
  return folded(query).split(/\s+/).filter(Boolean);
}
