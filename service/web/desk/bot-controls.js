// A bot at work or paused, and handing the game to one.

import { recall, remember } from "../browser/kept.js";
import { button, h, labelled, openDialog, row } from "../controls/dom.js";
import { errorLine } from "../controls/errors.js";
import { figure } from "../controls/wording.js";
import { botChooser, paceList, paceToCome, showPace, startBot, takeUpPace } from "./bot.js";

/** @type {[label: string, until: string][]} */
const STEPS = [
  ["Play one roll", "roll"],
  ["Play one scene", "scene"],
];

/** @param {BotRun} bot */
const tokensOf = ({ tokens }) => (tokens ? ` It has used ${figure(tokens)} tokens.` : "");

/**
 * What a reader should know of the latest bot, if anything.
 * @param {import("../story/feed.js").Standing} standing
 */
export function botNews({ bot, session, lastMove }) {
  const name = `The ${bot.policy} bot`;
  const movedSince = lastMove && !lastMove.byBot && lastMove.seq > (bot.from_version ?? 0);
  if (session.ending || movedSince) return "";
  if (bot.status === "running") return `${name} is playing…${tokensOf(bot)}`;
  if (bot.status === "failed") return `${name} could not go on. ${bot.reason ?? ""}`;
  if (bot.status === "capped")
    return `${name} has stopped at its limit. ${bot.reason ?? "It has made as many moves as one run allows."}`;
  const isPaused = ["stopped", "handed_back"].includes(bot.status);
  return isPaused ? `${name} has paused.${tokensOf(bot)}` : "";
}

/**
 * Whether the visitor is following a bot, and not writing the next move.
 * @param {import("../story/feed.js").Standing} standing
 */
export function isWatching(standing) {
  const wasWatching = recall(`watching:${standing.session.id}`) && botNews(standing);
  return standing.bot.status === "running" || Boolean(wasWatching);
}

/**
 * @param {import("../story/session.js").Table} table
 * @param {import("../controls/errors.js").ErrorLine} error
 */
export function botControls({ api, game, now, refresh }, error) {
  const isRunning = () => now().bot.status === "running";
  let changingPace = Promise.resolve();

  /** A change of pace would start a bot that has stopped, so a stop waits for it.
   * @param {number} seconds
   */
  function changePace(seconds) {
    changingPace = takeUpPace(api, now().session, seconds).then(refresh, error.show);
  }

  /** @param {boolean} watching */
  async function stop(watching) {
    const { id, href } = now().session;
    remember(`pace-to-come:${id}`, null);
    await changingPace;
    await api.remove(`${href}/autoplay`);
    remember(`watching:${id}`, watching || null);
    await refresh();
  }

  /** @param {string} until */
  async function goOn(until) {
    const policy = now().bot.policy ?? game.policies[0].id;
    await startBot(api, now().session, { policy, pace: Number(pace.value), until });
    await refresh();
  }

  const { session } = now();
  const pace = paceList();
  /** @type {number | null} */
  let paceShown = null;
  pace.addEventListener("change", () => isRunning() && changePace(Number(pace.value)));
  const toggle = button(
    "Pause",
    error.guard(() => (isRunning() ? stop(true) : goOn("end"))),
    { class: "primary" },
  );
  const steps = STEPS.map(([label, until]) =>
    button(
      label,
      error.guard(() => goOn(until)),
    ),
  );
  const takeOver = button(
    "Take over",
    error.guard(() => stop(false)),
  );

  function offer() {
    const chooser = botChooser(game, now().bot.policy);
    const failed = errorLine();
    /** @param {string} until */
    const start = (until) =>
      failed.guard(async () => {
        const orders = chooser.orders();
        await startBot(api, now().session, { ...orders, until });
        remember(`watching:${session.id}`, until === "end" || null);
        pace.value = String(orders.pace);
        dialog.close();
        await refresh();
      });
    const dialog = openDialog(
      "Hand it to a bot",
      chooser.element,
      row(
        button("Play to the end", start("end"), { class: "primary" }),
        ...STEPS.map(([label, until]) => button(label, start(until))),
      ),
      failed.element,
    );
  }

  return {
    element: h("div", { class: "row bot" }, toggle, ...steps, takeOver, labelled("Pace", pace)),
    offer,
    show() {
      toggle.textContent = isRunning() ? "Pause" : "Resume";
      for (const step of steps) step.hidden = isRunning();
      const [{ bot }, toCome] = [now(), paceToCome(session)];
      const running = toCome ?? (isRunning() && bot.until !== "roll" ? bot.pace : null);
      if (running !== null && running !== paceShown) showPace(pace, running);
      paceShown = running;
      if (toCome && isRunning() && now().present.paragraphs.some(({ kind }) => kind === "fiction"))
        changePace(toCome);
    },
  };
}
