"""Where two sessions part, and how they differ now."""

import msgspec
from msgspec import Struct

from domain import history
from domain.events import Record
from domain.registry import GAMES
from domain.sheet import Ending
from service import documents
from service.documents import EventDocument
from service.store.catalog import SessionRow


class DiffSide(Struct):
    """`next_event` is this session's first standing event that the other lacks, or null.

    `shared_up_to` is the `seq`, in this session, of the last event that the two share, or 0.
    """

    id: str
    title: str
    version: int
    ending: Ending | None
    next_event: EventDocument | None
    shared_up_to: int


class SheetDifference(Struct):
    """A line of the sheet that differs. It is null on a side that lacks it."""

    section: str
    label: str
    own: int | str | None
    other: int | str | None


class Diff(Struct):
    """Two sessions compared. Of the events that stand, their first `shared_events` are the same."""

    shared_events: int
    own: DiffSide
    other: DiffSide
    sheet: list[SheetDifference]


def compare(
    own: SessionRow, other: SessionRow, own_log: list[Record], other_log: list[Record]
) -> bytes:
    """A Diff, as JSON."""
    ours, theirs = _lines(own, own_log), _lines(other, other_log)
    own_log, other_log = history.standing(own_log), history.standing(other_log)
    pairs = enumerate(zip(own_log, other_log, strict=False))
    parted = (count for count, (ours, theirs) in pairs if ours.event != theirs.event)
    shared = next(parted, min(len(own_log), len(other_log)))
    sheet = [
        SheetDifference(*line, ours.get(line), theirs.get(line))
        for line in ours | theirs
        if ours.get(line) != theirs.get(line)
    ]
    sides = _side(own, own_log, shared), _side(other, other_log, shared)
    return msgspec.json.encode(Diff(shared, *sides, sheet))


def _side(row: SessionRow, standing: list[Record], shared: int) -> DiffSide:
    first = next(iter(documents.events(standing[shared : shared + 1])), None)
    last_shared = standing[shared - 1].seq if shared else 0
    return DiffSide(row.id, row.title, row.version, row.ending, first, last_shared)


def _lines(row: SessionRow, log: list[Record]) -> dict[tuple[str, str], int | str]:
    game = GAMES[row.game]
    sections = game.sheet(history.replay(game, log).state)
    return {(part.title, item.label): item.value for part in sections for item in part.items}
