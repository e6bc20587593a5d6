"""The built-in policies, and loading one of your own."""

import runpy
from collections.abc import Callable
from functools import cache
from pathlib import Path

from autoplay.catalog import policies_for
from autoplay.errors import CannotPlay
from autoplay.narrator.book import load_book
from autoplay.policies.at_random import RandomPolicy
from autoplay.policies.blank_slate import BlankSlatePlayer
from autoplay.policies.six_feet_under import SixFeetUnderPlayer
from autoplay.policies.temperaments import TEMPERAMENTS, Temperament
from autoplay.policy import Policy

_PLAYERS: dict[str, Callable[[Temperament], Policy]] = {
    "blank-slate": BlankSlatePlayer,
    "six-feet-under": SixFeetUnderPlayer,
}


def make_policy(name: str, game: str, files_allowed: bool = False) -> Policy:
    """A file is code to run, so only the command line may name one."""
    if files_allowed and ":" in name:
        return _from_file(name)()
    name = name.strip().lower()
    if name not in policies_for(game):
        known = ", ".join(policies_for(game))
        raise CannotPlay(f"There is no policy “{name}”; try {known}, or path/to/file.py:Name.")
    return RandomPolicy() if name == "random" else _PLAYERS[game](TEMPERAMENTS[name])


def warm_up(game: str) -> None:
    """Load a game's phrases ahead of need, while its server is still starting."""
    if game in _PLAYERS:
        load_book(game)


def actor_name(policy: str) -> str:
    return f"bot:{policy.rpartition(':')[2].strip().lower()}"[:100]


@cache
def _from_file(name: str) -> type[Policy]:
    path, _, class_name = name.rpartition(":")
    try:
        found = runpy.run_path(str(Path(path).expanduser())).get(class_name)
    except Exception as error:
        raise CannotPlay(f"Cannot load {path}: {type(error).__name__}: {error}") from error
    if not (isinstance(found, type) and issubclass(found, Policy)):
        raise CannotPlay(f"{path} has no subclass of autoplay.policy.Policy called “{class_name}”.")
    return found
