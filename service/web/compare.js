// Two forks side by side, from where they part.

import { addressOf } from "./address.js";
import { get } from "./api.js";
import { book } from "./book.js";
import { fill, h, spoken } from "./dom.js";

/**
 * @param {Diff["own"]} side
 * @param {Story} story
 * @param {string} name
 */
function column(side, story, name) {
  const own = story.paragraphs.filter(({ seq }) => seq > side.shared_up_to);
  const prose = own.filter(({ kind }) => kind !== "mechanics");
  const pages = book([], null);
  pages.element.setAttribute("aria-label", name);
  pages.show(prose.some(({ kind }) => kind === "fiction") ? prose : own);
  const standing = side.ending ? `Ends: ${spoken(side.ending.kind)}` : "Still in play";
  return h(
    "section",
    {},
    h("h2", {}, h("a", { href: addressOf({ game: story.game, id: side.id }) }, side.title)),
    h("p", { class: "hint" }, `${name} · ${standing}`),
    pages.element,
  );
}

/** @param {Diff["sheet"]} lines */
function sheetTable(lines) {
  const heads = ["On the sheet", "Left", "Right"].map((name) => h("th", { scope: "col" }, name));
  const rows = lines.map((line) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, `${line.section}: ${line.label}`),
      ...[line.own, line.other].map((value) => h("td", {}, String(value ?? "–"))),
    ),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, ...heads)), h("tbody", {}, ...rows));
}

/**
 * @param {HTMLElement} view
 * @param {string} href
 * @param {string} other
 * @param {AbortSignal} signal
 */
export async function showComparison(view, href, other, signal) {
  /** @type {Diff} */
  const diff = await get(`${href}/diff?${new URLSearchParams({ other })}`, signal);
  /** @param {string} id */
  const storyOf = (id) =>
    get(`${href.replace(/\w+$/, id)}/story?format=json&mechanics=true`, signal);
  const [left, right] = await Promise.all([storyOf(diff.own.id), storyOf(diff.other.id)]);
  document.title = "Two forks · Talefork";
  const columns = [column(diff.own, left, "Left"), column(diff.other, right, "Right")];
  fill(
    view,
    h(
      "div",
      { class: "comparison" },
      h("h1", {}, `They part after event ${diff.own.shared_up_to}`),
      h(
        "details",
        {},
        h("summary", {}, `${diff.sheet.length} differences on the sheet`),
        sheetTable(diff.sheet),
      ),
      h("div", { class: "sides" }, ...columns),
    ),
  );
  scrollTo(0, 0);
}
