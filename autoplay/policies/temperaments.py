"""The four characters that a narrating bot can have. Both games' players read the same figures."""

from msgspec import Struct


class Temperament(Struct, frozen=True, kw_only=True):
    reckless: bool | None  # The kind of attempt that it prefers, if it has a preference.
    stake: float  # The share of what it could spend on a roll that it does spend.
    trouble: float  # How often it takes a no, or a threat, when it could have less trouble.
    sacrifice: float  # How often it gives up a card to mend a miss.
    breather: float  # How often it lingers: in a scene, or by buying an Interlude.
    long_shots: bool = False  # Whether it picks attempts that its hero is ill suited to.
    counts_odds: bool = False


TEMPERAMENTS = {
    "dramatic": Temperament(
        reckless=None, stake=0.4, trouble=0.5, sacrifice=0.6, breather=0.35, long_shots=True
    ),
    "cautious": Temperament(reckless=False, stake=0.3, trouble=0.15, sacrifice=0, breather=0.2),
    "bold": Temperament(reckless=True, stake=0.8, trouble=0, sacrifice=1, breather=0),
    "shrewd": Temperament(
        reckless=None, stake=1, trouble=0, sacrifice=1, breather=0, counts_odds=True
    ),
}
