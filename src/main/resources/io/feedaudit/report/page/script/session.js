/** @import { CardList } from "./list.js" */
/** @import { Choice, Saved } from "./saving.js" */
/** @import { Attempt } from "./tab.js" */
import { nameOf } from "./audit.js";
import { updateBulkChoices } from "./bulk.js";
import { updateControls } from "./controls.js";
import { find, findTyped } from "./elements.js";
import { selectRows } from "./filters.js";
import { feedsAt, rows, updateRows } from "./rows.js";
import { send } from "./saving.js";
import { failedAttempts, isSaving, storeTab, tab } from "./tab.js";
import { counted, figure } from "./wording.js";

/** @param {string[]} urls */
function named(urls) {
  const only = urls.length === 1 ? feedsAt(urls[0])[0] : undefined;
  return only ? nameOf(only) : counted(urls.length, "feed");
}

/** Carries out choices, and keeps the cards, the counts and the status bar true to what is saved. */
export class ReviewSession {
  /** @type {Map<string, string>} What is typed as another address, which has to outlive a redraw of its card. */
  drafts = new Map();
  #undoButton = findTyped("#undo", HTMLButtonElement);
  #undosAsked = 0;
  /** Of a request that belongs to no card. */
  #failure = "";

  /** @param {CardList} list */
  constructor(list) {
    this.list = list;
    for (const { urls, choice } of tab.attempts) if (choice.to && urls[0]) this.drafts.set(urls[0], choice.to);
    this.#undoButton.onclick = () => this.undo();
    find("#retry").onclick = () => this.#retry();
    find("#dismiss").onclick = () => this.dismiss(failedAttempts().flatMap(({ urls }) => urls));
    addEventListener("beforeunload", (event) => isSaving() && event.preventDefault());
  }

  /**
   * @param {string[]} urls
   * @param {Choice} choice
   */
  decide(urls, choice) {
    /** @type {Attempt} */
    const attempt = { urls, choice };
    this.#forget(urls);
    tab.attempts.push(attempt);
    if (!choice.to) urls.forEach((url) => this.drafts.delete(url));
    this.refresh(urls, choice.to ? "Checking the address…" : "Saving…");
    send(
      "decide",
      () => ({ ...choice, urls }),
      (/** @type {Saved} */ saved) => {
        attempt.urls = [];
        urls.filter((url) => this.drafts.get(url)?.trim() === choice.to).forEach((url) => this.drafts.delete(url));
        if (saved.step !== undefined) tab.steps.push(saved.step);
        this.#take(saved, urls);
      },
      (cause) => {
        attempt.failure = cause;
        this.refresh(urls, "");
      },
    );
  }

  undo() {
    if (this.#undoButton.disabled) return;
    const waiting = tab.attempts.filter(({ failure }) => failure === undefined).at(-1);
    this.#undosAsked++;
    this.#failure = "";
    this.refresh([], "Saving…");
    send(
      "undo",
      // If the choice that was meant has failed meanwhile, the one before it must stay.
      () => (waiting?.failure === undefined ? { step: tab.steps.at(-1) } : {}),
      (/** @type {Saved} */ saved) => {
        this.#undosAsked--;
        if (waiting?.failure === undefined) tab.steps.pop();
        const [first] = this.#take(saved, []);
        if (first) this.list.cardOf(first)?.focus();
      },
      (cause) => {
        this.#undosAsked--;
        this.fail(`Not undone: ${cause}`);
      },
    );
  }

  /** @param {string} message */
  fail(message) {
    this.#failure = message;
    this.refresh([], "");
  }

  /** @param {string[]} urls */
  dismiss(urls) {
    this.#forget(urls);
    urls.forEach((url) => this.drafts.delete(url));
    this.refresh(urls, "");
  }

  /**
   * @param {string[]} urls The feeds whose cards have changed.
   * @param {string} status
   */
  refresh(urls, status) {
    storeTab();
    const changed = new Set(urls);
    // A duplicate's card tells what becomes of the other copy.
    rows
      .filter(({ feed }) => changed.has(feed.url) || changed.has(feed.duplicateOf ?? ""))
      .forEach((row) => this.list.redraw(row));
    updateControls(selectRows());
    updateBulkChoices(this);
    const failed = failedAttempts();
    const unsaved = failed.flatMap((attempt) => attempt.urls);
    const left = rows.filter(({ feed }) => feed.group === "needs_you").length;
    find("#status").textContent = status;
    find("#left").textContent = left === 0 ? "Nothing needs you" : `${figure(left)} left for you`;
    find("#failure").textContent =
      this.#failure || (failed.length > 0 ? `Not saved: ${named(unsaved)}: ${failed.at(-1)?.failure}` : "");
    find("#retry").hidden = failed.length === 0;
    find("#dismiss").hidden = find("#failure").textContent === "";
    this.#undoButton.disabled = tab.steps.length + tab.attempts.length - failed.length <= this.#undosAsked;
  }

  /**
   * @param {Saved} saved
   * @param {string[]} urls
   */
  #take(saved, urls) {
    const changed = updateRows(saved.audit.feeds);
    document.title = `feed-audit: ${saved.audit.counts}`;
    this.refresh([...urls, ...changed.map(({ feed }) => feed.url)], saved.said);
    return changed;
  }

  /** @param {string[]} urls */
  #forget(urls) {
    const gone = new Set(urls);
    this.#failure = "";
    for (const attempt of tab.attempts) attempt.urls = attempt.urls.filter((url) => !gone.has(url));
  }

  /** An address is tried as its field has it now. */
  #retry() {
    for (const { urls, choice } of failedAttempts()) {
      const to = choice.to && (this.drafts.get(urls[0] ?? "")?.trim() || choice.to);
      this.decide(urls, { ...choice, to });
    }
  }
}
