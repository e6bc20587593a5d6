"""What both games' players share: settle the attempt, claim what fits it, and tell it."""

from collections.abc import Callable
from typing import Generic, TypeVar

from autoplay.client import Json
from autoplay.narrator.narrator import Narrator
from autoplay.narrator.shapes import Situation
from autoplay.policies.temperaments import Temperament
from autoplay.policy import Policy, View

N = TypeVar("N", bound=Narrator)
_ATTEMPTS_WEIGHED = 4


class Storyteller(Policy, Generic[N]):
    narrator_type: type[N]

    def __init__(self, temperament: Temperament) -> None:
        self.temperament = temperament
        self.narrator = self.narrator_type()

    def title(self, view: View) -> str:
        self.narrator.catch_up(view.events, view.state, view.stream("narrator"))
        return self.narrator.title()

    async def choose(self, view: View) -> Json:
        if view.offered("enter_dice"):
            return {"type": "enter_dice"}
        self.view = view
        self.narrator.catch_up(view.events, view.state, view.stream("narrator"))
        command = await self.decide() if self._has_a_choice() else view.defaults(view.primary)
        return command | {"text": self.narrator.text() or command.get("text")}

    async def decide(self) -> Json:
        """The next command. Whatever the narrator has been told to say becomes its text."""
        raise NotImplementedError

    def chance(self, probability: float) -> bool:
        return self.view.random.random() < probability

    async def settle_attempt(
        self, situations: list[Situation], claims: Callable[[Situation], Json], failure: str
    ) -> tuple[Situation, Json]:
        """One of the attempts that the narrator can tell, and the roll that fits it."""
        weighed = [(situation, claims(situation)) for situation in situations[:_ATTEMPTS_WEIGHED]]
        if self.temperament.counts_odds:
            risks = [(await self.view.chances(roll))[failure] for _, roll in weighed]
            return weighed[risks.index(min(risks))]
        preferred = (pair for pair in weighed if pair[0].bold is self.temperament.reckless)
        return next(preferred, weighed[0])

    def _has_a_choice(self) -> bool:
        """A session at its size limit offers its primary action alone, even between rolls."""
        return len(self.view.actions) > 1 or self.view.state["phase"] not in (
            "playing",
            "scene_over",
        )
