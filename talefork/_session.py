"""A playthrough with a title and an id, which answers in the API's documents."""

import secrets
from collections.abc import Sequence
from typing import Annotated, Any, Self

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from autoplay.venue import Json
from domain.commands import Input
from domain.dice import DiceMode
from domain.editing import Amendment, LoreEdit
from domain.events import Record
from domain.names import Name, tidy
from domain.playthrough import Playthrough
from domain.registry import GAMES
from service import clock, documents
from service.api import inputs
from service.errors import Failure
from service.sessions import answers, starting, transfer
from service.sessions.answers import StoryFormat
from service.store.session_row import SessionRow
from talefork._requests import as_body, read, shown

_UNTITLED = "Untitled"


class _NewFork(Input, frozen=True, kw_only=True):
    at: Annotated[int, Meta(ge=1, le=2**31 - 1)] | None = None
    seed: Name | None = None
    title: Name | None = None


class _StoryQuery(Input, frozen=True, kw_only=True):
    format: StoryFormat
    mechanics: bool


class LocalSession:
    """Each method is a route of the API. It raises `Refusal` or `Failure` where the route would."""

    def __init__(self, playthrough: Playthrough, title: str | None) -> None:
        self.playthrough = playthrough
        position, session_id, now = playthrough.position, clock.new_id(), clock.now()
        self._row = SessionRow(
            id=session_id,
            game=position.game.id,
            seed=position.seed,
            dice=position.dice,
            owner=None,
            root_id=session_id,
            parent_id=None,
            fork_at=0,
            created=now,
            title=tidy(title or "") or _UNTITLED,
            visibility="private",
            archived=False,
            version=position.seq,
            updated=now,
            ending=None,
        )

    @classmethod
    def start(cls, game_id: str, body: Json, actor: str = "player") -> Self:
        if (game := GAMES.get(game_id)) is None:
            raise Failure("not_found", f"There is no game “{game_id}”; try {', '.join(GAMES)}.")
        wanted = read(body, starting.with_options_of(game, starting.NewGame))
        brought = starting.brought_by(game, wanted)
        starting.require_known(game, brought, None)
        seed = wanted.seed or secrets.token_hex(6)
        dice: DiceMode = wanted.dice or "server"
        playthrough = Playthrough.start(
            game, seed, dice, wanted.options, actor, clock.now(), brought
        )
        return cls(playthrough, wanted.title)

    @classmethod
    def load(cls, export: Json | str | bytes) -> Self:
        if isinstance(export, str):
            export = export.encode(errors="surrogatepass")
        parsed = inputs.parse_json(export if isinstance(export, bytes) else as_body(export))
        transfer.require_known_format(parsed)
        document = read(parsed, transfer.Export)
        return cls(Playthrough(*transfer.open_export(document)), document.title)

    def fork(self, body: Json) -> Self:
        wanted, version = read(body, _NewFork), self.playthrough.position.seq
        at = wanted.at or version
        if at > version:
            detail = f"`at` is {at}, but the session's events run from 1 to {version}."
            raise Failure("no_such_event", detail, field="at")
        playthrough = self.playthrough.fork(at, wanted.seed or None, clock.now())
        fork = type(self)(playthrough, tidy(wanted.title or "") or self._row.title)
        fork._row = replace(
            fork._row, root_id=self._row.root_id, parent_id=self._row.id, fork_at=at
        )
        return fork

    @property
    def row(self) -> SessionRow:
        position = self.playthrough.position
        return replace(
            self._row,
            seed=position.seed,
            version=position.seq,
            updated=self.playthrough.log[-1].time,
            ending=position.game.ending(position.state),
        )

    def document(self) -> Json:
        now = self.playthrough
        session: Json = shown(documents.session(self.row, False, now.position, now.actions, False))
        return session

    def events(self, up_to: int | None = None, after: int = 0) -> list[Json]:
        return _shown_events(self.playthrough.log[after:up_to])

    def play(self, command: Json, actor: str = "player") -> list[Json]:
        typed = read(command, self.playthrough.game.any_command)
        return _shown_events(self.playthrough.play(typed, actor, clock.now()))

    def undo(self) -> list[Json]:
        return _shown_events(self.playthrough.undo(time=clock.now()))

    def change_lore(self, body: Json) -> list[Json]:
        changes = read(body, LoreEdit).changes
        return _shown_events(self.playthrough.change_lore(changes, time=clock.now()))

    def amend(self, body: Json) -> list[Json]:
        wanted = read(body, Amendment)
        return _shown_events(self.playthrough.amend(wanted.seq, wanted.text, time=clock.now()))

    def odds(self, roll: Json) -> Json:
        game = self.playthrough.game
        if game.roll is None:
            raise Failure("not_found", f"{game.title} has no odds.")
        odds: Json = shown(self.playthrough.odds(read(roll, game.roll)))
        return odds

    def rename(self, title: str) -> None:
        self._row = replace(self._row, title=tidy(read(title, Name)) or _UNTITLED)

    def story(self, query: Json) -> Any:
        wanted, now = read(query, _StoryQuery), self.playthrough
        story = answers.story(self.row, wanted.format, wanted.mechanics, now.log)
        return msgspec.json.decode(story) if wanted.format == "json" else story.decode()

    def export(self) -> Json:
        export: Json = shown(transfer.export(self.row, self.playthrough.log))
        return export


def _shown_events(records: Sequence[Record]) -> list[Json]:
    events: list[Json] = shown(documents.events(records))
    return events
