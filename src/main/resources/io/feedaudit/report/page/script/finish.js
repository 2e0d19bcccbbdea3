/** @import { ReviewSession } from "./session.js" */
import { element, find, findTyped, rememberInHistory } from "./elements.js";
import { post, send } from "./saving.js";
import { counted, figure } from "./wording.js";

/**
 * @typedef {object} Removal One subscription in one folder of the reader.
 * @property {string} folder
 * @property {string} title
 * @property {string} url
 * @property {string} why
 *
 * @typedef {object} Finish
 * @property {string} counts
 * @property {number} applied How many feeds apply has changed since the audit.
 * @property {number} toApply
 * @property {number} imports
 * @property {{removal: Removal, ticked: boolean}[]} removals By folder.
 */

const finishDialog = findTyped("#finish", HTMLDialogElement);

function countTicks() {
  const [done, all] = [":checked", ""].map((state) => document.querySelectorAll(`#removals input${state}`).length);
  find("#remove b").textContent = `${figure(done ?? 0)} of ${figure(all ?? 0)} ticked off`;
}

/**
 * @param {Removal} removal
 * @param {boolean} ticked
 */
function removalItem({ folder, title, url, why }, ticked) {
  const box = element("input", { type: "checkbox", checked: ticked });
  box.onchange = () => {
    const { checked } = box;
    send(
      () => post("tick", { folder, urls: [url], ticked: checked }),
      countTicks,
      (cause) => {
        box.checked = !checked;
        find("#finish-failure").textContent = `The tick was not saved: ${cause}`;
        find("#finish-failure").scrollIntoView({ block: "nearest" });
      },
    );
  };
  const facts = element(
    "span",
    { className: "facts" },
    title !== "" && element("bdi", {}, url),
    element("bdi", {}, why),
  );
  return element("label", {}, box, element("span", {}, element("bdi", {}, title || url), facts));
}

/** @param {Finish} finish */
function showApply({ applied, toApply }) {
  const left = toApply === 0 ? "nothing is left" : `${figure(toApply)} ${toApply === 1 ? "is" : "are"} left`;
  find("#applied").textContent = `The changes to ${counted(applied, "feed")} have been applied, and ${left}.`;
  find("#applied").hidden = applied === 0;
  find("#apply-commands").hidden = applied > 0 && toApply === 0;
}

/**
 * Whoever has run apply most likely has the list itself, so the steps by hand then wait behind their heading.
 *
 * @param {Finish} finish
 */
function showByHand({ applied, imports, removals }) {
  findTyped("#by-hand", HTMLDetailsElement).open = applied === 0 || removals.some(({ ticked }) => ticked);
  find("#unchanged").hidden = applied === 0;
  find("#import").hidden = imports === 0;
  find("#import span").textContent = `, which adds ${counted(imports, "feed")}`;
  find("#remove").hidden = removals.length === 0;
  find("#nothing-by-hand").hidden = imports + removals.length > 0;
  const list = find("#removals");
  list.replaceChildren();
  removals.forEach(({ removal, ticked }, index) => {
    if (removal.folder !== removals[index - 1]?.removal.folder) {
      list.append(element("h4", { dir: "auto" }, removal.folder || "In no folder"));
    }
    list.append(removalItem(removal, ticked));
  });
  countTicks();
}

/**
 * It opens only once every earlier choice is saved or refused, so that its downloads have them.
 *
 * @param {ReviewSession} session
 */
export function openFinish(session) {
  send(
    () => post("finish", {}),
    (/** @type {Finish} */ finish) => {
      find("#outcome").textContent = `${finish.counts}.`;
      find("#finish-failure").textContent = session.trouble();
      if (document.querySelector("#by-apply")) showApply(finish);
      if (document.querySelector("#by-hand")) showByHand(finish);
      finishDialog.onclose = () => rememberInHistory("finish", false);
      rememberInHistory("finish", true);
      finishDialog.showModal();
    },
    (cause) => session.fail(`Cannot finish: ${cause}`),
  );
}
