"""Checking a log that came from elsewhere, or that may have been damaged."""

from collections.abc import Sequence

from domain import lorekeeping, referee
from domain.checking import Refusal
from domain.events import (
    CommandUndone,
    Edit,
    Event,
    LoreChanged,
    Record,
    ResultOverridden,
    StoryNarrated,
    TableRequested,
    TextAmended,
)
from domain.game import AnyGame
from domain.history import noting_dice_awaited, walk
from domain.move_runner import MoveRunner, OutOfStep
from domain.position import Position

# What a game's code raises when it is handed an event that could not have happened.
_IMPOSSIBLE = (LookupError, ValueError, StopIteration, AssertionError, TypeError, AttributeError)


class BrokenLog(Exception):
    def __init__(self, seq: int, fault: str) -> None:
        super().__init__(f"Event {seq}: {fault}.")
        self.seq = seq


def audit(game: AnyGame, log: Sequence[Record]) -> Position:
    """The position at the end of a sound log. Raises BrokenLog at the first event that is not."""
    _check_order(game, log)
    positions = walk(game, log)
    position: Position | None = None
    for record in log:
        try:
            if position is not None:
                _check_step(position, record)
            state = position.state if position else None
            position = next(positions)
            if position.state is not state:
                for fault in game.faults(position.state):
                    raise BrokenLog(record.seq, fault)
        except _IMPOSSIBLE as error:
            fault = f"`{record.event.type}` cannot happen at that point of the game"
            raise BrokenLog(record.seq, fault) from error
    assert position is not None
    try:
        _check_move(position, may_wait=True)
        position = noting_dice_awaited(position)
        offered = referee.actions(position)
        referee.prompt(position)
    except _IMPOSSIBLE as error:
        raise BrokenLog(position.seq, "the game cannot go on from there") from error
    if not game.ending(position.state) and not (offered and offered[0].primary):
        raise BrokenLog(position.seq, "the game cannot go on from there")
    return position


def _check_order(game: AnyGame, log: Sequence[Record]) -> None:
    """Seqs and commands count up with no gap, and each undo takes back the last command."""
    opening = log[0].event if log else None
    if not isinstance(opening, game.opening) or opening.game != game.id or log[0].command != 0:
        raise BrokenLog(1, f"a log must open with `session_started` of {game.id}, as command 0")
    if opening.lore or opening.metadata is not None:
        raise BrokenLog(1, "the start holds no `lore` or `metadata`")
    if opening.rules_version > game.rules_version:
        raise BrokenLog(1, f"rules version {opening.rules_version} needs a newer Talefork")
    undoable: list[CommandUndone] = []
    standing: dict[int, None] = {}
    command = 0
    for seq, record in enumerate(log, 1):
        event = record.event
        if record.seq != seq:
            raise BrokenLog(seq, f"it is missing or out of place; event {record.seq} stands there")
        if record.command not in (command, command + 1):
            raise BrokenLog(seq, f"command {record.command} cannot follow command {command}")
        if seq > 1 and isinstance(event, game.opening):
            raise BrokenLog(seq, "a session starts only once")
        if type(event) is CommandUndone:
            if record.command == command or not undoable or undoable.pop() != event:
                raise BrokenLog(seq, "it does not take back the last command that stands")
            while next(reversed(standing)) > event.back_to:
                standing.popitem()
        elif isinstance(event, Edit):
            if record.command != command:
                raise BrokenLog(seq, f"`{event.type}` is no command of its own")
            if type(event) is TextAmended and event.seq not in standing:
                raise BrokenLog(seq, f"event {event.seq} cannot be amended there")
        else:
            standing[seq] = None
            if record.command != command:
                undoable.append(CommandUndone(undone_command=record.command, back_to=seq - 1))
        command = record.command


def _check_step(position: Position, record: Record) -> None:
    event = record.event
    if event.lore or event.metadata is not None:
        _check_told(position, record)
    if type(event) is CommandUndone:
        _check_move(position, may_wait=True)
    elif position.opens_move(event, record.command):
        _check_move(position, may_wait=False)
        if not _could_open(position, event):
            raise BrokenLog(record.seq, f"no move that gives this `{event.type}` is open there")


def _check_told(position: Position, record: Record) -> None:
    """Lore and metadata are what the referee would have recorded, and where."""
    event = record.event
    if record.command == position.command and type(event) is not LoreChanged:
        raise BrokenLog(record.seq, "only a command's first event holds `lore` or `metadata`")
    try:
        lorekeeping.checked_metadata(event.metadata or {})
        resolved = lorekeeping.resolve(position.lore, lorekeeping.as_sent(event.lore), "lore")
    except Refusal as refusal:
        raise BrokenLog(record.seq, refusal.detail.removesuffix(".")) from refusal
    if resolved != event.lore:
        raise BrokenLog(record.seq, "its `lore` does not fit the entries that there are")


def _could_open(position: Position, event: Event) -> bool:
    game, state = position.game, position.state
    moves = position.rules.moves_by_phase.get(state.phase, [])
    match event:
        case StoryNarrated() | TableRequested():
            return state.phase in game.between_rolls
        case ResultOverridden():
            return bool(moves) and any(r.seq == event.result_seq for r in position.results)
    return any(type(event) in move.opens and move.offer(state) for move in moves)


def _check_move(position: Position, may_wait: bool) -> None:
    """The latest move is whole, and is what the rules make of its first event and its dice."""
    trial = position.copy()
    runner = MoveRunner(trial, trial.command, strict=True)
    try:
        owed = runner.run()
    except OutOfStep as error:
        raise BrokenLog(position.seq - runner.unplayed + 1, str(error)) from error
    if owed or (trial.awaiting and not may_wait):
        what = f"`{owed[0].type}`" if owed else "a roll"
        raise BrokenLog(position.seq + 1, f"it is missing; the rules call for {what} there")
