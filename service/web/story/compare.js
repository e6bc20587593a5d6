// Two forks side by side, from where they part.

import { addressOf } from "../address.js";
import { fill, h, hint, tickBox } from "../controls/dom.js";
import { book } from "./book.js";
import { drawDifferences } from "./differences.js";
import { blocksOf } from "./passages.js";
import { tellApart } from "./telling-apart.js";

/**
 * @param {import("./telling-apart.js").Branch[]} branches
 * @param {Paragraph[]} shared
 */
function verdict(branches, shared) {
  const going = branches.filter(({ rest }) => rest.length).length;
  const seq = shared.at(-1)?.seq ?? 0;
  if (going === 2) return `They part after event ${seq}`;
  return going
    ? `One stops at event ${seq}, and the other goes on`
    : "They tell the same story so far";
}

/**
 * @param {HTMLElement} view
 * @param {import("../server/requests.js").Api} api
 * @param {string} href
 * @param {string} otherId
 */
export async function showComparison(view, api, href, otherId) {
  /** @type {Diff} */
  const diff = await api.get(`${href}/diff?${new URLSearchParams({ other: otherId })}`);
  /** @type {Story[]} */
  const stories = await Promise.all(
    [diff.own, diff.other].map(({ id }) =>
      api.get(`${href.replace(/\w+$/, id)}/story?format=json&mechanics=true`),
    ),
  );
  // They part where they read differently. New dice are not yet that, and an amendment may be.
  const told = stories.map(({ paragraphs }) =>
    paragraphs.filter((p) => p.event_type !== "seed_changed"),
  );
  const parting = told[0].findIndex(({ text }, index) => text !== told[1][index]?.text);
  const shared = parting < 0 ? told[0] : told[0].slice(0, parting);
  const branches = /** @type {const} */ (["own", "other"]).map((which, index) => ({
    which,
    side: diff[which],
    story: stories[index],
    rest: told[index].slice(shared.length),
  }));
  const phrases = tellApart(branches, diff);
  const namesakes = diff.own.title === diff.other.title;
  const names = namesakes ? phrases : [diff.own.title, diff.other.title];

  const hasProse = branches.some(({ rest }) => rest.some(({ kind }) => kind === "fiction"));
  const mechanics = tickBox("Mechanics", { checked: !hasProse });
  const books = names.map((name, index) => book(`Story ${index + 1}: ${name}`, {}));
  function draw() {
    for (const [index, { rest }] of branches.entries())
      books[index].show(blocksOf(rest, { mechanics: mechanics.input.checked }));
  }
  mechanics.input.addEventListener("change", draw);
  draw();
  const columns = branches.map(({ side, story, rest }, index) =>
    h(
      "section",
      {},
      h(
        "h2",
        { dir: "auto" },
        h("a", { href: addressOf({ ...story, id: side.id }) }, names[index]),
      ),
      hint(namesakes ? side.title : phrases[index]),
      rest.length ? books[index].element : hint("Nothing more has happened here."),
    ),
  );
  const last = shared.findLast(({ kind }) => kind === "fiction");
  document.title = "Two forks · Talefork";
  fill(
    view,
    h(
      "div",
      { class: "comparison" },
      h("h1", {}, verdict(branches, shared)),
      last &&
        h(
          "figure",
          {},
          h("figcaption", { class: "hint" }, "The last passage that they share"),
          h("blockquote", { dir: "auto" }, last.text),
        ),
      ...drawDifferences(diff, stories[0].lore, names),
      mechanics.element,
      h("div", { class: "sides" }, ...columns),
    ),
  );
  scrollTo(0, 0);
}
