// The page's own URLs: #/game/session?at=12&compare=other&token=secret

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
