"""What a player types: its limits, and when two names are the same name."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from typing import Annotated

from msgspec import Meta

NAME_LENGTH = 100
QUESTION_LENGTH = 500
TEXT_LENGTH = 10_000
NO_NUL = r"^[^\u0000]*$"
APOSTROPHES = "’‘ʼ‛′´`＇"
_STRAIGHT = str.maketrans(dict.fromkeys(APOSTROPHES, "'"))
_CONTROL = re.compile(r"[\x00-\x1f\x7f]")

Name = Annotated[str, Meta(max_length=NAME_LENGTH, pattern=NO_NUL)]
Question = Annotated[str, Meta(max_length=QUESTION_LENGTH, pattern=NO_NUL)]
Text = Annotated[str, Meta(max_length=TEXT_LENGTH, pattern=NO_NUL)]


def is_actor(name: str) -> bool:
    return 0 < len(name) <= NAME_LENGTH and not _CONTROL.search(name)


def tidy(name: str) -> str:
    """A name as it is shown: on one line, with no outer or doubled spaces."""
    return " ".join(name.split())


def clipped(text: str) -> str:
    """A table's entry as a name. It may be longer than a sheet or a command can hold."""
    return text if len(text) <= NAME_LENGTH else text[: NAME_LENGTH - 1].rstrip() + "…"


@lru_cache(maxsize=8192)
def spelling_key(name: str) -> str:
    """Equal for names that differ only in case, spacing or Unicode composition.

    A stored sheet may hold two names that differ only in an apostrophe. So this key, and not
    `name_key`, is the one for whatever a log is rerun or audited by.
    """
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", tidy(name)).casefold())


@lru_cache(maxsize=8192)
def name_key(name: str) -> str:
    """Equal for what a player would call the same name, whichever apostrophe they typed."""
    return spelling_key(name).translate(_STRAIGHT)


def find_name(name: str, names: Iterable[str]) -> str | None:
    """Of two that match, the one with the same apostrophes wins."""
    key = name_key(name)
    found = [known for known in names if name_key(known) == key]
    return min(found, key=lambda known: spelling_key(known) != spelling_key(name), default=None)


def respelled(name: str, names: Iterable[str]) -> str:
    """The known name that this one is but for an apostrophe, or else the name as it was typed."""
    known = find_name(name, names)
    return known if known and spelling_key(known) != spelling_key(name) else name


def numberings(name: str) -> Iterable[str]:
    """The name, then "name 2", "name 3" and so on, each within the length of a name."""
    yield name[:NAME_LENGTH].rstrip()
    for number in count(2):
        suffix = f" {number}"
        yield name[: NAME_LENGTH - len(suffix)].rstrip() + suffix


def unique_name(name: str, taken: Iterable[str]) -> str:
    keys = {spelling_key(known) for known in taken}
    return next(numbered for numbered in numberings(name) if spelling_key(numbered) not in keys)


@lru_cache(maxsize=16)
def name_faults(what: str, names: tuple[str, ...]) -> tuple[str, ...]:
    """How a list on a sheet breaks the rules for names. An audit asks again after every event."""
    if len(set(map(spelling_key, names))) < len(names):
        return (f"two {what} have the same name",)
    if any(not 0 < len(name) <= NAME_LENGTH or "\0" in name for name in names):
        return (f"one of the {what} has a name that is empty, too long or holds NUL",)
    return ()
