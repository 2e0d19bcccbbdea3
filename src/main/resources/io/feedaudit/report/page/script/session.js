/** @import { CardList } from "./list.js" */
/** @import { Row } from "./rows.js" */
/** @import { Attempt, Choice } from "./saving.js" */
import { nameOf } from "./audit.js";
import { updateBulkChoices } from "./bulk.js";
import { updateControls } from "./controls.js";
import { find, findTyped } from "./elements.js";
import { selectRows } from "./filters.js";
import { rows } from "./rows.js";
import { attempts, failedAttempts, isSaving, send } from "./saving.js";
import { counted, figure } from "./wording.js";

const SAVED_WORDS = { keep: "keep", drop: "drop", replace: "replace", clear: "no decision on" };

/** @param {Row[]} some */
function named(some) {
  return some.length === 1 && some[0] ? nameOf(some[0].feed) : counted(some.length, "feed");
}

/** @param {unknown} thrown */
function messageOf(thrown) {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** Carries out choices, and keeps the cards, the counts and the status bar true to what is saved. */
export class ReviewSession {
  #undoButton = findTyped("#undo", HTMLButtonElement);
  #undoFailure = "";

  /** @param {CardList} list */
  constructor(list) {
    this.list = list;
    this.#undoButton.onclick = () => this.undo();
    find("#retry").onclick = () => this.#retry();
    addEventListener("beforeunload", (event) => isSaving() && event.preventDefault());
  }

  /**
   * @param {Row[]} chosen
   * @param {Choice} choice
   */
  async decide(chosen, choice) {
    /** @type {Attempt} */
    const attempt = { choice };
    chosen.forEach((row) => attempts.set(row, attempt));
    this.#undoFailure = "";
    this.refresh(chosen, choice.to ? "Checking the address…" : "Saving…");
    try {
      const { changed, undoable } = await send("decide", { ...choice, urls: chosen.map((row) => row.feed.url) });
      chosen.filter((row) => attempts.get(row) === attempt).forEach((row) => attempts.delete(row));
      this.#undoButton.disabled = undoable === 0;
      this.refresh(changed, `Saved: ${SAVED_WORDS[choice.decision]} ${named(chosen)}.`);
    } catch (failed) {
      attempt.failure = messageOf(failed);
      this.refresh(chosen, "");
    }
  }

  async undo() {
    if (this.#undoButton.disabled && !isSaving()) return;
    try {
      const { changed, undoable } = await send("undo", {});
      this.#undoFailure = "";
      this.#undoButton.disabled = undoable === 0;
      this.refresh(changed, changed.length > 0 ? `Undone: ${named(changed)}.` : "Nothing was left to undo.");
      if (changed[0]) this.list.cardOf(changed[0])?.focus();
    } catch (failed) {
      this.#undoFailure = `Not undone: ${messageOf(failed)}`;
      this.refresh([], "");
    }
  }

  /** @param {Row} row */
  dismiss(row) {
    attempts.delete(row);
    this.refresh([row], "");
  }

  /**
   * @param {Row[]} changed
   * @param {string} status
   */
  refresh(changed, status) {
    changed.forEach((row) => this.list.redraw(row));
    updateControls(selectRows());
    updateBulkChoices(this);
    const failed = failedAttempts();
    const failure = failed.at(-1)?.[1].failure;
    find("#status").textContent = status;
    find("#failure").textContent = failure
      ? `Not saved: ${named(failed.map(([row]) => row))}: ${failure}`
      : this.#undoFailure;
    find("#retry").hidden = failed.length === 0;

    /** @param {string} group */
    const inGroup = (group) => rows.filter((row) => row.feed.group === group).length;
    const [drop, replace, look] = [inGroup("drop"), inGroup("replace"), inGroup("look")];
    find("#left").textContent = look === 0 ? "Nothing left to look at" : `${figure(look)} left to look at`;
    find("#outcome").textContent =
      `The cleaned list drops ${counted(drop, "feed")}, replaces ${figure(replace)} and keeps ` +
      `${figure(rows.length - drop - replace)}${look === 0 ? "" : `, with the ${figure(look)} left to look at`}.`;
  }

  #retry() {
    const failed = failedAttempts();
    for (const attempt of new Set(failed.map(([, one]) => one))) {
      const chosen = failed.filter(([, one]) => one === attempt).map(([row]) => row);
      this.decide(chosen, attempt.choice);
    }
  }
}
