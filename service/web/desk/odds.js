// The chances of the roll that the form describes.

import { fill, h, hint } from "../controls/dom.js";

/** @param {Odds} odds */
function draw({ chances, expected }) {
  const bars = chances.map(({ label, value, fraction }) =>
    h(
      "div",
      { title: fraction },
      h("span", {}, `${label}: `),
      h("b", {}, `${(100 * value).toFixed(1)}%`),
      h("progress", { value, "aria-hidden": "true" }),
    ),
  );
  const means = expected.map(({ label, value }) => `${label.toLowerCase()} ${value.toFixed(1)}`);
  return [...bars, hint(`On average: ${means.join(", ")}`)];
}

/**
 * @param {import("../story/session.js").Table} table
 * @param {() => Record<string, unknown>} command Throws while the form is not sound.
 */
export function oddsLine({ api, now }, command) {
  const element = h("div", { class: "odds", role: "group", "aria-label": "The odds" });
  let turn = 0;
  const ask = async () => api.post(`${now().session.href}/odds`, command());
  return {
    element,
    /** @param {boolean} isARoll */
    async update(isARoll) {
      const mine = ++turn;
      element.hidden = !isARoll;
      const odds = isARoll && (await ask().catch(() => null));
      if (mine === turn) fill(element, ...(odds ? draw(odds) : []));
    },
  };
}
