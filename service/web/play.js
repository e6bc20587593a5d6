// The prompt, and a form for whichever of the session's actions the player picks.

import { post, Refused } from "./api.js";
import { ruleLink } from "./book.js";
import { button, fill, h } from "./dom.js";
import { keepDraft } from "./drafts.js";
import { control } from "./fields.js";

/** @type {Field} */
const NARRATION = {
  kind: "text",
  name: "text",
  label: "Narration (optional)",
  max_length: 10000,
  default: null,
  if_omitted: "none",
};

/** @param {Odds} odds */
function drawOdds({ chances, expected }) {
  const bars = chances.map(({ label, value, fraction }) =>
    h(
      "label",
      { title: fraction },
      `${label} ${(100 * value).toFixed(1)}%`,
      h("progress", { value }),
    ),
  );
  const means = expected.map(({ label, value }) => `${label} ${value.toFixed(1)}`);
  return [...bars, h("p", { class: "hint" }, `On average: ${means.join(", ")}`)];
}

/**
 * @param {Session} session
 * @param {Action} action
 * @param {Rule[]} rules
 * @param {() => Promise<void>} moved
 */
function form(session, action, rules, moved) {
  const hasText = action.fields.some(({ name }) => name === "text");
  const parts = [...action.fields, ...(hasText ? [] : [NARRATION])].map((field) => {
    const error = h("p", { class: "error", role: "alert", id: `error-${field.name}` });
    return { field, error, ...control(field) };
  });
  const command = () => ({
    type: action.type,
    ...Object.fromEntries(parts.map(({ field, value }) => [field.name, value()])),
  });
  const otherError = h("p", { class: "error", role: "alert" });
  const submit = h("button", { class: "primary" }, action.label);
  const odds = h("div", { class: "odds", "aria-live": "polite" });

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    for (const error of element.querySelectorAll(".error")) error.textContent = "";
    for (const input of element.querySelectorAll("[aria-invalid]")) input.ariaInvalid = null;
    try {
      await post(`${session.href}/commands`, command(), { version: session.version });
      forgetDraft();
      await moved();
    } catch (error) {
      const name = error instanceof Refused && error.problem.field?.split(".")[0];
      const part = parts.find(({ field }) => field.name === name);
      (part?.error ?? otherError).textContent = /** @type {Error} */ (error).message;
      const input = part && [...part.element.querySelectorAll("input, select, textarea")].at(-1);
      input?.setAttribute("aria-invalid", "true");
      input?.setAttribute("aria-describedby", `error-${name}`);
      element.ariaBusy = null;
    }
  }

  let asked = 0;
  async function onchange() {
    const turn = ++asked;
    if (action.type !== "roll" || !element.checkValidity()) return fill(odds);
    const answer = await post(`${session.href}/odds`, command()).catch(() => null);
    return turn === asked && fill(odds, ...(answer ? drawOdds(answer) : []));
  }

  const element = h(
    "form",
    {
      onsubmit,
      onchange,
      novalidate: true,
      "aria-label": action.label,
      "data-version": session.version,
    },
    ...parts.map(({ field, element, error }) =>
      h("div", { class: `field ${field.kind}` }, element, error),
    ),
    action.type === "roll" && odds,
    h("div", { class: "row" }, submit, ruleLink(rules, action.rule)),
    otherError,
  );
  const forgetDraft = keepDraft(element, session, action);
  onchange();
  return element;
}

/**
 * @param {Session} session
 * @param {Rule[]} rules
 * @param {() => Promise<void>} moved
 */
export function drawPlay(session, rules, moved) {
  const slot = h("div");
  const tabs = session.actions.map((action, index) =>
    button(action.label, () => pick(index), { class: "tab" }),
  );
  /** @param {number} picked */
  function pick(picked) {
    for (const [index, tab] of tabs.entries()) tab.ariaPressed = String(index === picked);
    fill(slot, form(session, session.actions[picked], rules, moved));
  }
  pick(session.actions.findIndex(({ primary }) => primary));
  const list = h("div", { class: "tabs", role: "group", "aria-label": "What you can do" }, ...tabs);
  return [h("p", { class: "prompt" }, session.prompt), tabs.length > 1 && list, slot];
}
