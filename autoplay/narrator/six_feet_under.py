"""Six Feet Under as noir: one case, told beat by beat."""

from random import Random

from autoplay.client import Json
from autoplay.narrator.cast import Person, people_named_in
from autoplay.narrator.narrator import Narrator
from autoplay.narrator.shapes import Case, Line, Resource, Situation

# How many clues the reader has by the end of each of the seven Sequences.
_CLUES_BY_STAGE = (0, 0, 2, 2, 3, 3, 3)
_INCIDENTS = {"interlude": "subplot", "collapse": "attack", "despair": "mourning"}
_SHEET_CHANGES = {
    "resources_forfeited": "stripped",
    "word_lost": "word_lost",
    "word_gained": "word_gained",
    "hero_recovered": "recover",
}
_THREADS_TIED = 4
_COLLAPSE = 4


class SixFeetUnderNarrator(Narrator):
    game = "six-feet-under"

    def __init__(self) -> None:
        super().__init__()
        self.rolls_in_beat = self.threats = 0
        self._allies: dict[str, str] = {}
        self._meeting_a_threat = False
        self._case: Case | None = None

    def observe(self, kind: str, data: Json) -> None:
        super().observe(kind, data)
        cues = self.told.cues
        if kind == "sequence_started":
            self.begin_chapter()
        self.results |= data.get("picks", {})
        for table in (*data.get("picks", ()), data.get("table", "")):
            if table.endswith("_location") and data.get("use") != "inspiration":
                self.location = self.results.get(table, self.location)
        if self.chapter == 1 and not self.has_told("image"):
            self._fit_case()
        match kind:
            case "beat_advanced":
                self.rolls_in_beat = 0
            case "hero_created" if data["name"]:
                self.adopt("hero", Person(data["name"].split()[-1], data["name"], "they"))
            case "card_gained" if data["kind"] == "ally":
                self._cast_ally(data["card"])
            case "roll_declared":
                self.note_roll(data["action"])
                self.rolls_in_beat += not self._meeting_a_threat
                cues.clear()
            case "threat_hung":
                self.threats, self._meeting_a_threat = self.threats + 1, True
            case "threat_averted":
                self._meeting_a_threat = False
            case "world_move_landed":
                self._meeting_a_threat = False
                if not data["hung"]:
                    cues.append(f"world_move/{data['move']}")
                if not data["hung"] and data["move"] not in ("deal harm", "take something away"):
                    cues.append(f"world_target/{data['target']}")
            case "card_lost" if data["kind"] == "ally" or data["cause"] == "world":
                cues.append(f"lost/{self._allies.get(data['card'], data['card'])}")
            case "card_sacrificed" if data["card"] in self._allies:
                self.told.standings[self._allies[data["card"]]] = "gone"
            case "condition_gained" if data["cause"] != "setup":
                cues.append(f"condition/{data['condition']}")
            case _ if kind in _SHEET_CHANGES and data.get("cause") != "setup":
                cues.append(_SHEET_CHANGES[kind])
            case "callback_rolled" if data["note"]:
                cues.append("callback")

    def _cast_ally(self, card: str) -> None:
        """The first two Allies are the partner and the friend, under the player's names if any."""
        free = [role for role in ("partner", "friend") if role not in self._allies.values()]
        named = [role for role in self.book.roles if self.cast[role].name in card.split()]
        if role := next(iter(named or free), None):
            self._allies[card] = role
            if not named and (person := next(people_named_in(f"with {card}"), None)):
                self.adopt(role, person)

    @property
    def case(self) -> Case:
        return self._case or super().case

    def _fit_case(self) -> None:
        """Where the McGuffin or the crime is not the seed's case's, take the nearest that is."""
        mcguffin, crime = self.results.get("mcguffin"), self.results.get("crime")
        others = Random(f"cases:{self.seed}").sample(self.book.cases, len(self.book.cases))
        cases = (super().case, *others)
        self._case = max(cases, key=lambda case: (case.mcguffin == mcguffin, case.crime == crime))

    # The hero and the cards.

    def hero(self) -> Json:
        case = self.case
        secret = self.fill(case.secret)
        return {
            "name": self.hero_name(),
            "secret": secret,
            "mcguffin": case.mcguffin,
            "crime": case.crime,
        }

    def new_card(self, kind: str) -> str | None:
        """An Ally is one of the cast. A Resource comes into the story when it is first used."""
        if kind == "ally":
            role = "partner" if self.state["phase"] == "cards" else "friend"
            if not self.is_here(role) and role == "friend":
                return None
            self.paragraph()
            self.line(f"joins/{role}")
            return self.cast[role].full
        held = {card["name"] for card in self.state["cards"]}
        unused = [card for card in self.book.resources.values() if card.name not in held]
        if not unused:
            return None
        return self.random.choice(unused).name

    def is_in_the_story(self, card: str) -> bool:
        resource = self.book.resources.get(card)
        return card in self._allies or (resource is not None and resource.have in self.told.phrases)

    def is_needed_later(self, card: str) -> bool:
        return self._allies.get(card) == "friend"

    def card_fits(self, card: str, situation: Situation) -> bool:
        """An Ally helps in the thick of things, and not with what the hero must face alone."""
        if role := self._allies.get(card):
            in_the_thick = situation.answers.startswith(("promise", "attack", "plan_trouble"))
            at_risk = role == "friend" and self.state["stage"] <= _COLLAPSE  # Checked, goes first.
            return in_the_thick and not at_risk and bool(self.usable(f"help/{role}"))
        resource = self.book.resources.get(card)
        return resource is not None and situation.skill in resource.skills

    def helped_by(self, card: str | None) -> None:
        if card in self._allies:
            self.line(f"help/{self._allies[card]}")
        elif card:
            resource = self.book.resources[card]
            self.say("have", resource.have)
            any(
                self.say("use", use)
                for use in self.random.sample(resource.uses, len(resource.uses))
            )

    def sacrifice(self, card: str) -> bool:
        """False where the story cannot spare the card, or has no way to tell its loss."""
        if role := self._allies.get(card):
            return self.state["sequence"] in ("premise", "collapse") and self.line(
                f"sacrifice/{role}"
            )
        resource = self.book.resources.get(card)
        return resource is not None and self._lose(resource)

    def _lose(self, resource: Resource) -> bool:
        self.say("have", resource.have)
        return self.say(f"lost/{resource.name}", resource.lose)

    # Rolls.

    def incidents(self) -> list[Situation]:
        sequence, results = self.state["sequence"], self.results
        if threat := self.state["threat"]:
            table, entry = "world_move", threat["move"]
        elif sequence in _INCIDENTS:
            return self.any_situation(_INCIDENTS[sequence])
        elif sequence == "finale" and self.state["beat"] == 4:
            table, entry = "climax", results.get("lesson")
        else:
            table = {"setup": "catalyst", "premise": "promise"}.get(sequence, "plan_trouble")
            entry = results.get(table)
            if entry == "lose an ally" and not self.is_here("partner"):
                entry = "meet the client"  # The loss has just been told, by name.
        return self.open_situations([f"{table}/{entry}"]) or self.any_situation(table)

    def outcome(self) -> None:
        if self.situation and self.told.phrases.isdisjoint(self.situation.outcomes.values()):
            self.say("result", self.situation.outcomes[self.state["last_roll"]["result"]])

    def trouble(self) -> str:
        return self.situation.trouble if self.situation else "Somebody noticed"

    def clue_within_reach(self) -> bool:
        wanted = _CLUES_BY_STAGE[self.state["stage"] - 1]
        return self.clues_told < wanted and not self.state["currency"]["information"]

    def buy_clue(self) -> str | None:
        """Tell the next clue, if it is time for one, and give the question that it answers."""
        number = self.clues_told
        if number >= _CLUES_BY_STAGE[self.state["stage"] - 1] or self.rolls_in_beat <= number < 2:
            return None
        self._clue()
        return self.case.asks[number]

    def _clue(self) -> None:
        self.meet("boss")
        self.paragraph()
        self.from_case("clue", self.case.clues[self.clues_told])

    # Beats.

    def bring_up_to_date(self, changes_to_come: bool) -> None:
        """What play has left untold, then the opening of the present beat.

        A run of sheet changes is told in one breath, after the last of them.
        """
        state = self.state
        self.outcome()
        if state["sequence"] != "epilogue":
            self.arrive()
            self._introduce()
        for cue in list(self.told.cues):
            if not changes_to_come or cue.startswith("world_"):
                self._tell(cue)
        getattr(self, f"_{state['sequence']}")(state["beat"])

    def _tell(self, cue: str) -> None:
        if resource := self.book.resources.get(cue.removeprefix("lost/")):
            if resource.have in self.told.phrases:
                self._lose(resource)
        elif cue == "callback":
            if self.state["stage"] > 2 and not self.has_told(cue) and not self.has_told("confront"):
                self.line(cue)
        elif cue.startswith("world_") and self.has_told("truth"):
            return  # Nothing is to come between the climax and the ending.
        elif not cue.startswith("world_target") or not self.has_told("world_target"):
            self.line(cue)

    def _introduce(self) -> None:
        """The hero, and all whom the reader should know by now, whenever the bot came in."""
        state, hero, case = self.state, self.state["hero"], self.case
        if not self.has_told("image"):
            self.line(f"occupation/{hero['occupation']}")
            table = self.random.choice(("adjective", "does", "approach"))
            self.line(f"{table}/{hero[table]}")
            self.result("starting_condition")
            self.paragraph()
            self.from_case("image", case.image)
            self.from_case("secret", case.secret)
            self.paragraph()
            self.result("world_nature")
            if self.meet("partner"):
                self.line(
                    self.random.choice([key for key in self.book.lines if key.startswith("ally/")])
                )
        if (state["stage"], state["beat"]) >= (1, 3) and self.meet("client"):
            self.paragraph()
        if state["stage"] >= 2:
            self.meet("boss")
            if self.meet("friend"):
                self.result("subplot_person")
        if state["stage"] >= 3:
            self.meet("heavy")

    def _once(self, key: str, paragraph: bool = True) -> None:
        if key.partition("/")[0] not in self.told.keys_here:
            if paragraph:
                self.paragraph()
            self.line(key)

    def _drawn(self, table: str, paragraph: bool = True) -> None:
        self._once(f"{table}/{self.results.get(table)}", paragraph)

    def _setup(self, beat: int) -> None:
        if beat == 2:
            self._drawn("lesson")
        elif beat == 4 and self.meet("boss"):
            self._drawn("want", paragraph=False)

    def _interlude(self, beat: int) -> None:
        if beat == 2:
            self._once(f"lesson_again/{self.results.get('lesson')}")

    def _premise(self, beat: int) -> None:
        if beat == 2:
            self._clues_due()
            self._drawn("midpoint", paragraph=not self.keep_in_mind("client"))

    def _collapse(self, beat: int) -> None:
        if beat == 2 and not self.state["core_owed"]:
            self._drawn("ruin")

    def _despair(self, beat: int) -> None:
        if beat == 1:
            self._once("mourn", paragraph=False)

    def _finale(self, beat: int) -> None:
        if beat == 1 and "twist" not in self.told.keys_here:
            self._twist(f"twist/{self.results.get('twist')}")
        elif beat == 2:
            self._once(f"plan/{self.results.get('lesson')}")
        elif beat == 4 and not self.has_told("truth"):
            self._clues_due()
            self._once("confront")
            self.paragraph()
            self.from_case("truth", self.case.truth)

    def _twist(self, key: str) -> None:
        """Whom it is about is drawn first, or it would nearly always be the client."""
        about: dict[tuple[str, ...], list[Line]] = {}
        for line in filter(self.names_only_the_known, self.usable(key)):
            about.setdefault(tuple(line.makes), []).append(line)
        if about:
            self.paragraph()
            self.say(key, self.random.choice(self.random.choice(list(about.values()))))

    def _epilogue(self, beat: int) -> None:
        if not self.has_told("ending"):
            self._introduce()
            self.paragraph()
            self.from_case("truth", self.case.truth)
            self.paragraph()
            self.from_case("ending", self.case.endings[self.state["balance"]])

    def _clues_due(self) -> None:
        while self.clues_told < _CLUES_BY_STAGE[self.state["stage"] - 1]:
            self._clue()

    def closing_beat(self, breather: bool) -> None:
        match self.state["sequence"], self.state["beat"]:
            case "setup", 4:
                self._once("go_on")
            case "collapse", 2:
                self._drawn("loss")
            case "despair", 2:
                self._clues_due()
                self._drawn("reason")
        if breather:
            self._once("breather")

    # The Epilogue.

    def ending(self, last: bool) -> None:
        """Loose ends, what the Coin bought, what became of everyone, and the opening image."""
        if not self.has_told("fate"):
            self.paragraph()
            self._tie_up(self.state["complications"])
            self.paragraph()
            for outcome in list(dict.fromkeys(self.state["outcomes"]))[:2]:
                self.line(f"outcome/{outcome}")
            self.fates()
            if self.state["debt"]:
                self._once("debt", paragraph=False)
        if last:
            self.arrive()
            self.say("echo", self.case.echoes[self.state["balance"]])

    def _tie_up(self, complications: list[str]) -> None:
        met = [s for s in self.book.by_question.values() if s.setup in self.told.phrases]
        ties = [situation.tie for situation in met if situation.trouble in complications]
        for tie in ties[:_THREADS_TIED]:
            self.say("tie", tie)
        if len(ties) < 2:
            any(self.line(f"tie/{name.partition(' (')[0]}") for name in complications)
