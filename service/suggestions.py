"""What a bot would send now. It sees what it would see over HTTP, and nothing is stored."""

from functools import partial

import msgspec

from autoplay.policy import View
from autoplay.runner import next_command
from autoplay.telling.shelf import Shelf
from autoplay.venue import Json
from domain import referee
from service import documents
from service.sessions import answers
from service.sessions.reading import Reader, SessionAt

_PAGE = 1000


class _OddsAt:
    def __init__(self, now: SessionAt) -> None:
        self._now = now

    async def odds(self, session: Json, roll: Json) -> Json:
        position = self._now.position
        command = msgspec.convert(roll, position.game.any_command)
        return _as_json(referee.odds(position, self._now.actions, command))


async def suggest(
    reader: Reader, now: SessionAt, policy: str, shelf: Shelf, plot: str | None
) -> Json:
    from autoplay.policies import make_policy  # Not worth every start's time.

    row, log = now.row, list[Json]()
    session = _as_json(documents.session(row, True, now.position, now.actions, now.full))
    if now.full:  # It would refuse whatever a bot has to tell.
        view = View(_OddsAt(now), session, log)
        return view.defaults(view.primary)
    while len(log) < row.version:
        up_to = min(len(log) + _PAGE, row.version)
        page = await reader.over_log(row, partial(answers.event_page, None), len(log), up_to)
        log += msgspec.json.decode(page)["items"]
    bot = make_policy(policy, row.game, shelf=shelf, plot=plot)
    return await next_command(bot, View(_OddsAt(now), session, log))


def _as_json(document: object) -> Json:
    return msgspec.json.decode(msgspec.json.encode(document), type=Json)
