// Building elements. Strings only ever become text nodes, so what a player typed stays text.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, unknown>} attributes A function under `onclick` and the like listens.
 * @param {Child[]} children
 */
function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (value !== false && value != null) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  return fill(element, ...children);
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return dress(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Record<string, unknown>} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
  return element;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} label
 * @param {(event: Event) => unknown} onclick
 * @param {Record<string, unknown>} [attributes]
 */
export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function labelled(label, control) {
  return h("label", { class: "labelled" }, h("span", {}, label), control);
}

/** @param {[value: string, label: string][]} options */
export function select(options) {
  return h("select", {}, ...options.map(([value, label]) => h("option", { value }, label)));
}

/** A place for an error, and a wrapper that shows there whatever a task throws. */
export function errorLine() {
  const element = h("p", { class: "error", role: "alert" });
  /** @param {() => Promise<unknown>} task */
  const guard =
    (task) =>
    async (/** @type {Event | null} */ event = null) => {
      event?.preventDefault();
      element.textContent = "";
      try {
        await task();
      } catch (error) {
        element.textContent = /** @type {Error} */ (error).message;
      }
    };
  return { element, guard };
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function openDialog(title, ...children) {
  const dialog = h("dialog", { "aria-label": title, onclose: () => dialog.remove() });
  const close = button("Close", () => dialog.close(), { class: "quiet" });
  fill(dialog, h("h2", {}, title), ...children, close);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {string} id An identifier such as `memory_lost`. */
export function spoken(id) {
  return id.replaceAll("_", " ");
}
