"""Forks, undo, and a session as a whole: its family, its fortunes, its story and its export."""

import asyncio
import re
import unicodedata
from typing import Annotated, Any, Literal
from urllib.parse import quote

from msgspec import Meta, Struct
from msgspec.json import Decoder
from msgspec.structs import asdict

from domain import history
from domain.commands import Input
from domain.names import Name, tidy
from service.api import inputs
from service.api.replies import Reply, reply, text_reply
from service.api.routes.play import UNTITLED, Played, created, played
from service.api.routes.reading import AtQuery, Seq
from service.api.routing import IMPORT_BYTES, WRITE_HEADERS, Call, Routes
from service.documents import Session, SessionSummary
from service.sessions import transfer
from service.sessions.comparing import Diff, compare
from service.sessions.reading import crunch
from service.sessions.transfer import Export
from service.sessions.writing import fork_secret
from service.store import catalog
from service.story import page
from service.story.markdown import to_markdown
from service.story.telling import Story, tell

routes = Routes("Time travel")


class NewFork(Input, frozen=True, kw_only=True):
    """Where to fork. The fork has the parent's title unless it is given one."""

    at: Annotated[Seq, Meta(description="The last event that the fork shares with its parent.")]
    seed: Annotated[Name | None, Meta(description="New luck. Left out, the same dice.")] = None
    title: Name | None = None


class Fork(Session, omit_defaults=True):
    """A new fork. A caller with a play token gets a `token` for it."""

    token: str | None = None


class Undo(Input, frozen=True):
    """Undo takes no fields."""


class Tree(Struct):
    """A session's family, oldest first. Each member's `parent` gives the shape."""

    items: list[SessionSummary]


class Fortune(Struct):
    seq: int
    value: int


class Fortunes(Struct):
    """How the hero fares, by the measure in `label`: at event 1, and wherever it changes."""

    label: str
    items: list[Fortune]


class DiffQuery(Struct):
    other: Annotated[str, Meta(description="The id of another session of the same game.")]


class StoryQuery(AtQuery):
    format: Literal["markdown", "html", "json"] = "markdown"
    mechanics: Annotated[bool, Meta(description="Tell the rolls and sheet changes too.")] = False


@routes.add(
    "session",
    "POST",
    "/forks",
    need="fork",
    body=NewFork,
    headers=("If-Match", "Idempotency-Key"),
    status=201,
    answers=Fork,
)
async def fork_session(call: Call) -> Reply:
    """Fork at any event.

    In the middle of a command, the fork appends what that command still owed. The parent never
    changes.
    """
    body, parent = call.body, call.row
    title = tidy(body.title or "") or parent.title
    fork = await call.services.sessions.fork(
        call.sender(), parent, body.at, body.seed or None, title
    )
    token = fork_secret(call.caller, fork.row.id) if call.caller.token else None
    return created(Fork(**asdict(await call.session(fork)), token=token))


@routes.add(
    "session", "POST", "/undo", need="play", body=Undo, headers=WRITE_HEADERS, answers=Played
)
async def undo_command(call: Call) -> Reply:
    """Take back the last command that still stands, by appending an event that says so."""
    return await played(call, await call.services.sessions.undo(call.sender(), call.row))


@routes.add("session", "GET", "/tree", answers=Tree)
async def get_tree(call: Call) -> Reply:
    """List the forks that share this session's root, as far as the caller may read them."""
    family = await call.services.database.read(lambda c: catalog.family(c, call.row.root_id))
    return reply(
        Tree(await call.summaries([row for row in family if call.caller.may("read", row)]))
    )


@routes.add("session", "GET", "/diff", query=DiffQuery, answers=Diff)
async def get_diff(call: Call) -> Reply:
    """Find where two sessions part, and how their sheets and endings differ."""
    reader, sides = call.services.reader, list[Any]()
    for row in (call.row, await call.find(call.query.other, "read")):
        sides += [await reader.present(row), await reader.log(row)]
    return reply(compare(*sides))


@routes.add("session", "GET", "/fortunes", answers=Fortunes)
async def get_fortunes(call: Call) -> Reply:
    """Chart the hero's fortunes over the whole log."""
    game, log = call.game, await call.services.reader.log(call.row)

    def chart() -> list[Fortune]:
        points: list[Fortune] = []
        for position in history.walk(game, log):
            value = game.fortune(position.state)
            if not points or value != points[-1].value:
                points.append(Fortune(position.seq, value))
        return points

    return reply(Fortunes(game.fortune_label, await crunch(len(log), chart)))


@routes.add(
    "session",
    "GET",
    "/story",
    query=StoryQuery,
    answers={"text/markdown": str, "text/html": str, "application/json": Story},
)
async def get_story(call: Call) -> Reply:
    """Read the story so far, closed by the sheet and the game's credit."""
    query, row = call.query, call.row
    log = await call.services.reader.log(row, 0, query.at)

    def render() -> Reply:
        story = tell(call.game, row, log, query.mechanics)
        if query.format == "json":
            return reply(story, 200, _named(row.title, "story.json"))
        if query.format == "html":
            headers = _named(row.title, "html") | {"content-security-policy": page.POLICY}
            return text_reply(page.to_html(story), "text/html", headers)
        return text_reply(to_markdown(story), "text/markdown", _named(row.title, "md"))

    return await crunch(len(log), render)


@routes.add("session", "GET", "/export", answers=Export)
async def export_session(call: Call) -> Reply:
    """Export the whole game as one document that any Talefork can import."""
    row, log = call.row, await call.services.reader.log(call.row)
    headers = _named(row.title, "talefork.json", "attachment")
    return await crunch(len(log), lambda: reply(transfer.export(row, log), 200, headers))


@routes.add(
    "server",
    "POST",
    "/v1/imports",
    need="create",
    body=Export,
    max_body=IMPORT_BYTES,
    headers=("Idempotency-Key",),
    status=201,
    answers=Session,
)
async def import_session(call: Call) -> Reply:
    """Import an export as a new session with no parent.

    Every event is checked against the rules first. A refusal names the first one at fault.
    """

    def read() -> tuple[Export, bytes]:
        document = inputs.parse_json(call.body)
        transfer.require_known_format(document)
        return inputs.decode(document, Decoder(Export))

    async with call.services.importing:
        document, call.canonical_body = await asyncio.to_thread(read)
        position, records = await asyncio.to_thread(transfer.open_export, document)
    title = tidy(document.title) or UNTITLED
    snapshot = await call.services.sessions.adopt(call.sender(), title, position, records)
    return created(await call.session(snapshot))


def _named(title: str, ending: str, disposition: str = "inline") -> dict[str, str]:
    """A file name of the title's letters and digits alone, which is safe on any system."""
    stem = "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", title)))[:60] or "story"
    if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", stem, re.IGNORECASE):
        stem += "-story"
    plain = unicodedata.normalize("NFKD", stem)
    plain = re.sub(r"[^A-Za-z0-9-]", "", plain).strip("-") or "story"
    names = f"filename=\"{plain}.{ending}\"; filename*=UTF-8''{quote(stem)}.{ending}"
    return {"content-disposition": f"{disposition}; {names}"}
