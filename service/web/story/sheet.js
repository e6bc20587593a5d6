// The character sheet of any game, under the dice of the latest roll.

import { drawDice, isRoll } from "../controls/dice.js";
import { h } from "../controls/dom.js";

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
  return h("div", {}, h("dt", { dir: "auto" }, label), h("dd", { dir: "auto" }, ...shown));
}

/** @param {Story} story */
export function drawSheet(story) {
  const roll = story.paragraphs.findLast(isRoll);
  const tray =
    roll && h("div", { class: "tray" }, drawDice(roll.dice), h("p", { class: "hint" }, roll.text));
  const sections = story.sheet.map(({ title, items }) =>
    h("section", {}, h("h2", { class: "caption" }, title), h("dl", {}, ...items.map(line))),
  );
  return [tray, ...sections];
}
