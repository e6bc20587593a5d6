// Hearing that a session may have changed.

import { pause } from "./requests.js";

const SECONDS_BETWEEN_LOOKS = 3;

/**
 * Calls `changed` when a session has new events, and every few seconds besides: no stream tells of
 * a new title, a fork, a bot that has stopped, or anything after the ending. A hidden tab holds no
 * stream, since a browser has only six connections for a server. EventSource could not send a key.
 * @param {import("./requests.js").Api} api
 * @param {() => Session} seen
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export async function follow(api, seen, changed, signal) {
  let hiding = new AbortController();
  const look = () => document.hidden || changed();
  const timer = setInterval(look, SECONDS_BETWEEN_LOOKS * 1000);
  const onVisibility = () => (document.hidden ? hiding.abort() : changed());
  document.addEventListener("visibilitychange", onVisibility, { signal });
  signal.addEventListener("abort", () => clearInterval(timer));

  async function listen() {
    hiding = new AbortController();
    const answer = await fetch(`${seen().href}/stream?after=${seen().version}`, {
      headers: api.credentials,
      signal: AbortSignal.any([signal, hiding.signal]),
    });
    if (answer.status !== 200 || !answer.body) return;
    const reader = answer.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      if (!/^(retry)?:[^\n]*\n\n$/.test(read.value)) changed();
    }
  }

  while (!signal.aborted) {
    if (!document.hidden && !seen().ending) await listen().then(look, look);
    await pause(1);
  }
}
