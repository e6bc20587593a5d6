// Saving a story, or the whole game, as a file.

import { button, h, hint, openDialog, row, tickBox } from "../controls/dom.js";
import { errorLine } from "../controls/errors.js";

/** @typedef {{at: number | null, mechanics: boolean}} OnShow */

/**
 * @param {import("../server/requests.js").Api} api
 * @param {string} path
 */
async function save(api, path) {
  const { headers, body } = await api.file(path);
  const name = headers.get("Content-Disposition")?.split("UTF-8''")[1] ?? "story";
  const link = h("a", { href: URL.createObjectURL(body), download: decodeURIComponent(name) });
  link.click();
  URL.revokeObjectURL(link.href);
}

/**
 * @param {import("../server/requests.js").Api} api
 * @param {SessionSummary} session
 * @param {OnShow} [onShow]
 */
export function offerDownloads(api, { href }, { at, mechanics } = { at: null, mechanics: false }) {
  const error = errorLine();
  const withMechanics = tickBox("With the dice and rules", { checked: mechanics });
  const stories = ["HTML", "Markdown", "Lonelog"].map((format) => {
    const query = () => `format=${format.toLowerCase()}&mechanics=${withMechanics.input.checked}`;
    const path = () => `${href}/story?${query()}${at ? `&at=${at}` : ""}`;
    return button(
      format,
      error.guard(() => save(api, path())),
    );
  });
  const whole = error.guard(() => save(api, `${href}/export`));
  openDialog(
    "Download",
    h(
      "div",
      { class: "stack" },
      h("h3", { class: "caption" }, at ? `The story up to event ${at}` : "The story"),
      row(...stories),
      withMechanics.element,
      h("h3", { class: "caption" }, "The whole game"),
      hint("An export has every event up to now. It can be imported here or on another server."),
      row(button("Export", whole)),
      error.element,
    ),
  );
}
