"use strict";
// Only a page of each section is laid out, which keeps a long report quick.
const PAGE = 100;
const KEPT_RUNS = 12;
const MARKS = { o: "working", f: "failing", d: "drop", r: "replace", t: "taken over", u: "unknown" };
const [search, reason, order, nothing] = ["search", "reason", "order", "nothing"].map((id) => document.getElementById(id));
const collator = new Intl.Collator(undefined, { numeric: true });
const ORDERS = {
  position: (a, b) => a.position - b.position,
  name: (a, b) => collator.compare(a.name, b.name),
  reason: (a, b) => collator.compare(a.reason, b.reason),
  post: (a, b) => collator.compare(a.post, b.post),
  millis: (a, b) => b.millis - a.millis,
};

const sections = [...document.querySelectorAll("section")].map((element) => ({
  element,
  limit: PAGE,
  shown: [],
  feeds: [...element.querySelectorAll(".feed")].map((row, position) => ({
    row,
    position,
    name: row.children[0].textContent,
    reason: row.children[1].textContent,
    post: row.dataset.post || "9999",
    millis: Number(row.dataset.ms),
    text: row.textContent.toLowerCase(),
  })),
}));

function addStrip(row) {
  const marks = [...row.dataset.marks];
  const strip = row.appendChild(document.createElement("span"));
  strip.className = "strip";
  strip.setAttribute("role", "img");
  strip.title = "Last runs: " + marks.map((mark) => MARKS[mark]).join(", ");
  for (let n = marks.length - KEPT_RUNS; n < marks.length; n++) {
    strip.appendChild(document.createElement("i")).className = marks[n] || "";
  }
}

function draw(section) {
  const words = search.value.toLowerCase().split(/\s+/);
  const matching = section.feeds
    .filter((feed) => (!reason.value || feed.reason === reason.value) && words.every((word) => feed.text.includes(word)))
    .sort(ORDERS[order.value]);
  section.shown.forEach((row) => row.classList.remove("shown"));
  section.shown = matching.slice(0, section.limit).map((feed) => feed.row);
  for (const row of section.shown) {
    if (!row.querySelector(".strip")) addStrip(row);
    row.classList.add("shown");
    row.parentNode.appendChild(row);
  }
  const all = section.feeds.length;
  const more = section.element.querySelector(".more");
  more.hidden = matching.length <= section.limit;
  more.textContent = `Show more (${matching.length - section.limit} left)`;
  section.element.querySelector("h2 span").textContent = matching.length === all ? all : `${matching.length} of ${all}`;
  section.element.hidden = matching.length === 0;
}

function drawAll() {
  for (const section of sections) {
    section.limit = PAGE;
    draw(section);
  }
  nothing.hidden = sections.some((section) => !section.element.hidden);
}

const reasons = new Set(sections.flatMap((section) => section.feeds.map((feed) => feed.reason)));
[...reasons].sort().forEach((word) => reason.add(new Option(word)));
for (const section of sections) {
  section.element.querySelector(".more").addEventListener("click", () => {
    section.limit += 5 * PAGE;
    draw(section);
  });
}
search.form.addEventListener("input", drawAll);
search.form.addEventListener("submit", (event) => event.preventDefault());
drawAll();
