"""Where two sessions part, and how they differ now."""

from msgspec import Struct

from domain.events import Record
from domain.sheet import Ending
from service import documents
from service.documents import EventDocument
from service.sessions.reading import SessionAt


class DiffSide(Struct):
    """`next_event` is this session's first event that the other lacks, or null if it has none."""

    id: str
    title: str
    version: int
    ending: Ending | None
    next_event: EventDocument | None


class SheetDifference(Struct):
    """A line of the sheet that differs. It is null on a side that lacks it."""

    section: str
    label: str
    own: int | str | None
    other: int | str | None


class Diff(Struct):
    """Two sessions compared. Their first `shared_events` events are the same."""

    shared_events: int
    own: DiffSide
    other: DiffSide
    sheet: list[SheetDifference]


def compare(
    own: SessionAt, own_log: list[Record], other: SessionAt, other_log: list[Record]
) -> Diff:
    pairs = enumerate(zip(own_log, other_log, strict=False))
    parted = (count for count, (ours, theirs) in pairs if ours.event != theirs.event)
    shared = next(parted, min(len(own_log), len(other_log)))
    ours, theirs = _lines(own), _lines(other)
    sheet = [
        SheetDifference(*line, ours.get(line), theirs.get(line))
        for line in ours | theirs
        if ours.get(line) != theirs.get(line)
    ]
    return Diff(shared, _side(own, own_log[shared:]), _side(other, other_log[shared:]), sheet)


def _side(session: SessionAt, apart: list[Record]) -> DiffSide:
    row = session.row
    first = next(iter(documents.events(apart[:1])), None)
    return DiffSide(row.id, row.title, row.version, row.ending, first)


def _lines(session: SessionAt) -> dict[tuple[str, str], int | str]:
    sections = session.position.game.sheet(session.position.state)
    return {(part.title, item.label): item.value for part in sections for item in part.items}
