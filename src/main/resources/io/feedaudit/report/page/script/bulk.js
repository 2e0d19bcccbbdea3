/** @import { Row } from "./rows.js" */
/** @import { Choice } from "./saving.js" */
/** @import { ReviewSession } from "./session.js" */
import { find, findTyped } from "./elements.js";
import { counted, figure } from "./wording.js";

/** @type {{decision: Choice["decision"], verb: string, fits: (row: Row) => boolean}[]} */
const BULK_CHOICES = [
  { decision: "replace", verb: "Accept the new address of", fits: (row) => row.feed.offer !== undefined },
  { decision: "keep", verb: "Keep", fits: () => true },
  { decision: "drop", verb: "Drop", fits: () => true },
  { decision: "clear", verb: "Take back the decision on", fits: (row) => row.feed.decision !== undefined },
];

/**
 * Says how far the choice reaches, since most of its feeds may be out of sight.
 *
 * @param {(typeof BULK_CHOICES)[number]} choice
 * @param {ReviewSession} session
 */
function confirmBulk({ decision, verb, fits }, session) {
  const fitting = session.list.rows.filter(fits);
  /** @param {Row} row */
  const decidedOtherwise = ({ feed }) =>
    decision !== "clear" &&
    feed.decision !== undefined &&
    (feed.decision !== decision || (decision === "replace" && feed.newUrl !== feed.offer));
  const overruled = fitting.filter(decidedOtherwise).length;
  const overrule = findTyped("#overrule input", HTMLInputElement);
  const confirm = findTyped("#confirm-bulk", HTMLButtonElement);
  const reached = () => fitting.filter((row) => overrule.checked || !decidedOtherwise(row));
  const describe = () => {
    const fine = decision === "drop" ? reached().filter((row) => row.feed.group === "fine").length : 0;
    find("#bulk-dialog h2").textContent = `${verb} ${counted(reached().length, "feed")}?`;
    find("#bulk-warning").textContent = fine === 0 ? "" : `That includes ${figure(fine)} under Fine.`;
    confirm.disabled = reached().length === 0;
  };
  overrule.checked = false;
  overrule.onchange = describe;
  find("#overrule").hidden = overruled === 0;
  find("#overrule span").textContent = `Also the ${counted(overruled, "feed")} that you decided otherwise`;
  confirm.onclick = () => session.decide(reached(), { decision });
  describe();
  findTyped("#bulk-dialog", HTMLDialogElement).showModal();
}

/** @param {ReviewSession} session */
export function updateBulkChoices(session) {
  const { rows: shown } = session.list;
  find("#bulk").hidden = shown.length === 0;
  find("#bulk span").textContent = `For all ${figure(shown.length)}:`;
  for (const choice of BULK_CHOICES) {
    const control = find(`#bulk-${choice.decision}`);
    control.hidden = !shown.some(choice.fits);
    control.onclick = () => confirmBulk(choice, session);
  }
}
