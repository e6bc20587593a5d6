// The page's own URLs: #/, #/library and #/game/session?at=12&compare=other&token=secret

/**
 * @param {{game: string, id: string}} session
 * @param {Record<string, string | number>} [query]
 */
export function addressOf(session, query = {}) {
  const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
  return `#/${session.game}/${session.id}${pairs.length ? `?${new URLSearchParams(pairs)}` : ""}`;
}

export function currentAddress() {
  const found = location.hash.match(/^#\/([\w-]+)\/(\w+)(?:\?(.*))?$/);
  if (!found) return null;
  const [, game, id, query] = found;
  const href = `/v1/games/${game}/sessions/${id}`;
  return { game, id, href, query: new URLSearchParams(query) };
}

/** @typedef {NonNullable<ReturnType<typeof currentAddress>>} Address */

/** Leaves the view at once, so that nothing more can be pressed in it.
 * @param {string} address It may be the present one, which is then opened afresh.
 */
export function go(address) {
  if (address !== location.hash) history.pushState(null, "", address);
  dispatchEvent(new HashChangeEvent("hashchange"));
}
