/** @import { Feed } from "./audit.js" */
import { groupHeading, labelOf, nameOf, plainWords } from "./audit.js";
import { folderPath } from "./wording.js";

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
 * What its card shows, but for the advice and the evidence, whose words most cards share.
 *
 * @param {Feed} feed
 */
export function searchableTexts(feed) {
  const folders = (feed.folders ?? []).flatMap((path) => [path.join("/"), folderPath(path)]);
  const titles = [nameOf(feed), feed.ownTitle, feed.offered?.title, feed.entered?.title, feed.lastTitle];
  const own = folded(
    [...titles, feed.note, ...folders, feed.url, decoded(feed.url), feed.newUrl, feed.offer].join(" "),
  );
  const tags = [
    ...[feed.status, feed.reason, plainWords(feed.reason), labelOf(feed), groupHeading(feed.group)],
    ...[feed.change && `changed ${feed.change}`, feed.decision && `decided: ${feed.decision}`],
  ];
  const tagged = `${own} ${folded(tags.join(" "))}`;
  return { own, ranked: [folded(nameOf(feed)), own, tagged, `${tagged} ${folded(feed.finding ?? "")}`] };
}

/**
 * Gives how well a feed's texts match, the best being 0, or -1 if they do not. The middle of a word counts last, and
 * only in what is the feed's own, so "moved" does not find "Removed for good".
 *
 * @param {string} query
 * @returns {(texts: ReturnType<typeof searchableTexts>) => number}
 */
export function rankerFor(query) {
  const words = folded(query)
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => {
      const start = new RegExp(`(?<![\\p{L}\\p{N}])${word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}`, "u");
      return { word, startsOneIn: (/** @type {string} */ text) => text.includes(word) && start.test(text) };
    });
  return ({ own, ranked }) => {
    if (!words.every(({ word, startsOneIn }) => own.includes(word) || ranked.some(startsOneIn))) return -1;
    const rank = ranked.findIndex((text) => words.every(({ startsOneIn }) => startsOneIn(text)));
    return rank < 0 ? ranked.length : rank;
  };
}
