/** @import { Row } from "./rows.js" */
import { GROUPS } from "./audit.js";
import { button, element, find } from "./elements.js";
import { figure } from "./wording.js";

/** Only so many cards are laid out at first, which keeps typing quick however long the list is. */
const FIRST_CARDS = 60;
const MORE_CARDS = 100;

/** The cards on the page. They stay where they are until the filters change, whatever is decided on them. */
export class CardList {
  /** @type {Row[]} What the filters showed, with what is behind "Show more". */
  rows = [];
  /** @type {Map<Row, HTMLElement>} */
  #cards = new Map();
  /** @type {{id: string, heading: string, members: Row[]}[]} */
  #sections = [];
  #element = find("#feeds");
  #drawCard;

  /** @param {(row: Row) => HTMLElement} drawCard */
  constructor(drawCard) {
    this.#drawCard = drawCard;
  }

  /**
   * @param {Row[]} matching
   * @param {boolean} grouped Any other order than the usual runs through all feeds, so it has no sections.
   */
  show(matching, grouped) {
    this.rows = matching;
    const sections = grouped
      ? [...GROUPS].map(([id, heading]) => ({ id, heading, members: matching.filter((row) => row.feed.group === id) }))
      : [{ id: "all", heading: "Feeds", members: matching }];
    this.#sections = sections.filter(({ members }) => members.length > 0);
    this.#element.classList.toggle("grouped", grouped);
    this.layOut(false);
  }

  /** @param {boolean} whole For print. */
  layOut(whole) {
    const first = Math.ceil(FIRST_CARDS / this.#sections.length);
    const earlier = this.#cards;
    this.#cards = new Map();
    const drawn = this.#sections.map(({ id, heading, members }) => {
      const cards = element("ul", {});
      for (const row of whole ? members : members.slice(0, history.state?.[id] ?? first)) {
        cards.append(this.#card(row, earlier.get(row)));
      }
      const title = element("h2", {}, heading, " ", element("span", {}, figure(members.length)));
      return element("section", { id, className: id }, title, cards, this.#moreButton(id, members, cards));
    });
    this.#element.replaceChildren(...drawn);
  }

  /** @param {Row} row */
  redraw(row) {
    const old = this.#cards.get(row);
    if (!old) return;
    const focused = old.contains(document.activeElement);
    const card = this.#card(row);
    old.replaceWith(card);
    const field = card.querySelector("input");
    if (focused) (field ?? card).focus({ preventScroll: true });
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
    const stops = [...this.#element.querySelectorAll(".feed, .more")].filter((stop) => stop instanceof HTMLElement);
    const at = stops.findIndex((stop) => stop.contains(document.activeElement));
    const inReach = step === 1 ? stops : stops.filter((stop) => stop.matches(".feed"));
    const current = stops[at];
    const next = current
      ? inReach[inReach.indexOf(current) + step]
      : stops.find((stop) => stop.getBoundingClientRect().top >= 0);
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
   * @param {string} id
   * @param {Row[]} members
   * @param {HTMLElement} cards
   */
  #moreButton(id, members, cards) {
    const shown = cards.childElementCount;
    if (shown === members.length) return undefined;
    const showMore = () => {
      const added = members.slice(shown, shown + MORE_CARDS).map((row) => this.#card(row));
      cards.append(...added);
      more.replaceWith(this.#moreButton(id, members, cards) ?? "");
      added[0]?.focus();
      // So that Back finds as many cards.
      history.replaceState({ ...history.state, [id]: cards.childElementCount }, "");
    };
    const more = button("more", showMore, `Show more (${figure(members.length - shown)} left)`);
    return more;
  }
}
