// Dice drawn as dice.

import { h, svg } from "./dom.js";

// Which cells of a 3 by 3 grid hold a pip, for each face.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * @param {number} face
 * @param {string} [look]
 */
function die(face, look = "") {
  const marks = PIPS[face - 1]?.map((cell) =>
    svg("circle", { cx: 6.5 + 5.5 * (cell % 3), cy: 6.5 + 5.5 * Math.floor(cell / 3), r: 2 }),
  ) ?? [svg("text", { x: 12, y: 16.5 }, String(face))];
  const body = svg("rect", { x: 1, y: 1, width: 22, height: 22, rx: 4.5 });
  return svg("svg", { class: `die ${look}`, viewBox: "0 0 24 24" }, body, ...marks);
}

/** A die that paid a penalty is shown as it fell, struck out, and then as it counts.
 * @param {Paragraph["dice"]} dice
 */
export function drawDice(dice) {
  const drawn = dice.map(({ rolled, counts_as }) =>
    rolled === counts_as
      ? die(rolled)
      : h("span", { class: "paid" }, die(rolled, "was"), "→", die(counts_as, "reduced")),
  );
  return h("span", { class: "dice", "aria-hidden": "true" }, ...drawn);
}

/** Whether a line tells of dice that decide something, and not of a look at a table.
 * @param {Paragraph} paragraph
 */
export const isRoll = ({ dice, event_type }) =>
  dice.length > 0 && !/^(table|choice)_/.test(event_type);
