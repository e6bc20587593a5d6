"""The people of a story: drawn from its seed, or taken from what a player has already written."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from random import Random

import msgspec
from msgspec import Struct

_PRONOUNS = {
    "she": ("she", "her", "her", "hers", "herself"),
    "he": ("he", "him", "his", "his", "himself"),
    "they": ("they", "them", "their", "theirs", "themself"),
}
_ON_FIRST_NAME_TERMS = ("friend", "partner", "client", "broker")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*|[.!?:,;\n“\"]")
_TITLE = re.compile(r"\b(Mrs?|Ms|Dr|Prof)\.")
_BEFORE_A_PLACE = {"in", "at", "on", "the", "near", "into", "through", "across", "of"}
_AFTER_A_PERSON = {"said", "says", "asked", "asks", "told", "tells", "whispers", "whispered"}
_SENTENCE_ENDS = set('.!?:\n“"')


class Names(Struct, frozen=True):
    she: list[str]
    he: list[str]
    surnames: list[str]
    not_names: str


class Person(Struct, frozen=True):
    name: str
    full: str
    pronoun: str

    def slots(self, role: str) -> dict[str, str]:
        forms = zip(
            ("they", "them", "their", "theirs", "themself"), _PRONOUNS[self.pronoun], strict=True
        )
        return {role: self.name, f"{role}.full": self.full} | {f"{role}.{k}": v for k, v in forms}


@cache
def _names() -> Names:
    source = files("autoplay.narrator") / "phrases" / "names.toml"
    return msgspec.convert(tomllib.loads(source.read_text(encoding="utf-8")), Names)


def draw_cast(seed: str, roles: Sequence[str]) -> dict[str, Person]:
    """The roles and the hero. No two are called by names with one initial."""
    random, names = Random(f"cast:{seed}"), _names()
    cast: dict[str, Person] = {}
    while len(cast) <= len(roles):
        role, pronoun = (*roles, "hero")[len(cast)], random.choice(("she", "he"))
        given, surname = random.choice(getattr(names, pronoun)), random.choice(names.surnames)
        name = given if role in _ON_FIRST_NAME_TERMS else surname
        taken = {
            word for person in cast.values() for word in (person.name[0], *person.full.split())
        }
        if not {name[0], given, surname} & taken:
            cast[role] = Person(name, f"{given} {surname}", pronoun)
    return cast


def _may_be_a_name(word: str, common: set[str]) -> bool:
    return word[0].isupper() and not word.isupper() and word.lower() not in common


def people_named_in(text: str) -> Iterator[Person]:
    """Capitalised words that read as people. A pronoun is taken from the name, or what follows."""
    names, words = _names(), _WORD.findall(_TITLE.sub(r"\1", text))
    common, index = set(names.not_names.split()), 0
    while index < len(words):
        end = index
        while end < len(words) and _may_be_a_name(words[end], common):
            end += 1
        run, before = words[index:end], words[index - 1].lower() if index else "."
        after, index = [word.lower() for word in words[end : end + 25]], max(end, index + 1)
        if not run or before in _BEFORE_A_PLACE:
            continue
        listed = "she" if run[0] in names.she else "he" if run[0] in names.he else None
        if before in _SENTENCE_ENDS and not listed and not _AFTER_A_PERSON & set(after[:1]):
            if len(run) < 2:
                continue
            run = run[1:]
        used = (p for word in after for p in ("she", "he") if word in _PRONOUNS[p])
        yield Person(run[0], " ".join(run[:3]), listed or next(used, "they"))
