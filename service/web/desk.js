// Under the story: the player's move, the bot at work, a moment in the past, or the end.

import { post, send } from "./api.js";
import { botChooser } from "./bot.js";
import { button, errorLine, fill, h, openDialog, spoken } from "./dom.js";
import { drawPlay } from "./play.js";

/**
 * @typedef {object} DeskNeeds
 * @property {GameSummary} game
 * @property {Rule[]} rules
 * @property {boolean} mayPlay
 * @property {() => Promise<void>} refresh
 * @property {(at: number) => void} fork
 * @param {DeskNeeds} needs
 */
export function desk({ game, rules, mayPlay, refresh, fork }) {
  const element = h("section", { class: "desk", "aria-label": "Play" });
  const error = errorLine();
  let drawn = "";
  let keepFocus = false;

  async function moved() {
    keepFocus = true;
    await refresh();
  }

  /** @param {() => Promise<unknown>} request */
  const doing = (request) => error.guard(() => request().then(moved));

  /** @param {Session} session */
  function offerBot(session) {
    const bot = botChooser(game);
    const failed = errorLine();
    const start = failed.guard(async () => {
      await bot.start(session.href);
      dialog.close();
      await refresh();
    });
    const dialog = openDialog(
      "Hand it to a bot",
      bot.element,
      button("Start", start, { class: "primary" }),
      failed.element,
    );
  }

  /**
   * @param {Session} session
   * @param {BotRun} bot
   * @param {number | null} at
   */
  function contents(session, bot, at) {
    /** @param {string} text */
    const prompt = (text) => h("p", { class: "prompt" }, text);
    if (at)
      return [
        prompt(`This is how things stood after event ${at}.`),
        button("Fork from this event", () => fork(at)),
      ];
    if (bot.status === "running") {
      const stop = doing(() => send(`${session.href}/autoplay`, { method: "DELETE" }));
      return [prompt(`The ${bot.policy} bot is playing…`), mayPlay && button("Take over", stop)];
    }
    const end =
      session.ending && h("p", { class: "the-end" }, `The end: ${spoken(session.ending.kind)}`);
    if (!mayPlay) return [end || prompt(session.prompt)];
    const undo = doing(() => post(`${session.href}/undo`, {}, { version: session.version }));
    const others = h(
      "div",
      { class: "row others" },
      session.can_undo && button("Undo", undo, { class: "quiet" }),
      !end && button("Hand it to a bot", () => offerBot(session), { class: "quiet" }),
    );
    return [...(end ? [end] : drawPlay(session, rules, moved)), others];
  }

  /** Scrolls to the desk. Of one that is taller than the window, the prompt matters most.
   * @param {ScrollLogicalPosition} block
   */
  function reveal(block = "end") {
    element.scrollIntoView({ block });
    if (element.getBoundingClientRect().top < 0) element.scrollIntoView({ block: "start" });
  }

  return {
    element,
    reveal,
    /** A form that is being filled in stays until the session moves on.
     * @param {Session} session
     * @param {BotRun} bot
     * @param {number | null} at
     */
    show(session, bot, at) {
      const wanted = at
        ? `past ${at}`
        : bot.status === "running"
          ? "bot"
          : `now ${session.version}`;
      if (wanted !== drawn) fill(element, ...contents(session, bot, at), error.element);
      if (keepFocus) {
        element.querySelector("form .primary")?.closest("button")?.focus({ preventScroll: true });
        reveal("nearest");
      }
      [drawn, keepFocus] = [wanted, false];
    },
  };
}
