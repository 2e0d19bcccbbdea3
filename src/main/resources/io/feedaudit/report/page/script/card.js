/** @import { Feed } from "./audit.js" */
import { groupHeading, labelOf, nameOf } from "./audit.js";
import { comparison, newAddressLine } from "./comparison.js";
import { copyButton } from "./copying.js";
import { element, webLink } from "./elements.js";
import { feedsAt } from "./rows.js";
import { capitalised, daysBeforeAudit, figure, folderPath, roughAge } from "./wording.js";

const MARK_WORDS = new Map(
  Object.entries({ o: "working", f: "failing", d: "to drop", r: "to replace", t: "taken over", u: "unknown" }),
);

/** @param {Feed} feed */
function placeOf({ folders }) {
  return folders?.map(folderPath).join("; ");
}

/** @param {Feed} feed */
function ageFact({ unreadSince, lastPost, read }) {
  if (unreadSince && daysBeforeAudit(unreadSince) > 1) return `Unread for ${roughAge(unreadSince)}`;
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
  return spells && `Last runs: ${spells.join(", then ")}`;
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
function originalLine({ duplicateOf }) {
  const original = feedsAt(duplicateOf)[0];
  if (!original) return undefined;
  const place = original.folders ? ` in ${placeOf(original)}` : "";
  const fate = original.group === "drop" ? ", and is to be dropped." : ".";
  return element("p", { className: "faint" }, "The other is ", element("bdi", {}, nameOf(original)), place, fate);
}

/** @param {Feed} feed */
function newestPostLine({ reason, known, suggested }) {
  const title = reason === "stale" && !suggested ? known?.posts?.[0]?.title : undefined;
  return (
    title !== undefined && element("p", { className: "faint" }, "Its last post: ", element("q", { dir: "auto" }, title))
  );
}

/** @param {Feed} feed */
export function feedCard(feed) {
  const change = feed.change && capitalised(feed.change);
  const facts = [placeOf(feed), ageFact(feed)].filter(Boolean).map((fact) => element("bdi", {}, fact));
  return element(
    "li",
    { className: `feed ${feed.group}`, tabIndex: -1 },
    element(
      "div",
      { className: "top" },
      element("h3", { dir: "auto" }, nameOf(feed)),
      change !== undefined && change !== labelOf(feed) && element("span", { className: "tag" }, change),
      feed.decision === undefined
        ? element("span", { className: "tag heading" }, groupHeading(feed.group))
        : element("span", { className: "tag decision" }, `Decided: ${feed.decision}`),
      element("span", { className: "tag reason" }, labelOf(feed)),
    ),
    element("p", { className: "address facts" }, webLink(feed.link ?? feed.url, feed.url), ...facts),
    feed.newUrl !== undefined && newAddressLine(feed, feed.newUrl, "address new"),
    element("p", { className: "detail" }, feed.finding, " ", element("strong", {}, feed.advice)),
    originalLine(feed),
    newestPostLine(feed),
    // It quotes the notice, which the advice is to read.
    feed.reason === "ended" && element("p", { className: "faint" }, feed.evidence),
    comparison(feed),
    feed.note !== undefined && element("p", { className: "faint" }, "Your note: ", element("bdi", {}, feed.note)),
    element("div", { className: "bottom" }, evidenceFold(feed)),
  );
}
