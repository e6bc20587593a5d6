// The public API, with retries for what may pass. A write keeps one idempotency key throughout.

import { secret } from "./credentials.js";
import { byId } from "./dom.js";

const PASSING = [429, 502, 503, 504];
const NEEDS_A_KEY = "This needs a key or a token that is in force. Choose “Key” to give one.";

export class Refused extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.status === 401 ? NEEDS_A_KEY : problem.detail);
    this.problem = problem;
  }
}

/** @param {number} seconds */
export function pause(seconds) {
  return new Promise((resume) => setTimeout(resume, seconds * 1000));
}

/**
 * @typedef {{method?: string, body?: BodyInit, version?: number, signal?: AbortSignal}} Details
 * @param {string} path
 * @param {Details} [details]
 */
export async function send(path, { method = "GET", body, version, signal } = {}) {
  const headers = new Headers();
  if (secret()) headers.set("Authorization", `Bearer ${secret()}`);
  if (version) headers.set("If-Match", `"${version}"`);
  if (body) {
    headers.set("Content-Type", "application/json");
    headers.set("Idempotency-Key", crypto.getRandomValues(new Uint32Array(4)).join("-"));
  }
  for (let tries = 1; ; tries++) {
    const answer = await fetch(path, { method, headers, body, signal }).catch(() => null);
    signal?.throwIfAborted();
    const passing = !answer || PASSING.includes(answer.status);
    const waiting = passing && (!body || tries < (answer?.status === 429 ? 3 : 30));
    byId("connection").textContent = waiting ? "Reconnecting…" : "";
    if (answer?.ok) return answer;
    if (!waiting) {
      throw answer ? new Refused(await answer.json()) : new Error("The server cannot be reached.");
    }
    await pause(Number(answer?.headers.get("Retry-After") ?? 1));
  }
}

/**
 * @param {string} path
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function get(path, signal) {
  return (await send(path, { signal })).json();
}

/**
 * @param {string} path
 * @param {object} content
 * @param {Details} [details]
 * @returns {Promise<any>}
 */
export async function post(path, content, details) {
  return (await send(path, { method: "POST", body: JSON.stringify(content), ...details })).json();
}

/** @param {string} path */
export async function download(path) {
  const answer = await send(path);
  const name = answer.headers.get("Content-Disposition")?.split("UTF-8''")[1] ?? "story";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await answer.blob());
  link.download = decodeURIComponent(name);
  link.click();
  URL.revokeObjectURL(link.href);
}

/**
 * Call `changed` whenever a session has new events, until its game ends. EventSource could not
 * send a key, and would give up at a 503, so this reads the stream itself.
 * @param {string} href
 * @param {() => number} seen The last event that the page has.
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export async function follow(href, seen, changed, signal) {
  while (!signal.aborted) {
    try {
      const answer = await send(`${href}/stream?after=${seen()}`, { signal });
      if (answer.status === 204 || !answer.body) return;
      const reader = answer.body.pipeThrough(new TextDecoderStream()).getReader();
      for (let read = await reader.read(); !read.done; read = await reader.read()) {
        if (!/^(retry)?:[^\n]*\n\n$/.test(read.value)) changed();
      }
    } catch (error) {
      if (error instanceof Refused) return changed();
    }
    await pause(0.5);
  }
}
