// One session: fetches it as it is or was, and keeps story, sheet, timeline and desk in step.

import { addressOf } from "./address.js";
import { download, follow, get, pause } from "./api.js";
import { book } from "./book.js";
import { desk } from "./desk.js";
import { button, errorLine, fill, h } from "./dom.js";
import { drawTree, offerFork } from "./forks.js";
import { drawSheet } from "./sheet.js";
import { timeline } from "./timeline.js";

const SECONDS_BETWEEN_FETCHES = 0.1;
const SECONDS_BETWEEN_BOT_CHECKS = 3;

/** Runs `task` once at a time. Calls made meanwhile share one more run, and resolve after it.
 * @param {() => Promise<void>} task
 */
function coalesced(task) {
  let last = Promise.resolve();
  /** @type {Promise<void> | null} */
  let next = null;
  return () => {
    next ??= last.then(() => {
      next = null;
      return task();
    });
    last = next.then(() => pause(SECONDS_BETWEEN_FETCHES)).then(() => {});
    return next;
  };
}

/**
 * @param {string} href
 * @param {HTMLInputElement} mechanics
 * @param {ReturnType<typeof errorLine>} error
 */
function toolbar(href, mechanics, error) {
  /** @type {[string, () => string][]} */
  const files = [
    ["Markdown", () => `story?format=markdown&mechanics=${mechanics.checked}`],
    ["HTML", () => `story?format=html&mechanics=${mechanics.checked}`],
    ["Export", () => "export"],
  ];
  const downloads = files.map(([name, route]) =>
    button(
      `↓ ${name}`,
      error.guard(() => download(`${href}/${route()}`)),
      { class: "quiet" },
    ),
  );
  return h(
    "div",
    { class: "row toolbar" },
    h("label", { class: "tick" }, mechanics, "Mechanics"),
    ...downloads,
  );
}

/**
 * @param {HTMLElement} view
 * @param {{game: string, id: string, href: string, query: URLSearchParams}} address
 * @param {CallerSummary} caller
 * @param {AbortSignal} signal
 */
export async function showSession(view, address, caller, signal) {
  const { href } = address;
  /** @type {[Session, GameSummary, {items: Rule[]}, {items: SessionSummary[]}]} */
  let [session, game, { items: rules }, family] = await Promise.all(
    [href, `/v1/games/${address.game}`, `/v1/games/${address.game}/rules`, `${href}/tree`].map(
      (path) => get(path, signal),
    ),
  ).then((answers) => /** @type {any} */ (answers));
  let at = Number.parseInt(address.query.get("at") ?? "", 10) || null;
  if (at && (at < 1 || at >= session.version)) at = null;
  let following = false;
  let botIsPlaying = false;

  const error = errorLine();
  const refresh = coalesced(() => error.guard(load)());
  /** @param {number} seq */
  const fork = (seq) => offerFork(game, href, seq);
  const mayPlay = !["watch", "anonymous"].includes(caller.role);
  const pages = book(rules, mayPlay ? fork : null);
  const table = desk({ game, rules, mayPlay, refresh, fork });
  const line = timeline((wanted) => {
    at = wanted;
    history.replaceState(null, "", addressOf(address, at ? { at } : {}));
    refresh().then(() => table.reveal());
  });
  const [title, byline] = [h("h1"), h("p", { class: "hint" })];
  const [sheet, tree] = [h("div", { class: "sheet" }), h("div")];
  const mechanics = h("input", {
    type: "checkbox",
    checked: localStorage.getItem("mechanics") !== "off",
  });
  mechanics.addEventListener("change", () => {
    localStorage.setItem("mechanics", mechanics.checked ? "on" : "off");
    refresh();
  });

  async function load() {
    if (signal.aborted) return;
    const asked = at;
    /** @type {BotRun} */
    const bot = await get(`${href}/autoplay`, signal);
    session = await get(href, signal);
    /** @type {[Story, Fortunes]} */
    const [story, fortunes] = await Promise.all([
      get(`${href}/story?format=json&mechanics=true&at=${asked ?? session.version}`, signal),
      get(`${href}/fortunes`, signal),
    ]);
    if (asked !== at) return;
    const readingTheEnd = table.element.getBoundingClientRect().top < innerHeight;
    const grew = pages.element.childElementCount;
    document.title = `${session.title} · Talefork`;
    title.textContent = session.title;
    byline.textContent = `${game.title} · seed ${session.seed}`;
    pages.show(story.paragraphs.filter(({ kind }) => mechanics.checked || kind !== "mechanics"));
    fill(sheet, ...drawSheet(story));
    family.items = family.items.map((member) => (member.id === session.id ? session : member));
    fill(tree, ...(family.items.length > 1 ? drawTree(family.items, session) : []));
    botIsPlaying = bot.status === "running" && !session.ending;
    table.show(session, botIsPlaying ? bot : { ...bot, status: "idle" }, at);
    line.show(fortunes, at ?? session.version, session.version);
    if (readingTheEnd && grew && botIsPlaying && !at)
      table.element.scrollIntoView({ block: "nearest", behavior: "smooth" });
    if (!following && !session.ending) {
      following = true;
      follow(href, () => session.version, refresh, signal).then(() => {
        following = false;
      });
    }
  }

  // A bot that is stopped from elsewhere leaves no event to hear of.
  const watch = setInterval(() => botIsPlaying && refresh(), SECONDS_BETWEEN_BOT_CHECKS * 1000);
  signal.addEventListener("abort", () => clearInterval(watch));

  await load();
  const heading = h("header", {}, title, byline, toolbar(href, mechanics, error), error.element);
  const credit = h("p", { class: "hint credit" }, game.credit);
  fill(
    view,
    h(
      "div",
      { class: "session" },
      h("div", { class: "leaf" }, heading, pages.element, table.element, credit),
      h("aside", { "aria-label": "The sheet", tabindex: 0 }, tree, sheet),
    ),
    line.element,
  );
  if (at || !session.ending) table.reveal();
  else scrollTo(0, 0);
}
