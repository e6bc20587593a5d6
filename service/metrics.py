"""Prometheus metrics. No label names a session, a key or a caller."""

import os
from collections.abc import Container
from functools import cache
from pathlib import Path

from prometheus_client import REGISTRY, CollectorRegistry, Counter, Gauge, Histogram, multiprocess
from prometheus_client.exposition import generate_latest

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"

_REQUESTS = Histogram(
    "talefork_request_seconds",
    "Time to answer a request.",
    ["operation", "status"],
    buckets=(0.001, 0.005, 0.025, 0.1, 0.5, 2.5),
)
EVENTS = Counter("talefork_events", "Events appended.")
COMMITS = Counter("talefork_commits", "Group commits.")
STREAMS = Gauge("talefork_streams", "Open streams.", multiprocess_mode="livesum")
BOTS = Gauge("talefork_bots", "Bots that this server is running.", multiprocess_mode="livesum")
TASKS = Gauge("talefork_tasks", "Tasks on the event loop.", multiprocess_mode="liveall")


@cache
def requests(operation: str, status: int) -> Histogram:
    return _REQUESTS.labels(operation, status)


def forget_all_but(living: Container[int | None]) -> None:
    """A dead worker's counts stay in the sums, but what it had open is open no more."""
    for file in Path(os.environ[SHARED_FOLDER]).glob("gauge_live*.db"):
        if (pid := int(file.stem.rpartition("_")[2])) not in living:
            multiprocess.mark_process_dead(pid)  # type: ignore[no-untyped-call]


def exposition() -> bytes:
    """With several workers, the sum of them all."""
    if SHARED_FOLDER not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
