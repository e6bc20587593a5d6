"""A game's phrase files, merged, checked and indexed."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise

import msgspec
from msgspec import Struct

from autoplay.errors import CannotPlay
from autoplay.narrator.shapes import Line, PhraseFile, Situation, Skill, as_line

SLOT = re.compile(r"\{([^{}]*)\}")
PROPS = ("place", "exit", "cover", "prop", "light", "floor", "sound")
PERSON_PARTS = ("full", "they", "them", "their", "theirs", "themself")
ROLES = {
    "blank-slate": ("friend", "hunter", "patron", "broker"),
    "six-feet-under": ("partner", "client", "boss", "friend", "heavy"),
}
OUTCOMES = {
    "blank-slate": {"yes", "yes_but", "no_but", "no_and"},
    "six-feet-under": {"success", "partial", "miss"},
}


class Phrase(Struct, frozen=True):
    """A template, with the key that it is told for."""

    key: str
    line: Line


@lru_cache(maxsize=8192)
def slots_in(template: str) -> frozenset[str]:
    return frozenset(slot.partition(".")[0] for slot in SLOT.findall(template))


class Book:
    def __init__(self, game: str, sources: Iterable[tuple[str, str]]) -> None:
        self.roles = ROLES[game]
        self.lines: dict[str, list[Line]] = defaultdict(list)
        self.situations: dict[str, list[Situation]] = defaultdict(list)
        self.by_question: dict[str, Situation] = {}
        self.fits: dict[str, set[Skill]] = defaultdict(set)
        parts = [_read(game, name, source) for name, source in sources]
        self.places = {name: place for part in parts for name, place in part.places.items()}
        self.cases = [case for part in parts for case in part.cases]
        self.resources = {card.name: card for part in parts for card in part.resources}
        self._by_word_pair: dict[tuple[str, str], list[Phrase]] = defaultdict(list)
        for part in parts:
            self._add(part)

    def _add(self, part: PhraseFile) -> None:
        for key, lines in part.lines.items():
            self.lines[key] += map(as_line, lines)
        for name, skills in part.fits.items():
            self.fits[name.casefold()].update(skills)
        for situation in part.situations:
            self.situations[situation.answers].append(situation)
            self.by_question[situation.question] = situation
            for trait in filter(None, (situation.gain, situation.hurt)):
                self.fits[trait.casefold()].add(situation.skill)
        for phrase in phrases_of(part):
            self._by_word_pair[_word_pair(phrase.line.text)].append(phrase)

    def recognise(self, text: str) -> list[Phrase]:
        """The phrases that a text was made of, in order, whatever filled their slots."""
        found = []
        for pair in set(pairwise(text.split())):
            for phrase in self._by_word_pair.get(pair, ()):
                pieces = SLOT.split(phrase.line.text)[::2]
                if all(piece in text for piece in pieces):
                    found.append((text.index(max(pieces, key=len)), phrase.key, phrase))
        return [phrase for *_, phrase in sorted(found, key=lambda place: place[:2])]


def _word_pair(template: str) -> tuple[str, str]:
    """Two words in a row that no slot touches. A template must have them, to be recognised."""
    words = template.split()
    for pair in pairwise([*words[len(words) // 2 :], "{", *words]):
        if "{" not in pair[0] and "{" not in pair[1]:
            return pair
    raise ValueError(f"no two plain words in a row in: {template}")


def phrases_of(part: PhraseFile) -> Iterator[Phrase]:
    keyed: list[tuple[str, str | Line]] = []
    keyed += [(key, line) for key, lines in part.lines.items() for line in lines]
    for situation in part.situations:
        keyed += [("result", text) for text in situation.outcomes.values()]
        keyed += [("setup", situation.setup), ("attempt", situation.attempt)]
        keyed += [("recall", situation.recall), ("tie", situation.tie)]
    for place in part.places.values():
        keyed += [("arrival", text) for text in (*place.arrivals, *place.wakings)]
    for case in part.cases:
        keyed += [
            (f"meet/{role}", Line(text=t, makes={role: "here"})) for role, t in case.meet.items()
        ]
        keyed += [("clue", text) for text in case.clues]
        keyed += [("image", case.image), ("secret", case.secret), ("truth", case.truth)]
        for key, texts in (("ending", case.endings), ("echo", case.echoes), ("fate", case.fates)):
            keyed += [(key, text) for text in texts.values()]
    for card in part.resources:
        keyed += [("have", card.have), (f"lost/{card.name}", card.lose)]
        keyed += [("use", text) for text in card.uses]
    return (Phrase(key, as_line(line)) for key, line in keyed if line)


def _read(game: str, name: str, source: str) -> PhraseFile:
    roles = ROLES[game]
    slots = {*PROPS, "thing", "hero", *roles}
    slots |= {f"{role}.{part}" for role in roles for part in PERSON_PARTS}
    try:
        part = msgspec.convert(tomllib.loads(source), PhraseFile)
        for phrase in phrases_of(part):
            line = phrase.line
            unknown = {*SLOT.findall(line.text), *line.needs, *line.makes} - slots
            if unknown or not line.text.endswith((".", "!", "?", "”")):
                raise ValueError(f"{', '.join(unknown) or 'no full stop'} in: {line.text}")
        for situation in part.situations:
            if situation.outcomes.keys() != OUTCOMES[game]:
                raise ValueError(f"the wrong outcomes for: {situation.question}")
        for place_name, place in part.places.items():
            if place.props.keys() != set(PROPS) or not all(place.props.values()):
                raise ValueError(f"the wrong props for: {place_name}")
        for case in part.cases:
            if case.meet.keys() != set(roles):
                raise ValueError(f"not every role is met in: {case.titles[0]}")
    except (ValueError, msgspec.ValidationError) as error:
        raise CannotPlay(f"The phrase file {name} is not sound: {error}") from error
    return part


def sources_of(game: str) -> list[tuple[str, str]]:
    folder = files("autoplay.narrator") / "phrases" / game
    found = (file for file in folder.iterdir() if file.name.endswith(".toml"))
    return sorted((file.name, file.read_text(encoding="utf-8")) for file in found)


@cache
def load_book(game: str) -> Book:
    return Book(game, sources_of(game))
