"""Handing a session to a bot."""

from typing import Annotated, Any, Literal, cast

import msgspec
from msgspec import Meta, Struct

from autoplay.catalog import policies_for
from domain.commands import Input
from domain.game import AnyGame
from service.api.replies import Reply, reply
from service.api.routing import Call, Routes
from service.errors import Failure
from service.sessions.stored_types import Run, RunStatus

routes = Routes("Bots")
DEFAULT_PACE = 1.0
Pace = Annotated[float, Meta(ge=0, le=60, description="Seconds between commands. Left out, 1.")]


class BotRun(Struct):
    """The session's latest bot. `interrupted` says that someone else moved; `idle`, no bot yet."""

    status: RunStatus | Literal["idle"]
    policy: str | None
    pace: float | None
    from_version: int | None


class _NewRun(Input, frozen=True):
    policy: str | None = None
    pace: Pace | None = None


def _new_run(game: AnyGame) -> type[_NewRun]:
    policy: Any = Literal[tuple(policies_for(game.id))]
    fields: list[Any] = [("policy", policy | None, None)]
    about = {"__doc__": "Which built-in policy plays, and how fast."}
    shape = msgspec.defstruct(
        "NewBotRun", fields, bases=(_NewRun,), module=game.package, namespace=about, frozen=True
    )
    return cast("type[_NewRun]", shape)


def _shown(run: Run | None) -> Reply:
    if run is None:
        return reply(BotRun("idle", None, None, None))
    return reply(BotRun(run.status, run.policy, run.pace, run.from_version))


@routes.add(
    "session",
    "POST",
    "/autoplay",
    need="play",
    body=_new_run,
    headers=("If-Match", "Idempotency-Key"),
    status=202,
    answers=BotRun,
)
async def start_bot(call: Call[_NewRun]) -> Reply:
    """Let a bot play on from where the session stands. Anyone else's move stops it."""
    sender, row, recorder = call.sender(), call.row, call.services.recorder
    policy = call.body.policy or next(iter(policies_for(row.game)))
    pace = DEFAULT_PACE if call.body.pace is None else call.body.pace
    if (first := await recorder.receipt(sender.claim)) is None:
        sender.require_version(row.version)
        if row.ending:
            raise Failure("not_offered", "The game is over. Undo or fork it to play on.")
        if not await call.services.bots.start(sender, row, policy, pace):
            first = await recorder.receipt(sender.claim)
    return reply(BotRun("running", policy, pace, first.version if first else row.version), 202)


@routes.add("session", "GET", "/autoplay", answers=BotRun)
async def get_bot(call: Call) -> Reply:
    """See whether a bot is playing, or why it stopped."""
    return _shown(await call.services.bots.status(call.row))


@routes.add("session", "DELETE", "/autoplay", need="play", answers=BotRun)
async def stop_bot(call: Call) -> Reply:
    """Stop the bot. Once this has answered, it makes no further move."""
    return _shown(await call.services.bots.stop(call.row))
