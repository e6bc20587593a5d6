"""What a game provides to the referee."""

import tomllib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from importlib.resources import files
from operator import or_
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from domain.chance import Odds
from domain.commands import Command, EnterDice, Input, Narrate, Override, RollTable, command_type
from domain.events import SHARED_EVENTS, Event, Opening, TableUse
from domain.offers import Action
from domain.sheet import Ending, SheetSection
from domain.tables import Table

if TYPE_CHECKING:
    from domain.turn import Turn


class GameState(Struct, frozen=True, kw_only=True):
    phase: str


S = TypeVar("S", bound=GameState)
E = TypeVar("E", bound=Event)


class Result(Struct, frozen=True, cache_hash=True):
    """A table result of the present scene or Sequence that the player may override."""

    seq: int
    table: str
    title: str
    text: str
    use: TableUse


class Rule(Struct, frozen=True):
    """A numbered rule as it is played here. `ruling` settles what the printed game leaves open."""

    id: str
    title: str
    text: str
    ruling: str | None = None


class Evolver(dict[type[Event], Callable[[S, Any], S]]):
    """How each type of event changes the state. One that is not here changes nothing."""

    def on(self, kind: type[E]) -> Callable[[Callable[[S, E], S]], Callable[[S, E], S]]:
        def register(evolve: Callable[[S, E], S]) -> Callable[[S, E], S]:
            self[kind] = evolve
            return evolve

        return register


@dataclass(frozen=True)
class Move(Generic[S]):
    """A command's offer, and the one event that records what was chosen.

    `opens` has each type of event that `decide` can give, with what follows from it, if anything.
    """

    command: type[Command]
    phases: tuple[str, ...]
    rule: str
    offer: Callable[[S], Action | None]
    decide: Callable[[S, Any], Event]
    opens: Mapping[type[Event], Callable[["Turn[S]", Any], None] | None]


@dataclass(frozen=True, eq=False, kw_only=True)
class Game(Generic[S]):
    id: str
    title: str
    description: str
    credit: str
    url: str
    package: str
    rules_version: int
    tables: Mapping[str, Table]

    options: type[Input]
    settle_options: Callable[[Any], Input] = lambda options: options
    state: type[S]
    opening: type[Opening]
    events: tuple[type[Event], ...]
    roll: type[Command]

    begin: Callable[[Any], S]
    evolve: Evolver[S]
    set_up: Callable[["Turn[S]", Any], None]
    moves: tuple[Move[S], ...]
    between_rolls: tuple[str, ...]
    primary: Callable[[S], type[Command]]

    prompt: Callable[[S, Sequence[Result]], str]
    ending: Callable[[S], Ending | None]
    sheet: Callable[[S], list[SheetSection]]
    fortune_label: str
    fortune: Callable[[S], int]
    odds: Callable[[S, Any], Odds]
    faults: Callable[[S], Iterable[str]]

    @property
    def notice(self) -> str:
        return (
            f"{self.credit} ({self.url}). Talefork is unofficial; "
            "its licence covers its own code and prose, not the game."
        )

    @cached_property
    def commands(self) -> tuple[type[Command], ...]:
        return (*(move.command for move in self.moves), Narrate, RollTable, Override, EnterDice)

    @cached_property
    def any_command(self) -> Any:
        return reduce(or_, self.commands)

    @cached_property
    def event_types(self) -> dict[str, type[Event]]:
        return {kind.type: kind for kind in (*self.events, *SHARED_EVENTS)}

    @cached_property
    def move_by_type(self) -> dict[str, Move[S]]:
        return {command_type(move.command): move for move in self.moves}

    @cached_property
    def moves_by_phase(self) -> dict[str, list[Move[S]]]:
        phases = {phase for move in self.moves for phase in move.phases}
        return {phase: [move for move in self.moves if phase in move.phases] for phase in phases}

    @cached_property
    def consequences(self) -> Mapping[type[Event], Callable[["Turn[S]", Any], None]]:
        follow = {kind: then for move in self.moves for kind, then in move.opens.items() if then}
        return {self.opening: self.set_up, **follow}

    @cached_property
    def rulebook(self) -> list[Rule]:
        source = (files(self.package) / "rulebook.toml").read_text(encoding="utf-8")
        return msgspec.convert(tomllib.loads(source)["rules"], list[Rule])


AnyGame = Game[Any]
