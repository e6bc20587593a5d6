"""The shapes of phrase data, as docs/phrases.md describes them."""

from typing import Literal

from msgspec import Struct

Skill = Literal["fight", "move", "sneak", "talk", "wits", "nerve", "craft", "notice"]
Standing = Literal["unmet", "here", "turned", "gone", "dead", "any"]


class Entry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A misspelt key in a data file is an error, not a phrase that is never told."""


class Line(Entry, frozen=True):
    text: str
    needs: dict[str, Standing] = {}
    makes: dict[str, Standing] = {}


def as_line(line: str | Line) -> Line:
    return Line(text=line) if isinstance(line, str) else line


class Situation(Entry, frozen=True):
    """A danger, the hero's attempt against it, and every way that the attempt can turn out."""

    answers: str
    setup: str
    question: str
    attempt: str
    skill: Skill
    outcomes: dict[str, str]
    bold: bool = False
    level: int = 1
    place: str | None = None
    needs: dict[str, Standing] = {}
    gain: str = ""
    hurt: str = ""
    strain: str = ""
    recall: str = ""
    trouble: str = ""
    tie: str = ""

    @property
    def texts(self) -> list[str]:
        parts = [self.setup, self.attempt, *self.outcomes.values(), self.recall, self.tie]
        return [part for part in parts if part]


class Place(Entry, frozen=True):
    props: dict[str, list[str]]
    arrivals: list[str]
    wakings: list[str] = []


class Case(Entry, frozen=True):
    """One plot: who wants what, what is hidden, and how it can end."""

    titles: list[str]
    thing: str
    wants: dict[str, str]
    meet: dict[str, str]
    image: str
    clues: list[str]
    truth: str
    endings: dict[str, str]
    echoes: dict[str, str]
    fates: dict[str, str]
    asks: list[str] = []
    secret: str = ""
    mcguffin: str = ""
    crime: str = ""

    @property
    def texts(self) -> list[str]:
        parts = [self.image, *self.meet.values(), *self.clues, self.truth, self.secret]
        parts += [*self.endings.values(), *self.echoes.values(), *self.fates.values()]
        return [part for part in parts if part]


class Resource(Entry, frozen=True):
    name: str
    entry: str
    skills: list[Skill]
    have: str
    uses: list[str]
    lose: str


class PhraseFile(Entry, frozen=True):
    lines: dict[str, list[str | Line]] = {}
    situations: list[Situation] = []
    places: dict[str, Place] = {}
    cases: list[Case] = []
    resources: list[Resource] = []
    fits: dict[str, list[Skill]] = {}
