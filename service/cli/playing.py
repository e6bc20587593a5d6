"""`autoplay`, `simulate` and `mcp`: bots and agents, with a server of their own if need be."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Annotated, Literal

import typer

from autoplay.model.chat import DEFAULT_TIMEOUT, set_up_model
from service.cli.model_flags import (
    ModelOption,
    ModelTimeoutOption,
    ModelTokensOption,
    ModelUrlOption,
)
from service.cli.options import DatabaseOption, KeyOption, UrlOption, option
from service.cli.plots import PlotOption, PlotsOption
from service.errors import CannotStart
from service.private_server import private_server
from service.settings import default_database

_POLICY_HELP = "dramatic, cautious, bold, shrewd, random, model, or path/to/file.py:Name."
_WATCHING_PACE = 0.15
GameArgument = Annotated[
    str, typer.Argument(envvar="TALEFORK_GAME", help="A game's id, as blank-slate.")
]
GameOptions = Annotated[
    list[str] | None,
    option("option", "One of the game's options, as reserve=5. Repeatable.", metavar="NAME=VALUE"),
]


def _server(url: str | None, database: str | None) -> AbstractContextManager[Callable[[], str]]:
    return nullcontext(lambda: url) if url else private_server(database or default_database())


def autoplay(
    game: GameArgument = "blank-slate",
    policy: Annotated[str | None, option("policy", _POLICY_HELP, show_default="dramatic")] = None,
    seed: Annotated[str | None, option("seed", "Fixes the dice and the bot.")] = None,
    plot: PlotOption = None,
    plots: PlotsOption = None,
    model_url: ModelUrlOption = None,
    model: ModelOption = None,
    model_max_tokens: ModelTokensOption = None,
    model_timeout: ModelTimeoutOption = DEFAULT_TIMEOUT,
    options: GameOptions = None,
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
        from autoplay.show import Showing, show_game

        showing = Showing(
            game=game,
            policy=policy,
            seed=seed,
            options=options or [],
            plot=plot,
            plots=plots,
            model=set_up_model(model_url, model, model_max_tokens, model_timeout),
            pace=pace,
            output=format,
        )
        asyncio.run(show_game(address(), key, showing))


def simulate(
    game: Annotated[
        str | None,
        typer.Argument(envvar="TALEFORK_GAME", help="A game's id. --from makes it needless."),
    ] = None,
    games: Annotated[int, option("games", "Games for each policy.", min=1)] = 100,
    policy: Annotated[list[str] | None, option("policy", _POLICY_HELP, show_default="all")] = None,
    seed: Annotated[str, option("seed", "Game n has the seed SEED-n.")] = "simulate",
    plot: PlotOption = None,
    plots: PlotsOption = None,
    model_url: ModelUrlOption = None,
    model: ModelOption = None,
    model_max_tokens: ModelTokensOption = None,
    model_timeout: ModelTimeoutOption = DEFAULT_TIMEOUT,
    options: GameOptions = None,
    export: Annotated[
        Path | None,
        option("from", "Play on from this export, with new dice.", metavar="FILE", readable=False),
    ] = None,
    at: Annotated[
        str | None,
        option("at", "The export's event to go on from.", metavar="N", show_default="its last"),
    ] = None,
    workers: Annotated[
        int | None,
        option("workers", "Games at once.", min=1, show_default="one a core; on a server, 8"),
    ] = None,
    url: UrlOption = None,
    key: KeyOption = None,
    database: Annotated[
        str | None,
        option("database", "Play through a server, which keeps the games here."),
    ] = None,
    format: Annotated[
        Literal["text", "json", "csv"], option("format", "csv has a row for each game.")
    ] = "text",
) -> None:
    """Play many games, then report endings and lengths by policy."""
    from autoplay.study import Request
    from autoplay.tally import report

    request = Request(
        game=game,
        games=games,
        seed=seed,
        policies=policy or [],
        options=options or [],
        export=export,
        at=at,
        plot=plot,
        plots=plots,
        model=set_up_model(model_url, model, model_max_tokens, model_timeout),
    )
    if url or database:
        from autoplay.simulation import simulate_on_server

        with _server(url, database) as address:
            study, rows = asyncio.run(simulate_on_server(address(), key, request, workers))
    else:
        from talefork._simulating import simulate_in_process

        study, rows = simulate_in_process(request, workers)
    report(study, rows, format)


def mcp(url: UrlOption = None, key: KeyOption = None, database: DatabaseOption = None) -> None:
    """Serve the games to a language-model agent, by MCP on standard input and output."""
    try:
        from autoplay.mcp_server import serve_stdio
    except ImportError as error:
        raise CannotStart("The MCP server needs the extra: install talefork[mcp].") from error
    with _server(url, database) as address:
        asyncio.run(serve_stdio(address(), key))
