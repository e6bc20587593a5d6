// Changing only what has changed, so that focus, a selection and half-typed text stay put.

import { fill } from "./dom.js";

/**
 * Gives a function that fills `element` anew, unless it already shows what `key` stands for.
 * @param {Element} element
 */
export function redrawn(element) {
  let shown = "";
  /**
   * @param {unknown} key
   * @param {() => import("./dom.js").Child[]} draw
   */
  return (key, draw) => {
    const wanted = JSON.stringify([key]);
    if (wanted !== shown) fill(element, ...draw());
    shown = wanted;
  };
}

/**
 * Gives a function that makes `element` hold one child for each key, drawing only the new ones.
 * @param {Element} element
 */
export function keyedChildren(element) {
  /** @type {Map<string, Element>} */
  let shown = new Map();
  /** @param {[key: string, draw: () => Element][]} wanted */
  return (wanted) => {
    const next = new Map(wanted.map(([key, draw]) => [key, shown.get(key) ?? draw()]));
    for (const [key, child] of shown) if (!next.has(key)) child.remove();
    let place = element.firstElementChild;
    for (const child of next.values()) {
      if (child === place) place = child.nextElementSibling;
      else element.insertBefore(child, place);
    }
    shown = next;
  };
}
