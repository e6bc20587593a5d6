"""Which built-in policies play which games."""

NARRATED_GAMES = ("blank-slate", "six-feet-under")

STORYTELLERS = {
    "dramatic": "Courts complications and close calls, and lets a climax fail.",
    "cautious": "Stakes little, and keeps something back.",
    "bold": "Presses on at any cost, and spends what it has.",
    "shrewd": "Plays to win, from the odds.",
}
_FOR_ANY_GAME = {"random": "Takes any offered action, and tells no story."}
_WITH_A_MODEL = {"model": "A language model chooses and writes. The story is sent to its server."}


def policies_for(game: str, with_model: bool = False) -> dict[str, str]:
    """Names and descriptions, the default first."""
    storytellers = STORYTELLERS if game in NARRATED_GAMES else {}
    return storytellers | _FOR_ANY_GAME | (_WITH_A_MODEL if with_model else {})
