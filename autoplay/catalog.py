"""Which built-in policies play which games."""

NARRATED_GAMES = ("blank-slate", "six-feet-under")

_WITH_CHARACTER = {
    "dramatic": "Courts complications, sacrifices and breathers.",
    "cautious": "Takes the careful way, and keeps something back.",
    "bold": "Takes the reckless way, and spends what it has.",
    "shrewd": "Plays to win, from the odds.",
}
_FOR_ANY_GAME = {"random": "Takes any offered action, and tells no story."}


def policies_for(game: str) -> dict[str, str]:
    """Names and descriptions, the default first."""
    return (_WITH_CHARACTER if game in NARRATED_GAMES else {}) | _FOR_ANY_GAME
