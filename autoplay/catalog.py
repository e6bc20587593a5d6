"""Which built-in policies play which games."""

NARRATED_GAMES = ("blank-slate", "six-feet-under")

STORYTELLERS = {
    "dramatic": "Courts complications and close calls, and lets a climax fail.",
    "cautious": "Stakes little, and keeps something back.",
    "bold": "Presses on at any cost, and spends what it has.",
    "shrewd": "Plays to win, from the odds.",
}
_FOR_ANY_GAME = {"random": "Takes any offered action, and tells no story."}


def policies_for(game: str) -> dict[str, str]:
    """Names and descriptions, the default first."""
    return (STORYTELLERS if game in NARRATED_GAMES else {}) | _FOR_ANY_GAME
