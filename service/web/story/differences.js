// How two forks differ in their lore and on their sheets.

import { h, hint } from "../controls/dom.js";
import { dotted } from "../controls/wording.js";
import { statusOf } from "./lore-form.js";
import { isOfFate } from "./telling-apart.js";

/**
 * @param {string[]} names
 * @param {string[][]} lines
 */
function table(names, lines) {
  const heads = names.map((name) => h("th", { scope: "col", dir: "auto" }, name));
  const rows = lines.map(([label, ...values]) =>
    h("tr", {}, h("th", { scope: "row" }, label), ...values.map((value) => h("td", {}, value))),
  );
  const head = h("thead", {}, h("tr", {}, h("td"), ...heads));
  return rows.length > 0 && h("table", {}, head, h("tbody", {}, ...rows));
}

/**
 * @param {Diff["lore"]} found
 * @param {(entry: LoreEntry) => string} say
 */
const linesOf = (found, say) =>
  found.map(({ name, own, other }) => [
    name,
    ...[own, other].map((entry) => (entry ? say(entry) : "never comes up")),
  ]);

/**
 * @param {Diff} diff
 * @param {LoreEntry[]} lore That of the diff's own side.
 * @param {string[]} names
 */
export function drawDifferences(diff, lore, names) {
  /**
   * @param {string} title
   * @param {string} kind
   */
  function fates(title, kind) {
    const differing = diff.lore.filter((found) => found.kind === kind && isOfFate(found));
    const alike = lore
      .filter((entry) => entry.kind === kind && !differing.some(({ own }) => own?.id === entry.id))
      .map((entry) => `${entry.name} (${statusOf(entry)})`);
    return (
      differing.length + alike.length > 0 &&
      h(
        "section",
        { class: "fates" },
        h("h2", { class: "caption" }, title),
        table(names, linesOf(differing, statusOf)),
        alike.length > 0 && hint(`In both: ${alike.join(", ")}`),
      )
    );
  }

  /**
   * @param {string} title
   * @param {string[][]} lines
   */
  const folded = (title, lines) =>
    lines.length > 0 &&
    h("details", {}, h("summary", {}, `${title} (${lines.length})`), table(names, lines));

  const rest = diff.lore.filter(
    (found) => !isOfFate(found) || ["place", "thing"].includes(found.kind),
  );
  const inFull = (/** @type {LoreEntry} */ entry) =>
    dotted(statusOf(entry), entry.role, entry.pronouns, entry.note);
  const sheet = diff.sheet.map(({ section, label, own, other }) => [
    `${section}: ${label}`,
    ...[own, other].map((value) => String(value ?? "–")),
  ]);
  return [
    fates("Who lived", "person"),
    fates("What was settled", "thread"),
    folded("Other differences in the lore", linesOf(rest, inFull)),
    folded("Differences on the sheet", sheet),
  ];
}
