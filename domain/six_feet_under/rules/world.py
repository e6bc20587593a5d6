"""What a partial costs and what a miss brings: S11 and S12."""

from domain.game import Move
from domain.names import NAME_LENGTH, unique_name
from domain.offers import Action, ChoiceField, Field, Option, TextField, a_name
from domain.six_feet_under.commands import AcceptThreat, Complicate, WorldMove
from domain.six_feet_under.events import rolls, sheet
from domain.six_feet_under.rules.card_options import card_options
from domain.six_feet_under.rules.charts import as_printed, chart
from domain.six_feet_under.rules.edits import harm, scar
from domain.six_feet_under.state import State, Threat
from domain.turn import Turn

_MOVE_FIELDS = (chart("world_move", "move"), chart("world_target", "target"))
_ITS_NAME = TextField(
    name="complication", label="If it opens a Complication, its name", max_length=NAME_LENGTH
)
_COMPLICATE = Action(
    "complicate",
    "Create a Complication",
    "S11",
    (a_name("complication", "Complication", "Someone saw me"),),
)
_ACCEPT_THREAT = Action("accept_threat", "Let the threat land", "S11")


def offer_move(state: State) -> Action:
    fields: tuple[Field, ...] = (*_MOVE_FIELDS, *_card_to_take(state), _ITS_NAME)
    if state.phase == "cost":
        return Action("world_move", "Let the World threaten", "S11", fields)
    return Action("world_move", "Make the World's move", "S12", fields)


def _card_to_take(state: State) -> tuple[ChoiceField, ...]:
    if not (cards := state.first_to_go()):
        return ()
    options = (Option(None, "The first to go"), *card_options(cards))
    return (ChoiceField(name="card", label="If it takes a card, which", options=options),)


def call_move(state: State, command: WorldMove) -> rolls.WorldMoveCalled:
    return rolls.WorldMoveCalled(
        move=as_printed("world_move", command.move),
        target=as_printed("world_target", command.target),
        hard=state.phase == "world_move",
        card=command.card,
        complication=command.complication,
    )


def make_move(turn: Turn[State], event: rolls.WorldMoveCalled) -> None:
    """S12: harm targets the hero unless the player says otherwise. S11: a soft move hangs."""
    move = event.move or turn.roll_table("world_move", "S12", "sheet")
    target = event.target or (
        "me" if move == "deal harm" else turn.roll_table("world_target", "S12", "sheet")
    )
    card, name = event.card, event.complication
    if event.hard:
        _land(turn, Threat(move, target, card, name), hung=False)
    else:
        turn.record(rolls.ThreatHung(move=move, target=target, card=card, complication=name))


def land_threat(turn: Turn[State]) -> None:
    if threat := turn.state.threat:
        _land(turn, threat, hung=True)


def _land(turn: Turn[State], threat: Threat, hung: bool) -> None:
    """S11: the card that was named is the one taken, so long as the hero still holds it."""
    move, target = threat.move, threat.target
    turn.record(rolls.WorldMoveLanded(move=move, target=target, hung=hung))
    if (move, target) == ("deal harm", "me"):
        scar(turn, turn.record(harm(turn.state, 1, "world")))
    elif move == "take something away" and (cards := turn.state.first_to_go()):
        card = next((held for held in turn.state.held() if held.name == threat.card), cards[0])
        turn.record(sheet.CardLost(card=card.name, kind=card.kind, cause="world"))
    else:
        turn.record(_complication(turn.state, threat.complication or f"{move} ({target})", "world"))


def _complication(state: State, name: str, cause: sheet.Cause) -> sheet.ComplicationOpened:
    name = unique_name(name, state.complications)
    return sheet.ComplicationOpened(complication=name, cause=cause)


MOVES: tuple[Move[State], ...] = (
    Move(
        WorldMove,
        ("cost", "world_move"),
        "S12",
        offer_move,
        call_move,
        {rolls.WorldMoveCalled: make_move},
    ),
    Move(
        Complicate,
        ("cost",),
        "S11",
        lambda _: _COMPLICATE,
        lambda state, command: _complication(state, command.complication, "cost"),
        {sheet.ComplicationOpened: None},
    ),
    Move(
        AcceptThreat,
        ("playing",),
        "S11",
        lambda state: _ACCEPT_THREAT if state.threat else None,
        lambda state, _: rolls.ThreatAccepted(),
        {rolls.ThreatAccepted: lambda turn, _: land_threat(turn)},
    ),
)
