"""What a bot would send now. It sees what it would see over HTTP, and nothing is stored."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial

import msgspec

from autoplay.policy import View
from autoplay.runner import next_command
from autoplay.telling.shelf import shelf_with
from autoplay.venue import Json
from domain import referee
from domain.events import Record
from service import documents
from service.heavy.work import LIGHT_BYTES
from service.sessions.reading import Reader, SessionAt


class _OddsAt:
    def __init__(self, now: SessionAt) -> None:
        self._now = now

    async def odds(self, session: Json, roll: Json) -> Json:
        position = self._now.position
        command = msgspec.convert(roll, position.game.any_command)
        return _as_json(referee.odds(position, self._now.actions, command))


async def suggest(
    reader: Reader, now: SessionAt, policy: str, plots: str | None, plot: str | None
) -> Json:
    """`plots` is the folder of the server's own plots."""
    if now.full:  # It would refuse whatever a bot has to tell.
        view = _view(now, [])
        return view.defaults(view.primary)
    choose = partial(_choose, now, policy, plots, plot)
    if now.size > LIGHT_BYTES:
        return await reader.over_log_apart(now.row, partial(_on_a_loop_of_its_own, choose))
    return await choose(await reader.over_log(now.row, _as_shown))


async def _choose(
    now: SessionAt, policy: str, plots: str | None, plot: str | None, log: list[Json]
) -> Json:
    from autoplay.policies import make_policy  # Not worth every start's time.

    bot = make_policy(policy, now.row.game, shelf=shelf_with(plots), plot=plot)
    return await next_command(bot, _view(now, log))


def _on_a_loop_of_its_own(
    choose: Callable[[list[Json]], Coroutine[None, None, Json]], log: list[Record]
) -> Json:
    return asyncio.run(choose(_as_shown(log)))


def _view(now: SessionAt, log: list[Json]) -> View:
    session = documents.session(now.row, True, now.position, now.actions, now.full)
    return View(_OddsAt(now), _as_json(session), log)


def _as_shown(log: list[Record]) -> list[Json]:
    return msgspec.json.decode(msgspec.json.encode(documents.events(log)), type=list[Json])


def _as_json(document: object) -> Json:
    return msgspec.json.decode(msgspec.json.encode(document), type=Json)
