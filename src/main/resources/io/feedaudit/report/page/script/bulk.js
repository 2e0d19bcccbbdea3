/** @import { Feed } from "./audit.js" */
/** @import { Choice } from "./saving.js" */
/** @import { ReviewSession } from "./session.js" */
import { groupHeading } from "./audit.js";
import { canBeKept } from "./choices.js";
import { find, findTyped, setHidden } from "./elements.js";
import { chosenValue } from "./filters.js";
import { feedsAt } from "./rows.js";
import { post, send } from "./saving.js";
import { counted, figure } from "./wording.js";

/** @type {{decision: Choice["decision"], verb: string, fits: (feed: Feed) => boolean}[]} */
const BULK_CHOICES = [
  { decision: "replace", verb: "Accept the new address of", fits: (feed) => feed.offer !== undefined },
  { decision: "keep", verb: "Keep", fits: canBeKept },
  { decision: "drop", verb: "Drop", fits: () => true },
  { decision: "clear", verb: "Take back the decision on", fits: (feed) => feed.decision !== undefined },
];

/**
 * What a drop would take that the user may not have in mind.
 *
 * @param {string[]} urls
 */
function dropWarning(urls) {
  const feeds = urls.flatMap(feedsAt);
  const parts = [
    ...["fine", "waiting"].map((key) => ({
      count: feeds.filter(({ group }) => group === key).length,
      words: `under ${groupHeading(key)}`,
    })),
    { count: feeds.filter(({ offer }) => offer).length, words: "with a new or suggested address" },
  ].flatMap(({ count, words }) => (count > 0 ? `${figure(count)} ${words}` : []));
  return parts.length > 0 ? `That includes ${parts.join(" and ")}.` : "";
}

/**
 * Asks the server how far the choice reaches, since this page may not know of every decision.
 *
 * @param {(typeof BULK_CHOICES)[number]} kind
 * @param {ReviewSession} session
 */
function confirmBulk({ decision, verb }, session) {
  const choice = { decision, sweep: true, duplicates: chosenValue("kind") === "duplicate" };
  const shown = session.list.rows.flatMap(({ feed }) => (decision !== "keep" || canBeKept(feed) ? feed.url : []));
  send(
    () => post("consider", { ...choice, urls: shown }),
    (/** @type {{urls: string[], spared: string[], lost: string[]}} */ { urls, spared, lost }) => {
      const confirm = findTyped("#confirm-bulk", HTMLButtonElement);
      find("#bulk-question").textContent = `${verb} ${counted(urls.length, "feed")}?`;
      find("#bulk-warning").textContent = decision === "drop" ? [dropWarning(urls), ...lost].join(" ").trim() : "";
      find("#bulk-spared").textContent = [...spared, "One Undo takes it all back."].join(" ");
      confirm.disabled = urls.length === 0;
      confirm.onclick = (click) => (click.detail > 1 ? click.preventDefault() : session.decide(urls, choice));
      findTyped("#bulk-dialog", HTMLDialogElement).showModal();
    },
    (cause) => session.fail(`Nothing was decided: ${cause}`),
  );
}

/** @param {ReviewSession} session */
export function updateBulkChoices(session) {
  const { rows: shown } = session.list;
  setHidden(find("#bulk"), shown.length === 0);
  find("#bulk span").textContent = `For all ${figure(shown.length)} listed:`;
  for (const kind of BULK_CHOICES) {
    const control = find(`#bulk-${kind.decision}`);
    setHidden(control, !shown.some(({ feed }) => kind.fits(feed)));
    control.onclick = () => confirmBulk(kind, session);
  }
}
