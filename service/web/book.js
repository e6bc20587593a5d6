// The story, set like a book. What has not changed is left in place as it grows.

import { drawDice } from "./dice.js";
import { button, h, openDialog } from "./dom.js";

/** @param {Rule} rule */
function showRule(rule) {
  const ruling = rule.ruling && h("p", {}, h("em", {}, "Ruling: "), rule.ruling);
  openDialog(`${rule.id}: ${rule.title}`, h("p", {}, rule.text), ruling);
}

/**
 * @param {Rule[]} rules
 * @param {string | null} id
 */
export function ruleLink(rules, id) {
  const rule = rules.find((known) => known.id === id);
  return rule && button(rule.id, () => showRule(rule), { class: "rule", title: rule.title });
}

/**
 * @param {Rule[]} rules
 * @param {((seq: number) => void) | null} fork
 */
export function book(rules, fork) {
  const element = h("article", { class: "book", "aria-label": "The story" });
  /** @type {string[]} */
  let shown = [];

  /** @param {Paragraph} paragraph */
  function draw({ kind, text, seq, dice, rule }) {
    if (kind === "heading") return h("h2", {}, text);
    const label = "Fork from here";
    const forking =
      fork && button("", () => fork(seq), { class: "fork", title: label, "aria-label": label });
    if (kind === "fiction") return h("p", { class: kind, "data-seq": seq }, text, forking);
    const parts = [dice.length > 0 && drawDice(dice), text, " ", ruleLink(rules, rule), forking];
    return h("p", { class: kind, "data-seq": seq }, ...parts);
  }

  return {
    element,
    /** @param {Paragraph[]} paragraphs */
    show(paragraphs) {
      const wanted = paragraphs.map(({ seq, kind, text }) => `${seq} ${kind} ${text}`);
      let kept = 0;
      while (kept < shown.length && shown[kept] === wanted[kept]) kept++;
      for (const stale of [...element.children].slice(kept)) stale.remove();
      element.append(...paragraphs.slice(kept).map(draw));
      shown = wanted;
    },
  };
}
