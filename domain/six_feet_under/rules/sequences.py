"""Moving through the beat sheet to the end: S17, S19, S20 and S22."""

from functools import cache

from domain.events import Event, TableUse
from domain.game import Move
from domain.offers import Action, Option, one_of
from domain.sheet import Ending
from domain.six_feet_under.beats import ORDER, SEQUENCES, may_leave, on_last_beat
from domain.six_feet_under.commands import Advance, BuyInterlude, BuyOutcome, Finish
from domain.six_feet_under.events import rolls, sequences, sheet
from domain.six_feet_under.rules.charts import chart, picks_of
from domain.six_feet_under.rules.notable_events import note
from domain.six_feet_under.rules.questions import currency_held
from domain.six_feet_under.rules.world import land_threat
from domain.six_feet_under.state import Balance, SequenceId, State
from domain.turn import Turn

_BREATHER_TABLES = SEQUENCES["interlude"].beats[0].tables
_BUY_INTERLUDE = Action(
    "buy_interlude", "Buy an Interlude, for a Debt", "S20", tuple(map(chart, _BREATHER_TABLES))
)
_OUTCOME = one_of("outcome", "Outcome", tuple(Option(*pair) for pair in sequences.OUTCOMES.items()))
_BUY_OUTCOME = Action("buy_outcome", "Buy an outcome, for a Coin", "S22", (_OUTCOME,))
_FINISH = Action("finish", "End the story", "S22")


def open_setup(turn: Turn[State], event: Event) -> None:
    _start(turn, "setup", bought=False)


def open_first_beat(turn: Turn[State]) -> None:
    """The Setup's place was settled along with the hero."""
    _open_beat(turn, turn.record(_beat("setup", 1, {})), turn.state.case)


def _start(turn: Turn[State], sequence: SequenceId, bought: bool) -> None:
    """S19: neither the Epilogue nor a bought Interlude has a Core Challenge."""
    turn.record(
        sequences.SequenceStarted(
            sequence=sequence,
            stage=turn.state.stage if bought else ORDER.index(sequence) + 1,
            bought=bought,
            core_owed=not bought and sequence != "epilogue",
            due=SEQUENCES[sequence].due,
        )
    )


def _beat(sequence: SequenceId, number: int, picks: dict[str, str]) -> sequences.BeatAdvanced:
    title = SEQUENCES[sequence].beats[number - 1].title
    return sequences.BeatAdvanced(sequence=sequence, beat=number, title=title, picks=picks)


def _next_beat(state: State) -> tuple[SequenceId, int]:
    return (ORDER[state.stage], 1) if on_last_beat(state) else (state.sequence, state.beat + 1)


@cache
def _offer_beat(sequence: SequenceId, number: int) -> Action:
    beat = SEQUENCES[sequence].beats[number - 1]
    label = f"Begin the {SEQUENCES[sequence].title}" if number == 1 else f"Next beat: {beat.title}"
    return Action("advance", label, "S17", tuple(map(chart, beat.tables)))


def _between_sequences(state: State) -> bool:
    return state.sequence != "epilogue" and may_leave(state)


def offer_advance(state: State) -> Action | None:
    if on_last_beat(state) and not _between_sequences(state):
        return None
    return _offer_beat(*_next_beat(state))


def advance(state: State, command: Advance) -> Event:
    sequence, number = _next_beat(state)
    picks = picks_of(command, SEQUENCES[sequence].beats[number - 1].tables)
    return _beat(sequence, number, picks) if number > 1 else _leave(state, sequence, picks)


def _leave(
    state: State, to: SequenceId | None, picks: dict[str, str], buying: bool = False
) -> sequences.SequenceEnded:
    return sequences.SequenceEnded(sequence=state.sequence, next=to, buying=buying, picks=picks)


def _open_beat(turn: Turn[State], event: sequences.BeatAdvanced, picked: dict[str, str]) -> None:
    """Roll what the player left open. S17: the catalyst "lose an ally" crosses one off."""
    beat, allies = SEQUENCES[event.sequence].beats[event.beat - 1], turn.state.first_to_go("ally")

    def use(result: str) -> TableUse:
        return "sheet" if result == "lose an ally" and allies else "story"

    for table in beat.tables:
        result = picked.get(table) or turn.roll_table(table, "S17", use)
        if table == "catalyst" and use(result) == "sheet":
            turn.record(sheet.CardLost(card=allies[0].name, kind="ally", cause="sequence"))
    if beat.mandatory_event:
        turn.record(note(turn.state, beat.mandatory_event))


def close_sequence(turn: Turn[State], event: sequences.SequenceEnded) -> None:
    """S11: a threat lands. S16: Currency expires. S20: after an Interlude the Reserve returns."""
    land_threat(turn)
    state = turn.state
    if points := currency_held(state):
        turn.record(rolls.CurrencyExpired(points=points))
    if state.sequence == "interlude" and state.reserve < state.negative_words:
        turn.record(
            sheet.ReserveChanged(was=state.reserve, value=state.negative_words, cause="interlude")
        )
    if event.next is None:
        assert state.balance
        turn.record(sequences.GameFinished(kind=state.balance, outcomes=state.outcomes))
        return
    if event.buying:
        turn.record(sequences.InterludeBought(debt=state.debt + 1))
    _start(turn, event.next, event.buying)
    if event.next == "epilogue":
        turn.record(_settle_accounts(turn.state))
    _open_beat(turn, turn.record(_beat(event.next, 1, {})), event.picks)


def _settle_accounts(state: State) -> sequences.AccountsSettled:
    """S22: Coin pays off Debt, one for one."""
    paid = min(state.coin, state.debt)
    coin, debt = state.coin - paid, state.debt - paid
    balance: Balance = "in_credit" if coin else "in_debt" if debt else "even"
    return sequences.AccountsSettled(paid=paid, coin=coin, debt=debt, balance=balance)


def ending(state: State) -> Ending | None:
    if state.phase != "finished" or not state.balance:
        return None
    return Ending(state.balance, state.outcomes)


MOVES: tuple[Move[State], ...] = (
    Move(
        Advance,
        ("playing",),
        "S17",
        offer_advance,
        advance,
        {
            sequences.BeatAdvanced: lambda turn, event: _open_beat(turn, event, event.picks),
            sequences.SequenceEnded: close_sequence,
        },
    ),
    Move(
        BuyInterlude,
        ("playing",),
        "S20",
        lambda state: _BUY_INTERLUDE if _between_sequences(state) else None,
        lambda state, command: _leave(
            state, "interlude", picks_of(command, _BREATHER_TABLES), True
        ),
        {sequences.SequenceEnded: close_sequence},
    ),
    Move(
        BuyOutcome,
        ("playing",),
        "S22",
        lambda state: _BUY_OUTCOME if state.balance and state.coin else None,
        lambda _, command: sequences.OutcomeBought(outcome=command.outcome),
        {sequences.OutcomeBought: None},
    ),
    Move(
        Finish,
        ("playing",),
        "S22",
        lambda state: _FINISH if state.balance and on_last_beat(state) else None,
        lambda state, _: _leave(state, None, {}),
        {sequences.SequenceEnded: close_sequence},
    ),
)
