// Making a fork, and the tree of those that there are.

import { addressOf } from "./address.js";
import { post } from "./api.js";
import { botChooser } from "./bot.js";
import { keepToken } from "./credentials.js";
import { button, errorLine, h, labelled, openDialog, select, spoken } from "./dom.js";

/**
 * @param {GameSummary} game
 * @param {string} href
 * @param {number} at
 */
export function offerFork(game, href, at) {
  const luck = select([
    ["new", "new dice"],
    ["same", "the same dice"],
  ]);
  const title = h("input", { maxlength: 100, placeholder: "as it is" });
  const bot = botChooser(game);
  const error = errorLine();
  /** @param {boolean} toABot */
  const fork = (toABot) =>
    error.guard(async () => {
      const seed = luck.value === "new" ? Math.random().toString(36).slice(2, 10) : null;
      /** @type {Session & {token?: string}} */
      const made = await post(`${href}/forks`, { at, seed, title: title.value });
      if (made.token) keepToken(made.id, made.token);
      // The address decides which token is sent, so it changes before the bot is asked for.
      history.pushState(null, "", addressOf(made));
      try {
        if (toABot && !made.ending) await bot.start(made.href);
        else localStorage.setItem("mechanics", "on");
      } finally {
        dispatchEvent(new HashChangeEvent("hashchange"));
      }
    });
  openDialog(
    `Fork at event ${at}`,
    h("div", { class: "pair" }, labelled("Dice", luck), labelled("Title", title)),
    bot.element,
    h(
      "div",
      { class: "row" },
      button("Play it yourself", fork(false), { class: "primary" }),
      button("Hand it to a bot", fork(true)),
    ),
    error.element,
  );
}

/**
 * @param {SessionSummary[]} family Oldest first, so a parent comes before its forks.
 * @param {SessionSummary} current
 */
export function drawTree(family, current) {
  const root = h("ul", { class: "tree" });
  /** @type {Map<string | null | undefined, HTMLElement>} */
  const branches = new Map();
  for (const member of family) {
    const here = member.id === current.id;
    const from = member.parent ? `from event ${member.parent.at} · ` : "";
    const compare = h("a", { href: addressOf(current, { compare: member.id }) }, "compare");
    const branch = h("ul");
    const item = h(
      "li",
      {},
      h("a", { href: addressOf(member), "aria-current": here && "page" }, member.title),
      h(
        "span",
        { class: "hint" },
        from,
        spoken(member.ending?.kind ?? "in play"),
        !here && " · ",
        !here && compare,
      ),
      branch,
    );
    (branches.get(member.parent?.id) ?? root).append(item);
    branches.set(member.id, branch);
  }
  return [h("h2", { class: "caption" }, "Forks"), root];
}
