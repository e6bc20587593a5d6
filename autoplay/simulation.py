"""Playing a study's games through a server."""

import asyncio
from collections.abc import Callable

from autoplay.client import Client
from autoplay.policies import actor_name
from autoplay.study import Request, Row, Study, plan
from autoplay.tally import progress_bar
from autoplay.venue import Json

_AT_ONCE = 8


async def simulate_on_server(
    url: str, key: str | None, request: Request, at_once: int | None = None
) -> tuple[Study, list[Row]]:
    async with Client(url, key) as client:
        study = plan(request, await client.games())
        source = await client.post("/v1/imports", study.export) if study.export else None
        rows: list[Row] = []
        with progress_bar(study) as advance:
            for policy in study.policies:
                client.actor = actor_name(policy)
                rows += await _rows(client, study, source, policy, at_once or _AT_ONCE, advance)
    return study, rows


async def _rows(
    client: Client,
    study: Study,
    source: Json | None,
    policy: str,
    at_once: int,
    advance: Callable[[int], None],
) -> list[Row]:
    body: Json
    if source:
        path, body = f"{source['href']}/forks", {"at": study.at}
    else:
        path, body = f"{study.game['href']}/sessions", {"options": study.options}
    rows: dict[str, Row] = {}
    unplayed = iter(study.seeds)

    async def play_some() -> None:
        for seed in unplayed:
            session = await client.post(path, body | {"seed": seed})
            rows[seed] = await study.row(client, session, policy)
            advance(1)

    players = [asyncio.create_task(play_some()) for _ in range(min(at_once, study.games))]
    try:
        await asyncio.gather(*players)
    finally:
        for player in players:
            player.cancel()
    return [rows[seed] for seed in study.seeds]
