// The games, recent sessions, and importing a file.

import { addressOf } from "./address.js";
import { get, post, send } from "./api.js";
import { botChooser } from "./bot.js";
import { button, errorLine, fill, h, labelled, select, spoken } from "./dom.js";

/** @param {GameSummary} game */
function gameCard(game) {
  const bot = botChooser(game);
  const error = errorLine();
  const title = h("input", { maxlength: 100, placeholder: "Untitled" });
  const seed = h("input", { maxlength: 100, placeholder: "random" });
  const dice = select([
    ["server", "the server rolls"],
    ["manual", "I roll real dice"],
    ["manual_all", "I roll tables too"],
  ]);
  /** @param {boolean} watching */
  const begin = (watching) =>
    error.guard(async () => {
      const wanted = { title: title.value, seed: seed.value, dice: watching ? null : dice.value };
      /** @type {Session} */
      const session = await post(`${game.href}/sessions`, wanted);
      if (watching) await bot.start(session.href);
      localStorage.setItem("mechanics", watching ? "off" : "on");
      location.hash = addressOf(session);
    });
  return h(
    "section",
    { class: "game", "data-game": game.id, "aria-label": game.title },
    h("div", { class: "cover" }, h("h2", {}, game.title)),
    h("p", { class: "blurb" }, game.description),
    bot.element,
    h(
      "div",
      { class: "row" },
      button("Watch a bot", begin(true), { class: "primary" }),
      button("Play", begin(false)),
    ),
    error.element,
    h(
      "details",
      {},
      h("summary", {}, "Title, seed and dice"),
      h(
        "div",
        { class: "pair" },
        labelled("Title", title),
        labelled("Seed", seed),
        labelled("Dice", dice),
      ),
    ),
    h("p", { class: "hint" }, game.credit),
  );
}

/**
 * @param {SessionSummary} session
 * @param {GameSummary[]} games
 */
function recent(session, games) {
  const game = games.find(({ id }) => id === session.game)?.title;
  const standing = session.ending ? spoken(session.ending.kind) : "in play";
  const when = new Date(session.updated).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const about = [game, session.parent && "a fork", standing, when].filter(Boolean).join(" · ");
  return h(
    "li",
    {},
    h("a", { href: addressOf(session) }, session.title),
    h("span", { class: "hint" }, about),
  );
}

function importer() {
  const error = errorLine();
  const file = h("input", { type: "file", accept: ".json,application/json" });
  const onchange = error.guard(async () => {
    const body = file.files?.[0];
    if (!body) return;
    const answer = await send("/v1/imports", { method: "POST", body }).finally(() => {
      file.value = "";
    });
    location.hash = addressOf(await answer.json());
  });
  return h("form", { onchange }, labelled("Import a game from a file", file), error.element);
}

/**
 * @param {HTMLElement} view
 * @param {CallerSummary} caller
 * @param {AbortSignal} signal
 */
export async function showHome(view, caller, signal) {
  /** @type {[{items: GameSummary[]}, {items: SessionSummary[]}]} */
  const [games, sessions] = await Promise.all([
    get("/v1/games", signal),
    get("/v1/sessions?limit=12", signal),
  ]);
  document.title = "Talefork";
  const needsKey = !["local", "key"].includes(caller.role);
  fill(
    view,
    h(
      "div",
      { class: "home" },
      h("h1", {}, "Every story could have gone another way."),
      h(
        "p",
        { class: "lede" },
        "Watch a bot tell one, or play it yourself. Then go back to any moment and find out.",
      ),
      needsKey &&
        h("p", { class: "notice" }, "Starting a game here needs a key. Choose Key, above."),
      h("div", { class: "games" }, ...games.items.map(gameCard)),
      h("h2", { class: "caption" }, "Recent sessions"),
      sessions.items.length
        ? h("ul", { class: "recent" }, ...sessions.items.map((item) => recent(item, games.items)))
        : h("p", { class: "hint" }, "None yet."),
      importer(),
    ),
  );
}
