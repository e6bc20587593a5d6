"""The beat sheet: seven Sequences, their beats, and what each asks of the sheet."""

from msgspec import Struct

from domain.six_feet_under.state import Due, SequenceId, State


class Beat(Struct, frozen=True):
    """`about` may quote the case's table results, as `{lesson}`."""

    title: str
    about: str
    tables: tuple[str, ...] = ()
    mandatory_event: str | None = None


class Outline(Struct, frozen=True):
    title: str
    beats: tuple[Beat, ...]
    due: tuple[Due, ...] = ()


SEQUENCES: dict[SequenceId, Outline] = {
    "setup": Outline(
        "Setup",
        (
            Beat(
                "Opening image",
                "Show the hero's life as it stands. Place: {setup_location}.",
                ("setup_location",),
                "Opening Image",
            ),
            Beat("The lesson", "Someone offers it, and the hero misses it: {lesson}.", ("lesson",)),
            Beat("Catalyst", "Life changes: {catalyst}.", ("catalyst",)),
            Beat("The choice", "The hero could walk away, and chooses to go on."),
        ),
    ),
    "interlude": Outline(
        "Interlude",
        (
            Beat(
                "Subplot",
                "A quiet story with someone else ({subplot_person}). Place: {rest_location}.",
                ("rest_location", "subplot_person"),
                "Subplot",
            ),
            Beat("The lesson again", "They repeat it, and the hero still misses it: {lesson}."),
        ),
        ("add_or_uncheck_resource",),
    ),
    "premise": Outline(
        "Premise",
        (
            Beat(
                "The promise",
                "Expect someone to be {promise}, again and again. Place: {action_location}.",
                ("action_location", "promise"),
                "Genre Promise",
            ),
            Beat("Midpoint", "Halfway there, {midpoint}.", ("midpoint",)),
        ),
        ("add_ally", "add_resource"),
    ),
    "collapse": Outline(
        "Collapse",
        (
            Beat(
                "The attack",
                "The bad guys strike, and what I was after {ruin}. Place: {action_location}.",
                ("action_location", "ruin"),
                "Attack",
            ),
            Beat("The loss", "Failure ends in a loss: {loss}.", ("loss",)),
        ),
        ("lose_resources", "lose_ally", "gain_condition"),
    ),
    "despair": Outline(
        "Despair",
        (
            Beat(
                "Mourning",
                "The hero counts the cost. Place: {rest_location}.",
                ("rest_location",),
                "Mourning",
            ),
            Beat("A reason", "Why the hero tries again: {reason}.", ("reason",)),
        ),
        ("lose_word",),
    ),
    "finale": Outline(
        "Finale",
        (
            Beat(
                "The twist",
                "It turns out someone {twist}. Place: {action_location}.",
                ("action_location", "twist"),
            ),
            Beat("The plan", "Make one that uses the subplot and the lesson: {lesson}."),
            Beat("Trouble", "The plan meets the World: {plan_trouble}.", ("plan_trouble",)),
            Beat("The climax", "It all comes to a head.", (), "Climax"),
        ),
        ("gain_word",),
    ),
    "epilogue": Outline(
        "Epilogue",
        (
            Beat(
                "Settling up",
                "Coin has paid what Debt it could. Place: {setup_location}.",
                ("setup_location",),
                "Resolution",
            ),
            Beat("Final image", "Show what has changed."),
        ),
    ),
}
ORDER = tuple(SEQUENCES)


def on_last_beat(state: State) -> bool:
    return state.beat == len(SEQUENCES[state.sequence].beats)


def outstanding(state: State) -> list[Due]:
    """S17: the sheet changes still to be made. One with nothing to take is skipped."""
    if not state.due:
        return []
    there = {
        "lose_resources": bool(state.held("resource")),
        "lose_ally": bool(state.held("ally")),
        "lose_word": bool(state.words),
    }
    return [due for due in state.due if there.get(due, True)]


def may_leave(state: State) -> bool:
    """S17: not until the beats, the Core Challenge and the sheet changes are done."""
    return on_last_beat(state) and not state.core_owed and not outstanding(state)
