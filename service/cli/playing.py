"""`autoplay`, `simulate` and `mcp`: clients of the API, with a server of their own if need be."""

import asyncio
import sys
import tempfile
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Annotated, Literal

import typer

from service.cli.options import DatabaseOption, KeyOption, UrlOption, option
from service.errors import CannotStart
from service.private_server import private_server
from service.settings import default_database

_POLICY_HELP = "dramatic, cautious, bold, shrewd, random, or path/to/file.py:Name."
_WATCHING_PACE = 0.15
GameArgument = Annotated[
    str, typer.Argument(envvar="TALEFORK_GAME", help="A game's id, as blank-slate.")
]


def _server(url: str | None, database: str | None) -> AbstractContextManager[Callable[[], str]]:
    return nullcontext(lambda: url) if url else private_server(database or default_database())


def autoplay(
    game: GameArgument = "blank-slate",
    policy: Annotated[str | None, option("policy", _POLICY_HELP, show_default="dramatic")] = None,
    seed: Annotated[str | None, option("seed", "Fixes the dice and the bot.")] = None,
    url: UrlOption = None,
    key: KeyOption = None,
    database: DatabaseOption = None,
    pace: Annotated[
        float | None,
        option("pace", "Seconds between commands.", min=0, show_default="0.15; piped, 0"),
    ] = None,
    format: Annotated[
        Literal["text", "markdown", "json"], option("format", "json prints the final session.")
    ] = "text",
) -> None:
    """Let a bot play a whole game over HTTP, and print the story as it goes."""
    if pace is None:
        pace = _WATCHING_PACE if sys.stdout.isatty() and format == "text" else 0
    with _server(url, database) as address:
        from autoplay.policies import warm_up
        from autoplay.show import show_game

        warm_up(game)
        asyncio.run(show_game(address(), key, game, policy, seed, pace, format))


def simulate(
    game: GameArgument,
    games: Annotated[int, option("games", "Games for each policy.", min=1)] = 100,
    policy: Annotated[list[str] | None, option("policy", _POLICY_HELP, show_default="all")] = None,
    seed: Annotated[str, option("seed", "Game n has the seed SEED-n.")] = "simulate",
    url: UrlOption = None,
    key: KeyOption = None,
    database: Annotated[
        str | None, option("database", "Keep the games here.", show_default="thrown away")
    ] = None,
    format: Annotated[Literal["text", "json"], option("format", "How to report.")] = "text",
) -> None:
    """Play many games, then report endings and lengths by policy."""
    from autoplay.simulation import report_simulation

    with (
        tempfile.TemporaryDirectory(prefix="talefork-") as scratch,
        _server(url, database or f"sqlite:///{scratch}/simulation.db") as address,
    ):
        asyncio.run(report_simulation(address(), key, game, policy or [], games, seed, format))


def mcp(url: UrlOption = None, key: KeyOption = None, database: DatabaseOption = None) -> None:
    """Serve the games to a language-model agent, by MCP on standard input and output."""
    try:
        from autoplay.mcp_server import serve_stdio
    except ImportError as error:
        raise CannotStart("The MCP server needs the extra: install talefork[mcp].") from error
    with _server(url, database) as address:
        asyncio.run(serve_stdio(address(), key))
