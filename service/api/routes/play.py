"""Starting a session and playing it."""

from typing import Annotated, Any, cast

import msgspec
from msgspec import Meta, Struct

from domain import referee
from domain.chance import Odds
from domain.commands import Command, Input
from domain.dice import DiceMode
from domain.game import AnyGame
from domain.names import Name, tidy
from service import documents
from service.api.replies import Reply, reply
from service.api.routing import WRITE_HEADERS, AnyCall, Call, Routes, etag
from service.documents import EventDocument, Session
from service.sessions.stored_types import Visibility
from service.sessions.writing import UNTITLED, Written

routes = Routes("Play")


class Played(Struct):
    """The events that a write appended, and the session after them."""

    events: list[EventDocument]
    session: Session


class NewLabels(Input, frozen=True, kw_only=True):
    """New labels. What is left out stays as it is."""

    title: Name | None = None
    visibility: Visibility | None = None
    archived: bool | None = None


class _NewSession(Input, frozen=True, kw_only=True):
    seed: Annotated[Name | None, Meta(description="Fixes the dice. Left out, random.")] = None
    title: Name | None = None
    dice: Annotated[
        DiceMode | None,
        Meta(description="`manual` waits for real dice at rolls; `manual_all` at tables too."),
    ] = None
    visibility: Visibility | None = None
    options: Input | None = None


def _new_session(game: AnyGame) -> type[_NewSession]:
    options: Any = game.options | None
    shape = msgspec.defstruct(
        "NewSession",
        [("options", options, None)],
        bases=(_NewSession,),
        module=game.package,
        namespace={"__doc__": f"A new game of {game.title}."},
        frozen=True,
        kw_only=True,
    )
    return cast("type[_NewSession]", shape)


def any_command(game: AnyGame) -> type[Command]:
    return cast("type[Command]", game.any_command)


def roll_command(game: AnyGame) -> type[Command]:
    assert game.roll
    return game.roll


def created(session: Session) -> Reply:
    return reply(session, 201, etag(session.version) | {"location": session.href})


async def played(call: AnyCall, written: Written) -> Reply:
    session = await call.session(written.session)
    return reply(Played(documents.events(written.records), session), 200, etag(session.version))


@routes.add(
    "game",
    "POST",
    "/sessions",
    need="create",
    body=_new_session,
    headers=("Idempotency-Key", "Talefork-Actor"),
    status=201,
    answers=Session,
)
async def create_session(call: Call[_NewSession]) -> Reply:
    """Start a game."""
    body = call.body
    session = await call.services.recorder.start(
        call.sender(),
        call.game,
        seed=body.seed,
        dice=body.dice or "server",
        options=body.options or call.game.options(),
        title=tidy(body.title or "") or UNTITLED,
        visibility=body.visibility or "private",
    )
    return created(await call.session(session))


@routes.add(
    "session",
    "POST",
    "/commands",
    need="play",
    cached_row=True,
    body=any_command,
    headers=WRITE_HEADERS,
    answers=Played,
)
async def send_command(call: Call[Command]) -> Reply:
    """Make a move.

    The command must be among the session's `actions`, with each value inside its field's bounds.
    The answer comes once its events are durable.
    """
    return await played(call, await call.services.recorder.act(call.sender(), call.row, call.body))


@routes.add("session", "POST", "/odds", body=roll_command, answers=Odds)
async def get_odds(call: Call[Command]) -> Reply:
    """Work out the exact chances of a roll that could be made now. Nothing is stored."""
    now = await call.services.reader.present(call.row)
    return reply(referee.odds(now.position, now.actions, call.body))


@routes.add(
    "session", "PATCH", "", need="label", body=NewLabels, headers=("If-Match",), answers=Session
)
async def relabel_session(call: Call[NewLabels]) -> Reply:
    """Rename, publish or archive a session. These are not moves, so no event is added."""
    sender, row = call.sender(), call.row
    sender.require_version(row.version)
    given = msgspec.structs.asdict(call.body).items()
    labels = {name: value for name, value in given if value is not None}
    if "title" in labels:
        labels["title"] = tidy(labels["title"]) or UNTITLED
    if labels:
        changed = await call.services.recorder.relabel(sender, row, labels)
        row = await call.find(row.id, "label")
        if not changed:
            raise sender.stale(row.version)
    return reply(
        await call.session(await call.services.reader.present(row)), 200, etag(row.version)
    )
