"""What a narrator knows and how it writes, for either game.

All that it knows comes from the log: it recognises its own phrases in earlier texts. So it can
pick up any session, after a restart, in a fork or from a person, with nothing stored.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import takewhile
from random import Random
from typing import ClassVar

from msgspec import Struct

from autoplay.client import Json
from autoplay.narrator.book import SLOT, Phrase, load_book, slots_in
from autoplay.narrator.cast import Person, draw_cast, people_named_in
from autoplay.narrator.shapes import Case, Line, Place, Situation, Standing, as_line

_SENTENCE_START = re.compile(r"(^|[.!?]”?\s+)“?$|[,:] “$")
_SPEECH_TAG = re.compile(r" (said|asked|called|whispered|murmured|offered|shouted|added)\b")
_KNOWN = 2


class Told(Struct):
    """What the story has said so far. `cues` are keys that play has called for and are untold."""

    standings: dict[str, Standing]
    appearances: Counter[str]
    phrases: set[str]
    keys: Counter[str]
    keys_here: set[str]
    cues: list[str]
    words: int = 0

    def copy(self) -> "Told":
        return Told(
            self.standings.copy(),
            self.appearances.copy(),
            self.phrases.copy(),
            self.keys.copy(),
            self.keys_here.copy(),
            self.cues.copy(),
            self.words,
        )

    def add(self, phrase: Phrase) -> None:
        kinds = {phrase.key, phrase.key.partition("/")[0]}
        self.phrases.add(phrase.line.text)
        self.keys.update(kinds)
        self.keys_here |= kinds
        self.standings |= phrase.line.makes
        self.appearances.update(slots_in(phrase.line.text))
        self.keys_here |= slots_in(phrase.line.text) & {"thing"}
        if phrase.key in self.cues:
            self.cues.remove(phrase.key)


class Narrator:
    game: ClassVar[str]

    def __init__(self) -> None:
        self.book = load_book(self.game)
        self.situation: Situation | None = None
        self.rolls = self.chapter = 0
        self.location = ""
        self.results: dict[str, str] = {}
        self._past = Told(
            dict.fromkeys(self.book.roles, "unmet"), Counter(), set(), Counter(), set(), []
        )
        self._adopted: set[str] = set()
        self._seen = 0

    # Reading the log.

    def catch_up(self, events: list[Json], state: Json, random: Random) -> None:
        """Take in the events since the last call, and begin a new text."""
        if not self._seen:
            self.seed: str = events[0]["data"]["seed"]
            self._seeds_case = Random(f"case:{self.seed}").choice(self.book.cases)
            self.cast = draw_cast(f"{self.game}:{self.seed}", self.book.roles)
        self.told = self._past
        for event in events[self._seen :]:
            if text := event["data"].get("text"):
                self._read(text, by_a_bot=event["actor"].startswith("bot:"))
            self.observe(event["type"], event["data"])
        self._seen, self.state, self.random = len(events), state, random
        self.told = self._past.copy()
        self._paragraphs: list[list[str]] = [[]]

    def observe(self, kind: str, data: Json) -> None:
        if (kind == "table_rolled" and data["use"] != "inspiration") or (
            kind == "result_overridden" and data["current"]
        ):
            self.results[data["table"]] = data["result"]
        elif kind == "table_rolled":
            self.told.cues.append(f"{data['table']}/{data['result']}")

    def begin_chapter(self) -> None:
        self.chapter += 1
        self.told.keys_here.clear()

    def note_roll(self, question: str | None) -> None:
        self.rolls += 1
        self.situation = self.book.by_question.get(question or "")

    def adopt(self, role: str, person: Person) -> None:
        """A name of the player's takes a role, unless the story has already cast it."""
        if self._is_met(role) or role in self._adopted:
            return
        spares = iter(draw_cast(f"{self.seed}:{person.name}", self.book.roles).values())
        for other in self.cast.keys() - {role}:
            while self.cast[other].name == person.name:
                self.cast[other] = next(spares)
        self.cast[role] = person
        self._adopted.add(role)

    def _read(self, text: str, by_a_bot: bool) -> None:
        self.told.words += len(text.split())
        for phrase in self.book.recognise(text):
            self.told.add(phrase)
        for person in people_named_in(text) if not by_a_bot else ():
            cast_already = {*self._adopted, *(r for r in self.book.roles if self._is_met(r))}
            free = [role for role in self.book.roles if role not in cast_already]
            if free and all(person.name not in self.cast[r].full.split() for r in cast_already):
                self.adopt(free[0], person)

    def _is_met(self, role: str) -> bool:
        return self.told.standings.get(role, "unmet") != "unmet"

    # Knowing the story.

    @property
    def case(self) -> Case:
        return self._seeds_case

    @property
    def place(self) -> Place:
        return self.book.places.get(self.location, self.book.places["elsewhere"])

    def title(self) -> str:
        return Random(f"title:{self.seed}").choice(self.case.titles)

    @property
    def clues_told(self) -> int:
        """How many have been told in order. A player may have quoted a later one."""
        return len(list(takewhile(self.told.phrases.__contains__, self.case.clues)))

    def has_told(self, key: str) -> bool:
        return self.told.keys[key] > 0

    def is_here(self, role: str) -> bool:
        return self.told.standings[role] == "here"

    def fits(self, name: str, situation: Situation) -> bool:
        """Whether something on the sheet bears on an attempt. What the data lacks fits nothing."""
        return situation.skill in self.book.fits.get(name.casefold(), ())

    def can_tell(self, templates: Iterable[str], needs: Mapping[str, Standing]) -> bool:
        """Everyone named is met, and stands as the phrase needs: `here`, unless it says."""
        standings = self.told.standings
        named = {role for text in templates for role in slots_in(text) if role in standings}
        return all(
            standings[role] != "unmet" and needs.get(role, "here") in ("any", standings[role])
            for role in named | needs.keys()
        )

    def open_situations(self, keys: Iterable[str]) -> list[Situation]:
        """Those that answer any of the keys and can be told here and now, in random order."""
        found = [
            situation
            for key in keys
            for situation in self.book.situations.get(key, ())
            if situation.place in (None, self.location)
            and situation.setup not in self.told.phrases
            and self.can_tell(situation.texts, situation.needs)
        ]
        self.random.shuffle(found)
        return found

    def any_situation(self, prefix: str) -> list[Situation]:
        """For a result in the player's own words, or a game so long that a key has run dry."""
        keys = [key for key in self.book.situations if key.startswith(prefix)]
        if not (found := self.open_situations(keys)):
            self.told.phrases -= {s.setup for key in keys for s in self.book.situations[key]}
            found = self.open_situations(keys)
        return found

    # Writing.

    def text(self) -> str:
        return "\n\n".join(" ".join(paragraph) for paragraph in self._paragraphs if paragraph)

    def paragraph(self) -> None:
        self._paragraphs.append([])

    def say(self, key: str, line: str | Line) -> bool:
        """Add a phrase to the paragraph, unless the story has used it."""
        line = as_line(line)
        if not line.text or line.text in self.told.phrases:
            return False
        prose = self.fill(line.text)
        self._paragraphs[-1].append(prose)
        self.told.add(Phrase(key, line))
        self.told.words += len(prose.split())
        return True

    def usable(self, key: str) -> list[Line]:
        lines = self.book.lines.get(key, ())
        fresh = (line for line in lines if line.text not in self.told.phrases)
        return [line for line in fresh if self.can_tell([line.text], line.needs)]

    def line(self, key: str) -> bool:
        """One of a key's lines, if any can be told."""
        lines = self.usable(key)
        return bool(lines) and self.say(key, self.random.choice(lines))

    def result(self, table: str) -> bool:
        """The table's latest result, once in a chapter."""
        untold = table in self.results and table not in self.told.keys_here
        return untold and self.line(f"{table}/{self.results[table]}")

    def names_only_the_known(self, line: Line) -> bool:
        named = slots_in(line.text) & self.told.standings.keys()
        return all(self.told.appearances[role] >= _KNOWN for role in named)

    def meet(self, role: str) -> bool:
        if self._is_met(role):
            return False
        self.paragraph()
        return self.from_case(f"meet/{role}", Line(text=self.case.meet[role], makes={role: "here"}))

    def from_case(self, key: str, line: str | Line) -> bool:
        """The plot's own phrases are always told, so first bring on anyone whom they name."""
        line = as_line(line)
        named = slots_in(line.text) - {key.removeprefix("meet/")}
        if [role for role in self.book.roles if role in named and self.meet(role)]:
            self.paragraph()
        return self.say(key, line)

    def keep_in_mind(self, role: str) -> bool:
        """A glimpse of someone whom the reader has seen only once."""
        if self.told.appearances[role] >= _KNOWN or not self.usable(f"glimpse/{role}"):
            return False
        self.paragraph()
        return self.line(f"glimpse/{role}")

    def fates(self) -> None:
        for role in self.book.roles:
            standing = self.told.standings[role]
            if standing == "here":
                self.say("fate", self.case.fates.get(role, ""))
            else:
                self.line(f"fate/{role}/{standing}")

    def arrive(self, waking: bool = False) -> bool:
        if "arrival" in self.told.keys_here:
            return False
        place = self.place
        fresh = [
            t for t in (place.wakings if waking else place.arrivals) if t not in self.told.phrases
        ]
        self.paragraph()
        return bool(fresh) and self.say("arrival", self.random.choice(fresh))

    def attempt(self, situation: Situation) -> None:
        self.paragraph()
        self.say("setup", situation.setup)
        self.say("attempt", situation.attempt)

    def fill(self, template: str) -> str:
        place = self.place
        scenery = Random(f"scenery:{self.chapter}:{self.seed}")
        values = {prop: scenery.choice(choices) for prop, choices in sorted(place.props.items())}
        for role, person in self.cast.items():
            values |= person.slots(role)
        values |= {"thing": self._thing(), "hero": self.hero_name()}

        def value(slot: re.Match[str]) -> str:
            filled = values[slot[1]]
            opens = _SENTENCE_START.search(template[: slot.start()])
            tags_speech = _SPEECH_TAG.match(template, slot.end()) and opens and "”" in opens[0]
            return filled[0].upper() + filled[1:] if opens and not tags_speech else filled

        return re.sub(r"\b([Tt]hey) was", r"\1 were", SLOT.sub(value, template))

    def _thing(self) -> str:
        """In full once in a chapter, and then by its last word, if that can stand alone."""
        words = self.case.thing.split()
        stands_alone = len(words[-1]) > 3 and "of" not in words
        return (
            f"the {words[-1]}"
            if stands_alone and "thing" in self.told.keys_here
            else self.case.thing
        )

    def hero_name(self) -> str:
        return self.cast["hero"].name
