/** @import { Feed, Preview } from "./audit.js" */
import { copyButton } from "./copying.js";
import { element, webLink } from "./elements.js";

/** @param {Preview} preview */
function postList({ posts = [] }) {
  const items = posts.map(({ title, day }) =>
    element("li", {}, element("bdi", {}, title ?? "(no title)"), day !== undefined && element("time", {}, day)),
  );
  return items.length > 0 ? element("ul", {}, ...items) : element("p", { className: "faint" }, "No posts are known.");
}

/**
 * @param {string} heading
 * @param {HTMLElement | undefined} address
 * @param {Preview} preview
 */
function comparedSide(heading, address, preview) {
  return element(
    "div",
    {},
    element("h4", {}, heading),
    element("p", {}, element("strong", { dir: "auto" }, preview.title ?? "(no title)")),
    address,
    preview.site !== undefined && element("p", { className: "site" }, "Site: ", webLink(preview.site)),
    postList(preview),
  );
}

/**
 * An address with a masked password would not work, so it is copied in full or not at all.
 *
 * @param {Feed} feed
 * @param {string} url
 * @param {string} className
 */
export function newAddressLine(feed, url, className) {
  const working = url.includes(":***@") ? feed.unmasked?.[url] : url;
  const copy = working
    ? copyButton(working, "Copy the new address")
    : element("span", { className: "faint" }, "(put your password in place of ***)");
  return element("p", { className }, webLink(url), " ", copy);
}

/**
 * The old feed beside the one that the user entered, or else the suggested one, so that it can be judged on the spot.
 *
 * @param {Feed} feed
 */
export function comparison(feed) {
  const { entered, offer, newUrl = offer } = feed;
  const suggestion = feed.suggested && newUrl === offer ? offer : undefined;
  const other = entered
    ? comparedSide("At the address that you entered", undefined, entered)
    : suggestion && comparedSide("Suggested", newAddressLine(feed, suggestion, "address"), feed.offered ?? {});
  if (!other) return undefined;
  const heading = feed.known ? "Your feed, when it last worked" : "In your list";
  const yours = comparedSide(feed.read ? "Your feed" : heading, undefined, { title: feed.title, ...feed.known });
  return element("div", { className: "comparison" }, yours, other);
}
