/** @import { CardList } from "./list.js" */
/** @import { Choice, Saved } from "./saving.js" */
/** @import { Attempt } from "./tab.js" */
import { audit } from "./audit.js";
import { updateBulkChoices } from "./bulk.js";
import { find, findTyped, passFocusOn } from "./elements.js";
import { copiesOf, feedsAt, rows, updateRows } from "./rows.js";
import { post, send } from "./saving.js";
import { failedAttempts, isSaving, storeTab, tab } from "./tab.js";
import { showTrouble, unsavedInWords } from "./trouble.js";
import { showCounts } from "./view.js";
import { counted, figure } from "./wording.js";

/** Carries out choices, and keeps the cards, the counts and the status bar true to what is saved. */
export class ReviewSession {
  /** @type {Map<string, string>} What is typed as another address, which has to outlive a redraw of its card. */
  drafts = new Map();
  #undoButton = findTyped("#undo", HTMLButtonElement);
  #undosAsked = 0;
  /** @type {WeakMap<Attempt, AbortController>} */
  #checks = new WeakMap();
  #catchingUp = false;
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
    addEventListener("focus", () => this.#catchUp());
    document.addEventListener("visibilitychange", () => document.hidden || this.#catchUp());
    for (const type of ["scroll", "resize"]) addEventListener(type, () => this.showTrouble(), { passive: true });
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
    if (choice.to) this.#checks.set(attempt, new AbortController());
    if (!choice.to) urls.forEach((url) => this.drafts.delete(url));
    this.refresh(urls, choice.to ? "Checking the address…" : "Saving…");
    send(
      async () => {
        if (choice.to) await this.#check(attempt, urls);
        return post("decide", { ...choice, urls });
      },
      (/** @type {Saved} */ saved) => {
        attempt.urls = [];
        urls.filter((url) => this.drafts.get(url)?.trim() === choice.to).forEach((url) => this.drafts.delete(url));
        if (saved.step) tab.steps.push(saved.step);
        this.#take(saved, urls);
      },
      (cause) => {
        attempt.failure = cause;
        if (!this.#checks.get(attempt)?.signal.aborted) this.#refuse(urls);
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
      // If the choice that was meant has failed meanwhile, the one before it must stay.
      () => post("undo", waiting?.failure === undefined ? { step: tab.steps.at(-1) } : {}),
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

  /** Empty if there is none. */
  trouble() {
    return this.#failure || unsavedInWords();
  }

  showTrouble() {
    showTrouble(this.#failure, this.list);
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
    // A card tells what becomes of the other copies.
    const related = new Set(urls.flatMap(feedsAt).flatMap(copiesOf));
    rows.filter(({ feed }) => changed.has(feed.url) || related.has(feed)).forEach((row) => this.list.redraw(row));
    showCounts(this.list);
    updateBulkChoices(this);
    const left = rows.filter(({ feed }) => feed.group === "needs_you").length;
    find("#status").textContent = status;
    find("#left").textContent = left === 0 ? "Nothing needs you" : `${figure(left)} left for you`;
    this.showTrouble();
    const noneToUndo = tab.steps.length + tab.attempts.length - failedAttempts().length <= this.#undosAsked;
    if (noneToUndo) passFocusOn(this.#undoButton);
    this.#undoButton.disabled = noneToUndo;
  }

  /**
   * Fails unless the address gives a feed, and if it is cancelled meanwhile. Nothing is saved by then.
   *
   * @param {Attempt} attempt
   * @param {string[]} urls
   */
  async #check(attempt, urls) {
    const signal = this.#checks.get(attempt)?.signal;
    const { declared } = await post("check", { ...attempt.choice, urls }, signal);
    signal?.throwIfAborted();
    if (declared.length > 0) {
      attempt.declared = declared;
      throw new Error(`that is a page, which declares ${counted(declared.length, "feed")}.`);
    }
    attempt.checked = true;
    this.refresh(urls, "Saving…");
  }

  /** @param {string[]} urls */
  #refuse(urls) {
    this.refresh(urls, "");
    document.querySelector(".feed:focus-within .failure")?.scrollIntoView({ block: "nearest" });
    this.showTrouble();
  }

  /** Other tabs, commands and editors may have decided meanwhile, or applied, or audited. */
  #catchUp() {
    if (this.#catchingUp) return;
    this.#catchingUp = true;
    send(
      () => post("state", {}).finally(() => (this.#catchingUp = false)),
      (/** @type {Pick<Saved, "audit">} */ { audit: now }) => {
        if (now.startedAt === audit.startedAt) this.#take({ audit: now, said: find("#status").textContent }, []);
        else if (!isSaving() && this.drafts.size === 0) location.reload();
      },
      // The next choice will say so.
      () => {},
    );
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
    for (const attempt of tab.attempts) {
      attempt.urls = attempt.urls.filter((url) => !gone.has(url));
      if (attempt.urls.length === 0) this.#checks.get(attempt)?.abort();
    }
  }

  /** An address is tried as its field has it now. */
  #retry() {
    for (const { urls, choice } of failedAttempts()) {
      const to = choice.to && (this.drafts.get(urls[0] ?? "")?.trim() || choice.to);
      this.decide(urls, { ...choice, to });
    }
  }
}
