"""The notable events, each with what was tried or drawn and the passage that tells it."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from domain.events import ResultOverridden, TableRolled
from domain.recap import RecapItem, RecapSection, ToldMove, excerpt
from domain.six_feet_under.events import rolls, sequences


def recap(moves: Sequence[ToldMove]) -> RecapSection:
    """Every event that was noted, even one that the d66 list has since written over."""
    items: list[RecapItem] = []
    own_words = {
        record.event.result_seq: record.event.result
        for move in moves
        for record in move.records
        if type(record.event) is ResultOverridden
    }
    attempt, beat_untold = "", None
    for move in moves:
        first = move.records[0].event
        if type(first) is rolls.RollDeclared:
            attempt = _attempt(first.action or "", move.text)
        if any(type(record.event) is sequences.BeatAdvanced for record in move.records):
            beat_untold = None
        won = None
        for record in move.records:
            event = record.event
            if type(event) is rolls.CoreChallengeSettled:
                won = event.won
            elif type(event) is rolls.EventNoted:
                if won is not None:
                    detail, text = "won" if won else "lost", attempt or move.text
                else:
                    detail, text = ", ".join(_drawn(move, own_words)), move.text
                    if event is not first and not text:
                        beat_untold = len(items)
                items.append(RecapItem(record.seq, event.note, detail, excerpt(text)))
        if beat_untold is not None and move.text:
            items[beat_untold] = replace(items[beat_untold], text=excerpt(move.text))
            beat_untold = None
    return RecapSection("notable_events", "Notable events", items)


def _attempt(action: str, text: str) -> str:
    if not text or not action or action.rstrip(".").casefold() in text.casefold():
        return text or action
    return f"{action}{'.' * action[-1].isalnum()} {text}"


def _drawn(move: ToldMove, own_words: dict[int, str]) -> Iterator[str]:
    """What the charts gave the beat that this move opened."""
    for record in move.records:
        event = record.event
        if isinstance(event, sequences.BeatAdvanced | sequences.SequenceEnded):
            yield from event.picks.values()
        elif type(event) is TableRolled and event.for_rule == "S17":
            yield own_words.get(record.seq, event.result)
