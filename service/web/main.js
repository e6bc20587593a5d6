// Which view the address asks for, and the controls that every view shares.

import { addressOf, currentAddress } from "./address.js";
import { get, Refused } from "./api.js";
import { showComparison } from "./compare.js";
import { askForKey, keepToken } from "./credentials.js";
import { byId, fill, h } from "./dom.js";
import { showHome } from "./home.js";
import { showSession } from "./session.js";

let leaving = new AbortController();

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const address = currentAddress();
  const token = address?.query.get("token");
  if (address && token) {
    keepToken(address.id, token);
    address.query.delete("token");
    history.replaceState(null, "", addressOf(address, Object.fromEntries(address.query)));
  }
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const view = byId("view");
  try {
    /** @type {CallerSummary} */
    const caller = await get("/v1/caller", signal);
    byId("key").hidden = caller.auth === "none";
    const other = address?.query.get("compare");
    if (!address) await showHome(view, caller, signal);
    else if (other) await showComparison(view, address.href, other, signal);
    else await showSession(view, address, caller, signal);
  } catch (error) {
    if (signal.aborted) return;
    if (error instanceof Refused && error.problem.status === 401) byId("key").hidden = false;
    const reason = h("p", { role: "alert" }, /** @type {Error} */ (error).message);
    const home = h("a", { href: "#/" }, "Back to the games");
    fill(view, h("section", { class: "dead-end" }, h("h1", {}, "A dead end"), reason, home));
  }
}

function applyTheme() {
  document.documentElement.style.colorScheme = localStorage.getItem("theme") ?? "";
}

byId("theme").addEventListener("click", () => {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const now = localStorage.getItem("theme") ?? system;
  localStorage.setItem("theme", now === "dark" ? "light" : "dark");
  applyTheme();
});
byId("key").addEventListener("click", () =>
  askForKey(async () => {
    /** @type {CallerSummary} */
    const caller = await get("/v1/caller");
    if (caller.session_id) keepToken(caller.session_id, localStorage.getItem("key") ?? "");
    await route();
  }),
);
addEventListener("hashchange", route);
applyTheme();
route();
