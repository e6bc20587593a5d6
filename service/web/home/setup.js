// What a new game may be given: a title, a seed, real dice, tables, and things to avoid.

import { words } from "../browser/drafts.js";
import { h, labelled, select, tickBox } from "../controls/dom.js";
import { requireSoundText } from "../controls/errors.js";
import { textBox } from "../controls/text-box.js";
import { ownTables } from "./own-tables.js";

/** @type {[string, string][]} */
const DICE = [
  ["server", "the server rolls"],
  ["manual", "I roll real dice"],
  ["manual_all", "I roll tables too"],
];

/**
 * @param {GameSummary} game
 * @param {import("../server/requests.js").Api} api
 * @param {import("../browser/drafts.js").Draft} draft
 */
export function setup(game, api, draft) {
  const title = textBox("Title (optional)", { name: words("title"), field: "title", limit: 100 });
  const seed = textBox("Seed (optional)", {
    name: words("seed"),
    field: "seed",
    limit: 100,
    about: "The same seed gives the same dice.",
  });
  const dice = select(DICE, "server", { name: "dice" });
  const themes = game.themes.map((theme) => tickBox(theme, { name: `avoid.${theme}` }));
  const entries = textBox("Table entries to avoid", {
    name: words("avoid"),
    field: "avoid",
    rows: 2,
    about: "One to a line. They are never rolled or offered.",
  });
  const tables = ownTables(game, api, draft);

  /** A part that holds a draft is open, since what is in it will be used.
   * @param {string} summary
   * @param {RegExp} names
   * @param {import("../controls/dom.js").Child[]} children
   */
  const part = (summary, names, ...children) =>
    h(
      "details",
      { open: draft.names().some((name) => names.test(name)) },
      h("summary", {}, summary),
      h("div", { class: "stack" }, ...children),
    );
  const ticks = themes.map(({ element }) => element);
  const element = h(
    "div",
    {},
    part(
      "Title, seed and dice",
      /^(words:title|words:seed|dice)$/,
      h("div", { class: "pair" }, title.element, seed.element, labelled("Dice", dice)),
    ),
    part("Tables of your own", /^words:table/, tables.element),
    part(
      "Things to avoid",
      /avoid/,
      ticks.length > 0 && h("fieldset", {}, h("legend", {}, "Themes that no bot tells"), ...ticks),
      entries.element,
    ),
  );
  draft.bind(element);
  draft.onChange(() => draft.fill(element));

  return {
    element,
    value() {
      requireSoundText(element);
      const typed = entries.input.value.split("\n").filter((line) => line.trim());
      return {
        title: title.input.value,
        seed: seed.input.value,
        dice: dice.value,
        tables: tables.value(),
        avoid: [...game.themes.filter((_, index) => themes[index].input.checked), ...typed],
      };
    },
  };
}
