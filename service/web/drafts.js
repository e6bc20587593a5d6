// What a player has filled in and not sent, kept in this tab across looks back and reloads.

/**
 * Fills a form in as it was left. Narration follows the player from one action to another.
 * Gives a function that forgets the draft, for when it has been sent.
 * @param {HTMLFormElement} form
 * @param {Session} session
 * @param {Action} action
 */
export function keepDraft(form, session, action) {
  const place = `draft:${session.id}`;
  /** @type {Record<string, string | boolean>} */
  const draft = JSON.parse(sessionStorage.getItem(place) ?? "{}");
  /** @type {NodeListOf<HTMLInputElement>} */
  const inputs = form.querySelectorAll("input, select, textarea");
  for (const [index, input] of inputs.entries()) {
    const name = input.matches("textarea") ? "text" : `${session.version} ${action.type} ${index}`;
    const part = input.type === "checkbox" ? "checked" : "value";
    if (name in draft) Object.assign(input, { [part]: draft[name] });
    input.addEventListener("input", () => {
      draft[name] = input[part];
      sessionStorage.setItem(place, JSON.stringify(draft));
    });
  }
  return () => sessionStorage.removeItem(place);
}
