"""Blank Slate as an amnesia thriller: incidents, the memories that they shake loose, and twists."""

from autoplay.client import Json
from autoplay.narrator.narrator import Narrator
from autoplay.narrator.shapes import Situation

_TWISTS = ("escalation", "big_reveal")
_CUED = ("missing_piece", "interrupt", "conflict", "ending_keyword", *_TWISTS)
_LEAD_ON = ("Conflict", "Escalation", "Big Reveal")
_LASTING = ("missing_piece", "ending_keyword", "memory_lost", *_TWISTS)
# The roll before which each person comes on.
_ENTRANCES = {"friend": 2, "patron": 3, "hunter": 4, "broker": 5}
_CLUE_THAT_EXPOSES = 5
_LONG = 1500


class BlankSlateNarrator(Narrator):
    game = "blank-slate"

    def __init__(self) -> None:
        super().__init__()
        self._rolls_here = 0
        self._moves_drawn: list[str] = []

    def observe(self, kind: str, data: Json) -> None:
        super().observe(kind, data)
        self._expose()
        cues = self.told.cues
        if kind == "scene_started":
            self.begin_chapter()
            self.results, self._rolls_here = {}, 0
        elif kind == "table_rolled" and data["use"] == "story":
            if data["table"] in _CUED and data["result"] not in _LEAD_ON:
                cues.append(f"{data['table']}/{data['result']}")
            elif data["table"] == "dramatic_move":
                self._moves_drawn.append(data["result"])
        elif kind in ("mark_earned", "memory_lost"):
            cues.append(kind.removesuffix("_earned"))
        elif kind == "pool_declared":
            self.note_roll(data["question"])
            self._rolls_here += 1
        if kind in ("pool_declared", "scene_ended"):
            cues[:] = [cue for cue in cues if cue.startswith(_LASTING)][-3:]
        self.location = self.results.get("location", "")

    def hero_name(self) -> str:
        return self.cast["hero"].full.split()[0]

    def waking(self) -> None:
        self.arrive(waking=True)
        self.from_case("image", self.case.image)

    def incidents(self) -> list[Situation]:
        """Tell all that leads up to the next roll, and give the situations that could be it."""
        self._set_scene()
        self.aftermath(next_comes_a_roll=True)
        if not self.has_told("image"):
            self.paragraph()
            self.from_case("image", self.case.image)
        due = [role for role, roll in _ENTRANCES.items() if self.rolls + 1 >= roll]
        if not any(self.meet(role) for role in due):
            any(self.keep_in_mind(role) for role in ("patron", "friend", "broker"))
        return self._answers() or self.any_situation("dramatic_move")

    def _answers(self) -> list[Situation]:
        """The first roll answers the Interrupt; a scene's first, its place; the rest, a Move."""
        if not self.rolls:
            return self.open_situations(self._cued("interrupt", "conflict")) or self.any_situation(
                "interrupt"
            )
        if not self._rolls_here:
            local = [
                situation for situation in self.any_situation("dramatic_move") if situation.place
            ]
            carried = [s for s in local if s.answers.partition("/")[2] in self._moves_drawn[-1:]]
            return carried or local
        move = self.results.get("dramatic_move", "")
        level = min(3, max(1, self._moves_drawn.count(move)))
        found = self.open_situations([f"dramatic_move/{move}"])
        return [situation for situation in found if situation.level == level] or found

    def _set_scene(self) -> None:
        if self._rolls_here:
            return
        if self.chapter == 1:
            self.paragraph()
            self.result("starting_trait")
        elif self.arrive():
            self.result("duress")
            if self.is_here("friend"):
                self.line("rejoin")
            if self.told.words > _LONG or self.state["denouement"]:
                return
            self.paragraph()
            if "duress" not in self.results:
                self.result(self.random.choice(("scene_keyword", "action")))
        if self.result("oddity_b") and self.chapter == 1:
            self.result("oddity_a")

    def outcome(self, choice: Json) -> None:
        reading = {6: "yes", 1: "no_and"}.get(choice["die"], f"{choice['result']}_but")
        if self.situation:
            self.say("result", self.situation.outcomes[reading])

    def traits_shown(self, kind: str, reading: str) -> list[str]:
        """Names for the dice of this roll, the most fitting first."""
        if not (situation := self.situation):
            return []
        alike = [s for s in self.book.by_question.values() if s.skill == situation.skill]
        if kind == "positive":
            return [situation.gain, *(s.gain for s in alike[:12])]
        hurt = [situation.hurt] if reading in ("yes_but", "no_and") else []
        return [*hurt, situation.strain, *(s.strain for s in alike[:24])]

    def recall(self) -> None:
        """Why Amnesia eases: what the attempt stirred, even if it was a player's own."""
        if not (self.situation and self.say("recall", self.situation.recall)):
            self.line("stirring")

    def memory_is_due(self) -> bool:
        return bool(self._cued("missing_piece"))

    def second_wind(self) -> bool:
        return self.line("second_wind")

    def aftermath(self, next_comes_a_roll: bool = False) -> None:
        """What the last roll left behind: a memory or its loss, an Interrupt, and one twist."""
        remembered = [self._remember(cue) for cue in self._cued("missing_piece")]
        self.paragraph()
        if self._cued("memory_lost"):
            self.line("memory_lost")
        elif self.rolls and not remembered and not self.state["memory_lost"]:
            interrupts = self._cued("interrupt", "conflict")[-1:] if next_comes_a_roll else []
            any(self.line(cue) for cue in (*interrupts, *self._cued("mark")))
        for cue in [
            cue for cue in self.told.cues if not cue.startswith((*_CUED, *_LASTING, "mark"))
        ]:
            self.line(cue)
        turned = self.rolls >= 3 and any(
            self._twist(cue, must=False) for cue in self._cued(*_TWISTS)
        )
        if next_comes_a_roll and not turned and not remembered:
            self._hint()

    def _twist(self, key: str, must: bool) -> bool:
        """A turn about someone the reader knows. If it `must` be now, it may be about no one."""
        lines = [line for line in self.usable(key) if self.names_only_the_known(line)]
        personal = [line for line in lines if line.makes or line.needs]
        could_be = any(line.makes for line in self.book.lines.get(key, ()))
        if choices := personal or (lines if must or not could_be else []):
            self.paragraph()
            return self.say(key, self.random.choice(choices))
        return False

    def _hint(self) -> None:
        self.paragraph()
        for cue in self._cued("ending_keyword")[:1]:
            self.line(cue)

    def _remember(self, cue: str) -> bool:
        if self.clues_told + 1 == _CLUE_THAT_EXPOSES:
            self.meet("patron")
            self.keep_in_mind("patron")
        self.paragraph()
        self.line(cue)
        return self._next_clue()

    def _next_clue(self) -> bool:
        number = self.clues_told + 1
        if number > len(self.case.clues):
            return False
        told = self.from_case("clue", self.case.clues[number - 1])
        self._expose()
        return told

    def _expose(self) -> None:
        if self.clues_told >= _CLUE_THAT_EXPOSES:
            self.told.standings["patron"] = "turned"

    def leaving(self) -> None:
        self.aftermath()
        taken = self.state["phase"] == "scene_over"
        if taken:
            self.meet("friend")
            self.meet("hunter")
        self.paragraph()
        self.line("leave/taken" if taken else "leave/free")

    def last_stands(self) -> list[Situation]:
        self._showdown()
        return self.any_situation("finale")

    def _showdown(self) -> None:
        """Whatever is still untold, then the one behind it all, in person."""
        if self.has_told("showdown"):
            return
        self._set_scene()
        self.aftermath()
        self.from_case("image", self.case.image)
        for role in ("friend", "hunter", "patron"):
            self.meet(role)
        self._hint()
        while not self.state["memory_lost"] and self._next_clue():
            self.paragraph()
        for cue in self._cued(*_TWISTS)[:1]:
            self._twist(cue, must=True)
        self.keep_in_mind("patron")
        self.paragraph()
        self.line("showdown")
        if self.state["memory_lost"]:
            self.paragraph()
            self.from_case("truth", self.case.truth)

    def bought(self, outcome: str) -> None:
        self._showdown()
        self.paragraph()
        self.line(f"outcome/{outcome}")

    def ending(self) -> None:
        self._showdown()
        kind = "memory_lost" if self.state["memory_lost"] else "remembered"
        self.paragraph()
        self.from_case("ending", self.case.endings[kind])
        self.paragraph()
        self.fates()
        self.paragraph()
        self.say("echo", self.case.echoes[kind])

    def _cued(self, *tables: str) -> list[str]:
        return [cue for cue in self.told.cues if cue.partition("/")[0] in tables]
