"""How a bot with character plays Blank Slate."""

from math import ceil

from autoplay.client import Json
from autoplay.narrator.blank_slate import BlankSlateNarrator
from autoplay.narrator.shapes import Situation
from autoplay.policies.storyteller import Storyteller

_FEWEST_ROLLS = 6
_LONG_GAME = 9
_SAFE_ENOUGH = 0.05


class BlankSlatePlayer(Storyteller[BlankSlateNarrator]):
    narrator_type = BlankSlateNarrator

    async def decide(self) -> Json:
        match self.view.state["phase"]:
            case "waking":
                self.narrator.waking()
                return {"type": "wake"}
            case "answering":
                return self._answer()
            case "placing":
                return {"type": "place_die", "trait": self._trait_for_die()}
        if trait := self._trait_to_ease():
            return {"type": "ease", "trait": trait}
        return await (self._end_game() if self.view.state["denouement"] else self._go_on())

    async def _go_on(self) -> Json:
        view, narrator = self.view, self.narrator
        if view.offered("begin_denouement") and narrator.rolls >= _FEWEST_ROLLS:
            narrator.aftermath()
            return {"type": "begin_denouement"}
        restless = view.state["rolls_in_scene"] >= 3 and not self.chance(self.temperament.breather)
        if view.offered("next_scene") and (restless or not view.offered("roll")):
            return self._next_scene()
        return await self._roll(narrator.incidents())

    async def _end_game(self) -> Json:
        """One last scene, one last roll, and whatever Outcomes it can pay for."""
        view, narrator = self.view, self.narrator
        if not narrator.has_told("showdown"):
            if view.offered("next_scene"):
                return self._next_scene()
            if view.offered("roll"):
                return await self._roll(narrator.last_stands())
        affordable = view.options("buy_outcome", "outcome")
        if wanted := [outcome for outcome in affordable if outcome not in view.state["outcomes"]]:
            outcome = view.random.choice(wanted[1:] or wanted)
            narrator.bought(outcome)
            return {"type": "buy_outcome", "outcome": outcome}
        narrator.ending()
        return {"type": "finish"}

    def _next_scene(self) -> Json:
        self.narrator.leaving()
        return {"type": "next_scene"}

    async def _roll(self, situations: list[Situation]) -> Json:
        situation, roll = await self.settle_attempt(situations, self._claims, failure="one")
        if self.temperament.counts_odds:
            for dice in range(min(2, roll["reserve"]), roll["reserve"]):
                if (await self.view.chances(roll | {"reserve": dice}))["one"] <= _SAFE_ENOUGH:
                    roll["reserve"] = dice
                    break
        self.narrator.attempt(situation)
        return roll

    def _claims(self, situation: Situation) -> Json:
        """The best Trait that fits the attempt helps. Amnesia and the worst that fits hinder."""
        view, stake = self.view, self.temperament.stake
        amnesia, _, *found = view.state["traits"]
        fitting = [t for t in found if t["value"] and self.narrator.fits(t["name"], situation)]
        fitting.sort(key=lambda trait: -trait["value"])
        helps = next((trait for trait in fitting if trait["kind"] == "positive"), None)
        against = [trait["name"] for trait in fitting if trait["kind"] == "negative"][:1]
        if situation.recall and amnesia["value"]:
            against.insert(0, amnesia["name"])
        most = (view.field("roll", "reserve") or {})["max"]
        wanted = round(stake * view.state["options"]["reserve"])
        return {
            "type": "roll",
            "question": situation.question,
            "spend": helps and {"trait": helps["name"], "dice": ceil(stake * helps["value"])},
            "reserve": min(most, wanted),
            "against": against,
        }

    def _answer(self) -> Json:
        """The best die answers. Where it leaves the choice open, a troublemaker may say no."""
        choices = self.view.options("answer", "choice")
        choice = choices[0]
        no = {"die": choice["die"], "result": "no"}
        if (
            no in choices
            and not self.view.state["denouement"]
            and self.chance(self.temperament.trouble)
        ):
            choice = no
        self.narrator.outcome(choice)
        return {"type": "answer", "choice": choice}

    def _trait_for_die(self) -> str | None:
        """A Trait that the attempt accounts for. Good dice after the first go to Seize Fate."""
        state, open_traits = self.view.state, self.view.options("place_die", "trait")
        held = {trait["name"].casefold(): trait["name"] for trait in state["traits"]}
        names = self.narrator.traits_shown(state["next_die_kind"], state["pool"]["reading"])
        seize_fate = state["traits"][1]["name"]
        if seize_fate in open_traits and (not names or names[0].casefold() in held):
            return str(seize_fate)
        usable = (
            name
            for name in names
            if name.casefold() not in held or held[name.casefold()] in open_traits
        )
        return next((name for name in usable if name != state["traits"][0]["name"]), None)

    def _trait_to_ease(self) -> str | None:
        """Amnesia eases when the attempt stirred a memory; another Trait, when it was overcome."""
        state, easable = self.view.state, self.view.options("ease", "trait")
        if not easable:
            return None
        amnesia, reading = state["traits"][0]["name"], state["pool"]["reading"]
        dazed = (
            reading == "no_and" and self.temperament.trouble and self.narrator.rolls < _LONG_GAME
        )
        if amnesia in easable and not dazed:
            self.narrator.recall()
            return str(amnesia)
        others = [name for name in easable if name != amnesia]
        overcome = reading == "yes" and not (self.narrator.memory_is_due() or state["denouement"])
        return others[0] if others and overcome and self.narrator.second_wind() else None
