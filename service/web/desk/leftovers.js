// Words that were typed for something that is not on offer now.

import { isWords } from "../browser/drafts.js";
import { button, h, hint } from "../controls/dom.js";
import { redrawn } from "../controls/redrawing.js";

/** @param {import("../browser/drafts.js").Draft} draft */
export function leftovers(draft) {
  const element = h("div", { class: "leftovers" });
  const redraw = redrawn(element);

  /** @param {(name: string) => boolean} hasABox */
  function show(hasABox) {
    const names = draft
      .names()
      .filter((name) => isWords(name) && draft.get(name)?.trim() && !hasABox(name));
    const texts = names.map((name) => draft.get(name));
    const discard = () => {
      draft.take((name) => names.includes(name));
      show(hasABox);
    };
    redraw(texts, () =>
      texts.length
        ? [
            hint("You wrote this and have not sent it. It is kept until you use or discard it."),
            ...texts.map((text) => h("blockquote", { dir: "auto" }, text)),
            button("Discard", discard, { class: "quiet" }),
          ]
        : [],
    );
  }
  return { element, show };
}
