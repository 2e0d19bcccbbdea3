/** @import { Feed, Preview } from "./audit.js" */
import { copyButton } from "./copying.js";
import { element, webLink } from "./elements.js";
import { localDay } from "./wording.js";

/** @param {Preview} preview */
function postList({ posts = [] }) {
  const items = posts.map(({ title, at }) =>
    element("li", {}, element("bdi", {}, title ?? "(no title)"), at !== undefined && element("time", {}, localDay(at))),
  );
  return items.length > 0 ? element("ul", {}, ...items) : element("p", { className: "faint" }, "No posts are known.");
}

/**
 * @param {string} heading
 * @param {HTMLElement} address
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
 * @param {string} url
 * @param {string} className
 */
export function newAddressLine(url, className) {
  const link = webLink(url);
  return element("p", { className }, link, " ", copyButton(link, "Copy the new address"));
}

/**
 * The old feed beside the suggested one, so that the suggestion can be judged on the spot.
 *
 * @param {Feed} feed
 * @param {string} offer
 */
export function comparison(feed, offer) {
  const oldAddress = element("p", { className: "address" }, webLink(feed.link ?? feed.url, feed.url));
  const heading = feed.known ? "Yours, as last read" : "Yours, never read";
  return element(
    "div",
    { className: "comparison" },
    comparedSide(heading, oldAddress, { title: feed.title, ...feed.known }),
    comparedSide("Suggested", newAddressLine(offer, "address"), feed.offered ?? {}),
  );
}
