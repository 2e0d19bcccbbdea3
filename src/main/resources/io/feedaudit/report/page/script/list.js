/** @import { Group } from "./audit.js" */
/** @import { Row } from "./rows.js" */
import { audit } from "./audit.js";
import { button, element, find, rememberInHistory } from "./elements.js";
import { figure } from "./wording.js";

/** Only so many cards of a section are laid out at first, which keeps typing quick however long the list is. */
const FIRST_CARDS = 25;
const MORE_CARDS = 100;

/** @typedef {Group & {members: Row[]}} Section */

/** The cards on the page. They stay where they are until the filters change, whatever is decided on them. */
export class CardList {
  /** @type {Row[]} What the filters showed, with what is behind "Show more". */
  rows = [];
  /** @type {Map<Row, HTMLElement>} */
  #cards = new Map();
  /** @type {Section[]} */
  #sections = [];
  /** @type {Map<string, number>} How many cards each section shows; none while it is folded. */
  #shown = new Map();
  /** @type {Map<string, (matching: Set<Row>) => void>} For each section. */
  #recounts = new Map();
  /** @type {Set<Row>} What the filters would show now. */
  #matching = new Set();
  #element = find("#feeds");
  #drawCard;

  /** @param {(row: Row) => HTMLElement} drawCard */
  constructor(drawCard) {
    this.#drawCard = drawCard;
  }

  /**
   * @param {Row[]} matching
   * @param {{grouped: boolean, unfolded: boolean}} how Without groups there is one section.
   */
  show(matching, { grouped, unfolded }) {
    this.rows = matching;
    this.#matching = new Set(matching);
    const sections = grouped
      ? audit.groups.map((group) => ({ ...group, members: matching.filter((row) => row.feed.group === group.key) }))
      : [{ key: "all", heading: "Feeds", toDo: true, members: matching }];
    this.#sections = sections.filter(({ members }) => members.length > 0);
    this.#shown = new Map(
      this.#sections.map(({ key, toDo }) => [key, history.state?.[key] ?? (toDo || unfolded ? FIRST_CARDS : 0)]),
    );
    this.#element.classList.toggle("grouped", grouped);
    this.layOut(false);
  }

  /** @param {boolean} whole Every card of the sections that are open, for print. */
  layOut(whole) {
    const earlier = this.#cards;
    this.#cards = new Map();
    this.#recounts.clear();
    this.#element.replaceChildren(...this.#sections.map((section) => this.#section(section, whole, earlier)));
  }

  /**
   * Keeps the headings true to the counts, and says where the cards differ from them.
   *
   * @param {Row[]} matching
   */
  recount(matching) {
    this.#matching = new Set(matching);
    this.#recounts.forEach((recount) => recount(this.#matching));
  }

  /** @param {Row} row */
  redraw(row) {
    const old = this.#cards.get(row);
    if (!old) return;
    const focused = old.matches(":focus-within") ? document.activeElement : null;
    const card = this.#card(row);
    card.querySelector("details")?.toggleAttribute("open", old.querySelector("details[open]") !== null);
    const field = card.querySelector("input");
    const twin = [...card.querySelectorAll(".choices button")].find((one) => one.className === focused?.className);
    old.replaceWith(card);
    if (focused) (twin instanceof HTMLElement ? twin : (field ?? card)).focus({ preventScroll: true });
    field?.setSelectionRange(field.value.length, field.value.length);
  }

  /** @param {Row} row */
  cardOf(row) {
    return this.#cards.get(row);
  }

  focusedRow() {
    return [...this.#cards].find(([, card]) => card.contains(document.activeElement))?.[0];
  }

  /** @param {1 | -1} step */
  moveFocus(step) {
    const stops = [
      ...this.#element.querySelectorAll(".group:not([open]) > summary, [open] .feed, [open] .more:not([hidden])"),
    ].filter((stop) => stop instanceof HTMLElement);
    const current = stops.find((stop) => stop.contains(document.activeElement));
    const inReach = stops.filter((stop) => step === 1 || stop === current || !stop.matches(".more"));
    const below = stops.find((stop) => document.activeElement?.closest(".group")?.contains(stop));
    const next = current
      ? inReach[inReach.indexOf(current) + step]
      : (below ?? stops.find((stop) => stop.getBoundingClientRect().top >= 0));
    if (next?.matches(".more")) return next.click();
    next?.focus({ preventScroll: true });
    next?.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {Row} row
   * @param {HTMLElement} card
   */
  #card(row, card = this.#drawCard(row)) {
    this.#cards.set(row, card);
    return card;
  }

  /**
   * @param {Section} section
   * @param {boolean} whole
   * @param {Map<Row, HTMLElement>} earlier Cards that need not be drawn again.
   */
  #section({ key, heading, meaning, members }, whole, earlier) {
    const cards = element("ul", {});
    const more = button("more", () => showUpTo(cards.childElementCount + MORE_CARDS)[0]?.focus());
    /** @param {number} count */
    const fill = (count) => {
      const added = members.slice(cards.childElementCount, count).map((row) => this.#card(row, earlier.get(row)));
      added.forEach((card) => cards.append(card));
      more.textContent = `Show more (${figure(members.length - cards.childElementCount)} left)`;
      more.hidden = cards.childElementCount === members.length;
      return added;
    };
    /** @param {number} count */
    const showUpTo = (count) => {
      this.#shown.set(key, count);
      rememberInHistory(key, count);
      return fill(count);
    };
    const shown = this.#shown.get(key) ?? 0;
    fill(whole && shown > 0 ? members.length : shown);
    earlier = new Map();
    const number = element("span", {});
    const strays = element("span", { className: "faint strays" });
    /** @param {Set<Row>} matching */
    const recount = (matching) => {
      const belongs = (/** @type {Row} */ row) => matching.has(row) && (key === "all" || row.feed.group === key);
      const count = [...matching].filter(belongs).length;
      const staying = members.filter(belongs).length;
      number.textContent = figure(count);
      strays.textContent = [
        members.length > staying && `plus ${figure(members.length - staying)} just settled`,
        count > staying && `${figure(count - staying)} of them not yet listed here`,
      ]
        .filter(Boolean)
        .join(", ");
    };
    this.#recounts.set(key, recount);
    recount(this.#matching);
    const title = element("h2", {}, heading, " ", number);
    const summary = element("summary", {}, title, " ", strays, " ", element("span", { className: "faint" }, meaning));
    const fold = element("details", { id: key, className: `group ${key}`, open: shown > 0 }, summary, cards, more);
    summary.onclick = () => showUpTo(fold.open ? 0 : Math.max(FIRST_CARDS, cards.childElementCount));
    return fold;
  }
}
