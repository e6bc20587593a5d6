// The lists that close a finished story.

import { h } from "../controls/dom.js";

/** @param {Story} story */
export function drawRecap({ recap }) {
  return recap.map(({ title, items }) => {
    const lines = items.map(({ label, detail, text }) =>
      h("li", { dir: "auto" }, h("b", {}, label), detail && ` (${detail})`, text && `: ${text}`),
    );
    return h("details", {}, h("summary", {}, title), h("ul", {}, ...lines));
  });
}
