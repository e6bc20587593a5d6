"""Measuring on a machine whose speed wanders: many short rounds, and ratios within each round."""

import os
from statistics import quantiles

ROUNDS = int(os.environ.get("ROUNDS", 21))
WARMING_UP = 2


def report(name, values, unit=""):
    low, middle, high = quantiles(values, method="inclusive")
    digits = 0 if middle > 100 else 2
    spread = f"({low:,.{digits}f} to {high:,.{digits}f})"
    print(f"  {name:<44}{middle:>10,.{digits}f} {unit} {spread}", flush=True)


async def interleaved(title, unit, contenders, ratios=()):
    """Runs each contender in turn, round after round, and gives each round's figures."""
    rounds = [
        {name: await run() for name, run in contenders.items()} for _ in range(WARMING_UP + ROUNDS)
    ][WARMING_UP:]
    print(f"\n{title}")
    for name in contenders:
        report(name, [figures[name] for figures in rounds], unit)
    for ours, theirs in ratios:
        report(f"{ours} / {theirs}", [figures[ours] / figures[theirs] for figures in rounds], "x")
    return rounds
