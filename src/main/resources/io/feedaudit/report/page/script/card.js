/** @import { Feed } from "./audit.js" */
import { audit, groupHeading, labelOf, nameOf, plainWords } from "./audit.js";
import { comparison, newAddressLine } from "./comparison.js";
import { copyButton } from "./copying.js";
import { element, webLink } from "./elements.js";
import { postsPicture, rateFact } from "./rhythm.js";
import { copiesOf } from "./rows.js";
import { daysBeforeAudit, figure, folderPath, localDay, roughAge } from "./wording.js";

const MARK_WORDS = new Map(
  Object.entries({ o: "working", f: "failing", d: "to drop", r: "to replace", t: "taken over", u: "unknown" }),
);

/** @param {Feed} feed */
function placeOf({ folders }) {
  return folders?.map(folderPath).join("; ");
}

/** @param {Feed} feed */
function failingFact({ failingSince, reason }) {
  if (reason === "taken_over") return undefined;
  return failingSince && daysBeforeAudit(failingSince) > 1 && `Not working for ${roughAge(failingSince)}`;
}

/** @param {Feed} feed */
function lastPostFact({ lastPost, read }) {
  if (!lastPost) return undefined;
  return read && daysBeforeAudit(lastPost) > 30 ? `No post for ${roughAge(lastPost)}` : `Last post ${lastPost}`;
}

/** @param {Feed} feed */
function answerFact({ status, redirects, millis = 0 }) {
  if (status === "NOT_CHECKED") return undefined;
  const answer = /^\d+$/.test(status) ? status : "none";
  return `Answer: ${redirects ? `${redirects.replaceAll(">", ", ")}, then ` : ""}${answer}, in ${figure(millis)} ms`;
}

/** @param {Feed} feed */
function runsFact({ marks }) {
  const spells = marks?.match(/(.)\1*/g)?.map((spell) => `${spell.length} ${MARK_WORDS.get(spell.charAt(0))}`);
  return spells && `Last audits: ${spells.join(", then ")}`;
}

/** @param {Feed} feed */
function evidenceFold(feed) {
  const lines = [
    feed.reason !== "ended" && feed.evidence,
    answerFact(feed),
    runsFact(feed),
    feed.lastPost && `Last post: ${feed.lastPost}`,
    feed.source && `Listed at ${feed.source}`,
    feed.archive && webLink(feed.archive, "Look for it in the Wayback Machine"),
    feed.purpose && `${feed.purpose}:`,
  ];
  const { command } = feed;
  return element(
    "details",
    { className: "evidence" },
    element("summary", {}, "Evidence"),
    ...lines.filter(Boolean).map((line) => element("p", {}, line)),
    command !== undefined &&
      element("p", { className: "command" }, element("code", {}, command), copyButton(command, "Copy the command")),
  );
}

/** @param {Feed} feed */
function copiesLine(feed) {
  const [other, ...more] = copiesOf(feed);
  if (!other) return undefined;
  const moves = (/** @type {Feed} */ from, /** @type {Feed} */ to) => from.newUrl === to.url;
  const opening = moves(feed, other)
    ? "The new address is in your list as "
    : moves(other, feed)
      ? "Its old address is in your list as "
      : "It is also in your list as ";
  const place = other.folders ? ` in ${placeOf(other)}` : "";
  const fate = other.group === "drop" ? ", which is to be dropped" : "";
  const rest = more.length > 0 ? `, and under ${figure(more.length)} more` : "";
  return other.group === "done" && (other.decision === "drop" || moves(other, feed))
    ? undefined
    : element("p", { className: "faint copies" }, opening, element("bdi", {}, nameOf(other)), place, fate, rest, ".");
}

/**
 * @param {string} opening
 * @param {string | false | undefined} title
 */
function quotingLine(opening, title) {
  return title ? element("p", { className: "quote" }, opening, element("q", { dir: "auto" }, title)) : undefined;
}

/** @param {Feed} feed */
function changeLine({ change, was, reason }) {
  if (change === undefined || audit.previousAt === undefined) return undefined;
  const before = was === undefined ? " It was not checked then." : was === reason ? "" : ` Before: ${plainWords(was)}.`;
  return element("p", { className: "faint change" }, `Since ${localDay(audit.previousAt)}: ${change}.${before}`);
}

/**
 * No tag repeats another.
 *
 * @param {Feed} feed
 */
function tagsOf(feed) {
  const heading = groupHeading(feed.group);
  /** @type {(kind: string, text: string) => HTMLElement} */
  const tag = (kind, text) => element("span", { className: `tag ${kind}` }, text);
  const state =
    feed.group === "done"
      ? tag("decision", heading)
      : feed.decision !== undefined
        ? tag("decision", `Decided: ${feed.thinned ? "drop the repeats" : feed.decision}`)
        : heading !== labelOf(feed) && tag("heading", heading);
  return [feed.change !== undefined && tag("", "Changed"), state, tag("reason", labelOf(feed))];
}

/** @param {(string | false | undefined)[]} facts */
function factItems(...facts) {
  return facts.filter(Boolean).map((fact) => element("bdi", {}, fact));
}

/** @param {Feed} feed */
export function feedCard(feed) {
  const address = webLink(feed.link ?? feed.url, feed.url);
  const posting = factItems(lastPostFact(feed), rateFact(feed));
  return element(
    "li",
    { className: `feed ${feed.group}`, tabIndex: -1 },
    element("div", { className: "top" }, element("h3", { dir: "auto" }, nameOf(feed)), ...tagsOf(feed)),
    element("p", { className: "address facts" }, address, ...factItems(placeOf(feed), failingFact(feed))),
    feed.newUrl !== undefined && newAddressLine(feed, feed.newUrl, "address new"),
    posting.length > 0 && element("p", { className: "facts rhythm" }, postsPicture(feed), ...posting),
    // The finding on a takeover, or on a doubtful return, has both titles.
    quotingLine("It calls itself ", feed.retitled && !feed.finding?.includes(`"${feed.ownTitle}"`) && feed.ownTitle),
    element("p", { className: "detail" }, feed.finding, " ", element("strong", {}, feed.advice)),
    changeLine(feed),
    copiesLine(feed),
    quotingLine("Its last post: ", !feed.suggested && feed.lastTitle),
    // It quotes the notice, which the advice is to read.
    feed.reason === "ended" && element("p", { className: "faint" }, feed.evidence),
    comparison(feed),
    feed.note !== undefined && element("p", { className: "faint" }, "Your note: ", element("bdi", {}, feed.note)),
    element("div", { className: "bottom" }, evidenceFold(feed)),
  );
}
