// A control for each kind of field that an action can have. Nothing here knows a game.

import { h, labelled, select } from "./dom.js";

/** @typedef {{element: HTMLElement, value: () => unknown}} Control */

/**
 * @param {Extract<Field, {kind: "text"}>} field
 * @returns {Control}
 */
function text(field) {
  const isProse = field.name === "text";
  const input = h(isProse ? "textarea" : "input", {
    maxlength: field.max_length,
    placeholder: field.default,
  });
  if (field.if_omitted === "required" && !isProse) input.value = field.default ?? "";
  return { element: labelled(field.label, input), value: () => input.value };
}

/**
 * @param {Extract<Field, {kind: "choice"}>} field
 * @returns {Control}
 */
function choice(field) {
  const list = select(field.options.map(({ label }, index) => [String(index), label]));
  const wanted = JSON.stringify(field.default);
  list.selectedIndex = field.options.findIndex(({ value }) => JSON.stringify(value) === wanted);
  const own = h("input", {
    maxlength: 100,
    placeholder: "or your own",
    "aria-label": `${field.label}: your own`,
  });
  return {
    element: h("div", {}, labelled(field.label, list), field.write_in && own),
    value: () => own.value.trim() || field.options[list.selectedIndex]?.value,
  };
}

/**
 * @param {Extract<Field, {kind: "choices"}>} field
 * @returns {Control}
 */
function choices(field) {
  const boxes = field.options.map(({ value }) =>
    h("input", { type: "checkbox", checked: field.default?.includes(String(value)) }),
  );
  const ticks = field.options.map(({ label }, index) =>
    h("label", { class: "tick" }, boxes[index], label),
  );
  const placeholder = "or your own, with commas between";
  const own = h("input", { placeholder, "aria-label": `${field.label}: your own` });
  const steps = field.step > 1 ? `, in steps of ${field.step}` : "";
  const rolled = field.if_omitted === "rolled" ? ", or none to roll them" : "";
  const legend = h("legend", {}, `${field.label} (${field.min} to ${field.max}${steps}${rolled})`);
  return {
    element: h("fieldset", {}, legend, ...ticks, field.write_in && own),
    value() {
      const ticked = field.options
        .filter((_, index) => boxes[index].checked)
        .map(({ value }) => value);
      const all = [...ticked, ...own.value.split(",").filter((name) => name.trim())];
      return all.length ? all : null;
    },
  };
}

/**
 * @param {Extract<Field, {kind: "dice"}>} field
 * @returns {Control}
 */
function dice(field) {
  const faces = Array.from({ length: field.count }, (_, index) =>
    h("input", {
      type: "number",
      min: 1,
      max: field.sides,
      class: "face",
      "aria-label": `Die ${index + 1}`,
    }),
  );
  const legend = h(
    "legend",
    {},
    `${field.count}d${field.sides} for ${field.label}; empty, the server rolls`,
  );
  return {
    element: h("fieldset", {}, legend, ...faces),
    value() {
      const given = faces.filter((face) => face.value).map((face) => Number(face.value));
      return given.length ? given : null;
    },
  };
}

/**
 * @param {Field} field
 * @returns {Control}
 */
export function control(field) {
  switch (field.kind) {
    case "text":
      return text(field);
    case "choice":
      return choice(field);
    case "choices":
      return choices(field);
    case "dice":
      return dice(field);
    case "integer": {
      const input = h("input", {
        type: "number",
        min: field.min,
        max: field.max,
        value: field.default,
      });
      const element = labelled(`${field.label} (${field.min} to ${field.max})`, input);
      return { element, value: () => Number(input.value) };
    }
    case "boolean": {
      const box = h("input", { type: "checkbox", checked: field.default });
      return { element: h("label", { class: "tick" }, box, field.label), value: () => box.checked };
    }
  }
}
