"""From the events that stand to headings and paragraphs."""

import re
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from domain import history
from domain.events import DiceEvent, Record, StoryNarrated
from domain.game import AnyGame
from domain.sheet import Ending, SheetSection
from service.store.session_row import SessionRow


class Die(Struct):
    """The face that came up, and the face that it counts as once penalties are paid."""

    rolled: int
    counts_as: int


class Paragraph(Struct):
    """A piece of the story. `seq` and `event_type` are those of the event that it tells."""

    seq: int
    event_type: str
    kind: Literal["heading", "fiction", "mechanics"]
    text: str
    rule: str | None = None
    dice: list[Die] = []


class Story(Struct):
    """The story up to event `version`, without what was undone. Every string is plain text."""

    title: str
    game: str
    game_title: str
    seed: str
    version: int
    ending: Ending | None
    paragraphs: list[Paragraph]
    sheet: list[SheetSection]
    credit: str


def tell(game: AnyGame, row: SessionRow, log: list[Record], mechanics: bool) -> Story:
    position = history.replay(game, log)
    paragraphs = [
        paragraph
        for record in history.standing(log)
        for paragraph in _paragraphs(record)
        if mechanics or paragraph.kind != "mechanics"
    ]
    return Story(
        title=row.title,
        game=game.id,
        game_title=game.title,
        seed=position.seed,
        version=position.seq,
        ending=game.ending(position.state),
        paragraphs=paragraphs,
        sheet=[section for section in game.sheet(position.state) if section.items],
        credit=game.notice,
    )


def _paragraphs(record: Record) -> Iterator[Paragraph]:
    event = record.event
    if heading := event.heading():
        yield Paragraph(record.seq, event.type, "heading", heading)
    for text in re.split(r"\n\s*\n", "\n".join((event.text or "").splitlines())):
        if text.strip():
            yield Paragraph(record.seq, event.type, "fiction", text.strip())
    if not isinstance(event, StoryNarrated):
        dice = (
            list(map(Die, event.dice, event.counted_dice())) if isinstance(event, DiceEvent) else []
        )
        yield Paragraph(
            record.seq, event.type, "mechanics", event.summary(), event.cited_rule(), dice
        )
