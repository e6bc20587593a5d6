// The key, and the token of each session that was shared with this browser.

import { namesKept } from "./kept.js";

export const keptKey = () => localStorage.getItem("key");

/** @param {string} key */
export const keepKey = (key) => localStorage.setItem("key", key);

/** @param {string} sessionId */
export const keptToken = (sessionId) => localStorage.getItem(`token:${sessionId}`);

/**
 * @param {string} sessionId
 * @param {string} token
 */
export const keepToken = (sessionId, token) => localStorage.setItem(`token:${sessionId}`, token);

/** @param {string} sessionId */
export const forgetToken = (sessionId) => localStorage.removeItem(`token:${sessionId}`);

export const sharedSessionIds = () => namesKept("token:").map((name) => name.split(":")[1]);

export function forgetSecrets() {
  localStorage.removeItem("key");
  sharedSessionIds().forEach(forgetToken);
}
