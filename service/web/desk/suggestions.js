// A bot's move, put into the form for the player to change.

import { isWords, words } from "../browser/drafts.js";
import { button, h, hint } from "../controls/dom.js";
import { redrawn } from "../controls/redrawing.js";
import { storyteller } from "./bot.js";
import { actionOf } from "./fields.js";

/**
 * @typedef {object} Suggestion
 * @property {string} policy
 * @property {string} type
 * @property {number} after The move that it follows.
 * @property {{lore?: {id?: string, name?: string}[], metadata?: object}} carried
 * @property {import("../browser/drafts.js").Values} before The draft as the player had it.
 * @property {import("../browser/drafts.js").Values} filled The draft as it was filled in.
 */

/**
 * @param {import("../story/session.js").Table} table
 * @param {import("../controls/errors.js").ErrorLine} error
 * @param {{show: () => void, enter: (command: Record<string, any>) => void}} form
 */
export function suggestions({ api, game, draft, now }, error, form) {
  const note = h("div", { class: "suggested", role: "status" });
  const redraw = redrawn(note);
  /** @returns {Suggestion | null} */
  const kept = () => JSON.parse(draft.get("suggestion") ?? "null");
  const lastMove = () => now().lastMove?.seq ?? 0;

  /** @param {string} type */
  function valuesFor(type) {
    const names = draft.names().filter((name) => [type, "text"].includes(actionOf(name)));
    return Object.fromEntries(names.map((name) => [name, draft.get(name) ?? ""]));
  }

  /** Takes out what was filled in, but for whatever the player has changed since. */
  function withdraw() {
    const { filled = {}, before = {} } = kept() ?? {};
    const untouched = Object.keys(filled).filter((name) => draft.get(name) === filled[name]);
    const restored = Object.fromEntries(untouched.map((name) => [name, before[name]]));
    draft.set({ ...restored, suggestion: undefined });
  }

  /** @param {() => string} policyOf */
  const ask = (policyOf) =>
    error.guard(async () => {
      const [policy, after, path] = [policyOf(), lastMove(), `${now().session.href}/suggestions`];
      const { command } = await api.post(path, { policy }, { slow: true });
      if (after !== lastMove()) throw new Error("The story moved on meanwhile. Ask again.");
      withdraw();
      const { type, text, lore, metadata } = command;
      const before = valuesFor(type);
      const told = [draft.get(words("text")), text].filter(Boolean).join("\n\n");
      draft.set({ action: type, [words("text")]: told || undefined });
      form.enter(command);
      const filled = valuesFor(type);
      const carried = { lore, metadata };
      draft.set({ suggestion: JSON.stringify({ policy, type, after, carried, before, filled }) });
      form.show();
    });

  /** @param {Action} action */
  function current(action) {
    const suggestion = kept();
    return suggestion?.type === action.type && suggestion.after === lastMove() ? suggestion : null;
  }

  /** @param {Suggestion} suggestion */
  function describe({ policy, carried, filled }) {
    const known = now().present.lore;
    const names = (carried.lore ?? []).flatMap(
      ({ id, name }) => name ?? known.find((entry) => entry.id === id)?.name ?? [],
    );
    const what = Object.keys(filled).some(isWords) ? "Change what you like." : "It adds no words.";
    const lore = names.length ? ` It also notes in the lore: ${names.join(", ")}.` : "";
    const clear = () => {
      withdraw();
      draft.set({ action: undefined });
      form.show();
    };
    return [
      hint(`The ${policy} bot suggests this move. ${what}${lore}`),
      button("Take it out", clear, { class: "quiet" }),
    ];
  }

  const hasModel = game.policies.some(({ id }) => id === "model");
  return {
    note,
    buttons: [
      button(
        "Suggest",
        ask(() => storyteller(game, now().bot.policy)),
      ),
      hasModel &&
        button(
          "Ask the model",
          ask(() => "model"),
        ),
    ],
    /** A bot keeps its place in the plot only if these go with the move.
     * @param {Action} action
     */
    carried: (action) => current(action)?.carried,
    /** @param {Action} action */
    show(action) {
      const suggestion = current(action);
      redraw(suggestion, () => (suggestion ? describe(suggestion) : []));
    },
  };
}
