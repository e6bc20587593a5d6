"""`talefork simulate`: many games, then their endings and lengths by policy."""

import asyncio
import json
from collections import Counter
from collections.abc import Callable, Iterator
from math import sqrt
from statistics import NormalDist, fmean, stdev

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from autoplay.client import Client, Json
from autoplay.policies import actor_name, make_policy
from autoplay.runner import play
from autoplay.terminal_text import printable

_AT_ONCE = 8
_Z = NormalDist().inv_cdf(0.975)


def wilson(count: int, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval of a share, which holds at 0 and at 1 too."""
    centre = count + _Z**2 / 2
    spread = _Z * sqrt(count * (games - count) / games + _Z**2 / 4)
    return max(0, (centre - spread) / (games + _Z**2)), min(1, (centre + spread) / (games + _Z**2))


def _mean(values: list[int]) -> Json:
    mean = fmean(values)
    spread = _Z * stdev(values) / sqrt(len(values)) if len(values) > 1 else None
    interval = None if spread is None else [mean - spread, mean + spread]
    return {"mean": mean, "interval": interval, "min": min(values), "max": max(values)}


async def simulate(
    client: Client, game: Json, policy: str, seeds: list[str], played_one: Callable[[], None]
) -> Json:
    endings, event_types = Counter[str](), set[str]()
    lengths: list[tuple[int, int]] = []

    async def play_some(unplayed: Iterator[str]) -> None:
        log: list[Json] = []
        for seed in unplayed:
            log.clear()
            bot = make_policy(policy, game["id"], files_allowed=True)
            session = await client.post(f"{game['href']}/sessions", {"seed": seed})
            session = await play(client, session, bot, watcher=lambda _, events: log.extend(events))
            endings[session["ending"]["kind"] if session["ending"] else "unfinished"] += 1
            lengths.append((log[-1]["command"], len(log)))
            event_types.update(event["type"] for event in log)
            played_one()

    unplayed = iter(seeds)
    players = [asyncio.create_task(play_some(unplayed)) for _ in range(_AT_ONCE)]
    try:
        await asyncio.gather(*players)
    finally:
        for player in players:
            player.cancel()
    return {
        "policy": policy,
        "games": len(seeds),
        "endings": {
            kind: {"count": n, "share": n / len(seeds), "interval": wilson(n, len(seeds))}
            for kind, n in sorted(endings.items())
        },
        "commands": _mean([commands for commands, _ in lengths]),
        "events": _mean([events for _, events in lengths]),
        "event_types": sorted(event_types),
    }


def _table(title: str, results: list[Json]) -> Table:
    table = Table("Policy", "Endings", "Commands", "Events", title=title, show_lines=True)
    table.caption = "In brackets: 95% confidence intervals."
    for result in results:
        endings = [
            "{} {:.1%} ({:.1%} to {:.1%})".format(kind, ending["share"], *ending["interval"])
            for kind, ending in result["endings"].items()
        ]
        lengths = [
            f"{length['mean']:.0f}"
            + (" ({:.0f} to {:.0f})".format(*length["interval"]) if length["interval"] else "")
            for length in (result["commands"], result["events"])
        ]
        table.add_row(
            *(Text(printable(c)) for c in (result["policy"], "\n".join(endings), *lengths))
        )
    return table


async def report_simulation(
    url: str,
    key: str | None,
    game_name: str,
    policies: list[str],
    games: int,
    seed: str,
    output: str,
) -> None:
    seeds = [f"{printable(seed)}-{number}" for number in range(1, games + 1)]
    results = []
    async with Client(url, key) as client:
        game = await client.game(game_name)
        policies = policies or [policy["id"] for policy in game["policies"]]
        for policy in policies:
            make_policy(policy, game["id"], files_allowed=True)
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
            bar = progress.add_task("Playing", total=games * len(policies))
            for policy in policies:
                client.actor = actor_name(policy)
                results.append(
                    await simulate(client, game, policy, seeds, lambda: progress.advance(bar))
                )
    if output == "json":
        print(json.dumps({"game": game["id"], "seed": seed, "policies": results}, indent=2))
    else:
        Console().print(_table(f"{game['title']}: {games} games a policy", results))
