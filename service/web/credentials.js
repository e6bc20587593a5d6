// The key, and any session's token, kept in this browser.

import { currentAddress } from "./address.js";
import { errorLine, h, labelled, openDialog } from "./dom.js";

export function secret() {
  const token = localStorage.getItem(`token:${currentAddress()?.id}`);
  return token ?? localStorage.getItem("key");
}

/**
 * @param {string} sessionId
 * @param {string} token
 */
export function keepToken(sessionId, token) {
  localStorage.setItem(`token:${sessionId}`, token);
}

/** @param {() => Promise<void>} tryIt Throws if the server does not take what is now kept. */
export function askForKey(tryIt) {
  const input = h("input", { type: "password", autocomplete: "off", pattern: "[ -~]*" });
  const error = errorLine();
  const onsubmit = error.guard(async () => {
    localStorage.removeItem(`token:${currentAddress()?.id}`);
    localStorage.setItem("key", input.value.trim());
    await tryIt();
    dialog.close();
  });
  const dialog = openDialog(
    "Your key",
    h("p", {}, "Paste a key or a session's token. Leave it empty to forget the one kept here."),
    h(
      "form",
      { onsubmit },
      labelled("Key or token", input),
      error.element,
      h("button", {}, "Use it"),
    ),
  );
}
