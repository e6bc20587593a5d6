"""How a bot with character plays Six Feet Under."""

from math import ceil

from autoplay.client import Json
from autoplay.narrator.shapes import Situation
from autoplay.narrator.six_feet_under import SixFeetUnderNarrator
from autoplay.policies.storyteller import Storyteller

_MOST_THREATS = 1
_SHEET_CHANGES = ("lose_resources", "lose_ally", "gain_condition", "lose_word", "gain_word")
_BONUSES = ("am", "does", "word", "condition", "card")
# The beats that have rolls, and whether each of those is the Core Challenge.
_ROLLS = {
    ("setup", 3): [True],
    ("interlude", 1): [True],
    ("premise", 1): [False, True],
    ("collapse", 1): [True],
    ("despair", 1): [True],
    ("finale", 3): [False],
    ("finale", 4): [True],
}


class SixFeetUnderPlayer(Storyteller[SixFeetUnderNarrator]):
    narrator_type = SixFeetUnderNarrator

    async def decide(self) -> Json:
        view, narrator = self.view, self.narrator
        match view.state["phase"]:
            case "hero":
                return {"type": "create_hero", **narrator.hero()}
            case "cards":
                return self._take_card("resource" if view.state["cards"] else "ally")
            case "rolled":
                return self._accept_or_sacrifice()
            case "playing":
                narrator.bring_up_to_date(changes_to_come=view.primary["type"] in _SHEET_CHANGES)
                return await self._next_roll() or self._go_on()
            case "world_move":  # The miss is told along with what the World does about it.
                return {"type": "world_move"}
        narrator.outcome()
        match view.state["phase"]:
            case "benefit":
                return {"type": "choose_benefit", "benefit": self._benefit()}
            case "cost" if not self._courts_a_threat():
                return {"type": "complicate", "complication": narrator.trouble()}
            case "cost":
                return {"type": "world_move"}
        return view.defaults(view.primary) | {"text": None}

    async def _next_roll(self) -> Json | None:
        """A threat is met first; then the beat's own rolls, or a Core Challenge still owed."""
        state, narrator = self.view.state, self.narrator
        planned = (
            [False] * (state["beat"] == 1)
            if state["interlude_bought"]
            else _ROLLS.get((state["sequence"], state["beat"]), [])
        )
        if state["threat"]:
            core = False
        elif state["currency"]["information"] and (question := narrator.buy_clue()):
            return {"type": "spend_currency", "kind": "information", "question": question}
        elif narrator.rolls_in_beat < len(planned) and (
            state["core_owed"] or state["interlude_bought"]
        ):
            core = planned[narrator.rolls_in_beat]
        elif self.view.primary["type"] == "roll":
            core = True
        else:
            return None
        situations = narrator.incidents()
        if self.temperament.long_shots:
            situations.sort(key=lambda situation: _prospects(self._claims(situation, core)))
        situation, roll = await self.settle_attempt(
            situations, lambda situation: self._claims(situation, core), failure="miss"
        )
        narrator.attempt(situation)
        narrator.helped_by(roll["card"])
        return roll

    def _claims(self, situation: Situation, core: bool) -> Json:
        """Only what fits the attempt helps, and a Condition that gets in its way always hinders."""
        view, narrator, stake = self.view, self.narrator, self.temperament.stake
        state, hero = view.state, view.state["hero"]
        conditions = view.options("roll", "condition")
        words = [word["name"] for word in state["words"] if word["kind"] == "positive"]
        cards = [c for c in view.options("roll", "card") if narrator.card_fits(c, situation)]

        def first(kind: str, names: list[str]) -> str | None:
            return next((n for n in names if narrator.fits(f"{kind}/{n}", situation)), None)

        return {
            "type": "roll",
            "action": situation.question,
            "core": core,
            "am": bool(first("am", [hero["adjective"], hero["occupation"]])),
            "does": bool(first("does", [hero["does"]])),
            "word": first("word", words),
            "condition": first("helps", conditions),
            "hindered_by": first("hinders", conditions),
            "card": cards[0] if cards and core else None,
            "reserve": ceil(stake * state["reserve"] - 0.5) if core else 0,
        }

    def _accept_or_sacrifice(self) -> Json:
        """A card goes only for a missed Core Challenge that a better die could save."""
        state, roll = self.view.state, self.view.state["last_roll"]
        needed = 10 if state["attempt"]["hindered_by"] else 7
        could_save = roll["total"] < needed <= roll["total"] - min(roll["dice"]) + 6
        if could_save and state["attempt"]["core"] and self.chance(self.temperament.sacrifice):
            cards = self.view.options("sacrifice", "card")
            known = [card for card in cards if self.narrator.is_in_the_story(card)]
            for card in known if self.temperament.sacrifice < 1 else (*known, *cards):
                if self.narrator.sacrifice(card):
                    return {"type": "sacrifice", "card": card}
        return {"type": "accept"}

    def _benefit(self) -> str:
        if self.narrator.clue_within_reach() and not self.temperament.counts_odds:
            return "currency"
        offered = self.view.options("choose_benefit", "benefit")
        unchecks = [benefit for benefit in offered if benefit.startswith("uncheck")]
        return unchecks[0] if unchecks and not self.temperament.counts_odds else "bonus"

    def _courts_a_threat(self) -> bool:
        state = self.view.state
        room = self.narrator.threats < _MOST_THREATS and state["sequence"] in (
            "premise",
            "collapse",
        )
        return room and self.chance(self.temperament.trouble)

    def _go_on(self) -> Json:
        """The Sequence's sheet changes and its ending; otherwise the next beat."""
        view, narrator = self.view, self.narrator
        kind, state = view.primary["type"], view.state
        if state["sequence"] == "epilogue":
            return self._settle_up()
        if "gain_word" in state["due"] and state["beat"] > 1:  # The plan is where the hero changes.
            return {"type": "gain_word"}
        if kind == "take_card":
            return self._take_card("ally" if "add_ally" in state["due"] else "resource")
        if kind != "advance":
            command = view.defaults(view.primary) | {"text": None}
            if kind == "lose_ally":
                command["card"] = min(view.options(kind, "card"), key=narrator.is_needed_later)
            return command
        lingers = view.offered("buy_interlude") and state["sequence"] == "premise"
        if lingers and self.chance(self.temperament.breather):
            narrator.closing_beat(breather=True)
            return {"type": "buy_interlude"}
        narrator.closing_beat(breather=False)
        if view.field("advance", "setup_location"):  # The story ends where it began.
            return {"type": "advance", "setup_location": state["case"]["setup_location"]}
        return {"type": "advance"}

    def _take_card(self, kind: str) -> Json:
        return {"type": "take_card", "kind": kind, "name": self.narrator.new_card(kind)}

    def _settle_up(self) -> Json:
        view, narrator = self.view, self.narrator
        if outcomes := view.options("buy_outcome", "outcome"):
            unbought = [outcome for outcome in outcomes if outcome not in view.state["outcomes"]]
            return {"type": "buy_outcome", "outcome": view.random.choice(unbought or outcomes)}
        narrator.ending(last=view.offered("finish") is not None)
        return {"type": view.primary["type"]}


def _prospects(roll: Json) -> int:
    """Whether anything helps, less whether anything hinders."""
    return any(roll[bonus] for bonus in _BONUSES) - bool(roll["hindered_by"])
