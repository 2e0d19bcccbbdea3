/** @import { Feed } from "./audit.js" */
import { GROUPS, nameOf, plainWords } from "./audit.js";
import { comparison, newAddressLine } from "./comparison.js";
import { element, webLink } from "./elements.js";
import { rowsByUrl } from "./rows.js";
import { capitalised, daysBeforeAudit, figure, localDay, roughAge, withLocalDays } from "./wording.js";

const KEPT_RUNS = 12;
const MARK_WORDS = new Map(
  Object.entries({ o: "working", f: "failing", d: "drop", r: "replace", t: "taken over", u: "unknown" }),
);

/** @param {Feed} feed */
function runStrip({ marks = "" }) {
  const squares = [...marks.padStart(KEPT_RUNS)].map((mark) => element("i", { className: mark.trim() }));
  const title = `Last runs: ${[...marks].map((mark) => MARK_WORDS.get(mark)).join(", ")}`;
  return element("span", { className: "strip", role: "img", title, ariaLabel: title }, ...squares);
}

/** @param {Feed} feed */
function lastPostFact({ lastPost }) {
  if (lastPost === undefined) return undefined;
  const age = daysBeforeAudit(lastPost) > 30 ? ` (${roughAge(lastPost)})` : "";
  return `Last post ${localDay(lastPost)}${age}`;
}

/** @param {Feed} feed */
function answerFact({ status, redirects, millis = 0 }) {
  if (status === "NOT_CHECKED") return "Not asked";
  const answer = /^\d+$/.test(status) ? status : "No answer";
  return `${redirects ? `${redirects.replaceAll(">", ", ")}, then ` : ""}${answer} in ${figure(millis)} ms`;
}

/** @param {Feed} feed */
function factLine(feed) {
  const facts = [
    feed.folders?.join("; "),
    lastPostFact(feed),
    answerFact(feed),
    feed.archive && webLink(feed.archive, "Wayback Machine"),
  ];
  const items = facts.filter(Boolean).map((fact) => element("bdi", {}, fact));
  return element("p", { className: "facts" }, runStrip(feed), ...items);
}

/** @param {Feed} feed */
function changeTag({ change, reason, reasonBefore }) {
  if (!change) return undefined;
  const title = reasonBefore && reasonBefore !== reason ? `In the run before: ${plainWords(reasonBefore)}` : "";
  return element("span", { className: "tag change", title }, capitalised(change));
}

/** @param {Feed} feed */
function originalLine({ duplicateOf }) {
  const original = duplicateOf && rowsByUrl.get(duplicateOf)?.feed;
  if (!original) return undefined;
  const place = original.folders ? ` in ${original.folders.join("; ")}` : "";
  return element("p", { className: "faint" }, "Also listed as ", element("bdi", {}, nameOf(original)), place, ".");
}

/** @param {Feed} feed */
function newestPostLine({ reason, known }) {
  const title = reason === "stale" ? known?.posts?.[0]?.title : undefined;
  return (
    title !== undefined && element("p", { className: "faint" }, "Its last post: ", element("q", { dir: "auto" }, title))
  );
}

/** @param {Feed} feed */
export function feedCard(feed) {
  const suggestion = feed.suggested ? feed.offer : undefined;
  const address = webLink(feed.link ?? feed.url, feed.url);
  return element(
    "li",
    { className: `feed ${feed.group}`, tabIndex: -1 },
    element(
      "div",
      { className: "top" },
      element("h3", { dir: "auto" }, nameOf(feed)),
      feed.decision !== undefined && element("span", { className: "tag decision" }, `Decided: ${feed.decision}`),
      changeTag(feed),
      feed.duplicateOf !== undefined && element("span", { className: "tag" }, "Duplicate"),
      feed.decision === undefined && element("span", { className: "tag group" }, GROUPS.get(feed.group)),
      element("span", { className: "tag reason", title: feed.reason }, plainWords(feed.reason)),
    ),
    element("p", { className: "address", title: feed.source ?? "" }, address),
    feed.newUrl !== undefined && newAddressLine(feed.newUrl, "address new"),
    feed.detail !== undefined && element("p", { className: "detail" }, withLocalDays(feed.detail)),
    originalLine(feed),
    suggestion === undefined && newestPostLine(feed),
    suggestion !== undefined && comparison(feed, suggestion),
    feed.note !== undefined && element("p", { className: "faint" }, "Your note: ", element("bdi", {}, feed.note)),
    element("div", { className: "bottom" }, factLine(feed)),
  );
}
