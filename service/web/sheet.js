// The character sheet of any game, under the dice of the latest roll.

import { drawDice } from "./dice.js";
import { h } from "./dom.js";

/** @param {Story["sheet"][number]["items"][number]} item */
function line({ label, value, max }) {
  const count = Number(value);
  const pips =
    max &&
    h(
      "span",
      { class: "pips", "aria-hidden": "true" },
      "●".repeat(count) + "○".repeat(max - count),
    );
  const shown = pips
    ? [pips, h("span", { class: "unseen" }, `${value} of ${max}`)]
    : [String(value)];
  return h("div", {}, h("dt", {}, label), h("dd", {}, ...shown));
}

/** @param {Story} story */
export function drawSheet(story) {
  const roll = story.paragraphs.findLast(
    ({ dice, event_type }) => dice.length && event_type !== "table_rolled",
  );
  const tray =
    roll && h("div", { class: "tray" }, drawDice(roll.dice), h("p", { class: "hint" }, roll.text));
  const sections = story.sheet.map(({ title, items }) =>
    h("section", {}, h("h2", { class: "caption" }, title), h("dl", {}, ...items.map(line))),
  );
  return [tray, ...sections];
}
