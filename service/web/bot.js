// Choosing a bot's policy and pace.

import { post } from "./api.js";
import { h, labelled, select } from "./dom.js";

/** @param {GameSummary} game */
export function botChooser(game) {
  const policy = select(game.policies.map(({ id }) => [id, id]));
  const pace = select([
    ["1.5", "reading"],
    ["0.4", "brisk"],
    ["0.1", "fast"],
    ["0", "at once"],
  ]);
  const about = h("p", { class: "hint" });
  const describe = () => {
    about.textContent = game.policies[policy.selectedIndex].description;
  };
  policy.addEventListener("change", describe);
  describe();
  return {
    element: h("div", { class: "pair" }, labelled("Policy", policy), labelled("Pace", pace), about),
    /** @param {string} href */
    start: (href) => post(`${href}/autoplay`, { policy: policy.value, pace: Number(pace.value) }),
  };
}
