"""What can be counted about a told story. Numbers catch faults; only reading judges a story."""

import re
from dataclasses import dataclass, field

from autoplay.narrator.book import load_book, slots_in
from autoplay.narrator.cast import draw_cast

REVEALS = ("escalation", "big_reveal", "twist", "showdown", "truth")
# These tell of the past, or of the loss itself, where the dead and the gone may still act.
OF_THE_PAST = ("clue", "secret", "lost")


@dataclass
class Findings:
    words: int
    sentences: list[str]
    unfilled: list[str]
    acts_by_the_absent: list[str] = field(default_factory=list)
    reveals: int = 0
    reveals_about_strangers: int = 0

    @property
    def repeats(self):
        return sorted({s for s in self.sentences if self.sentences.count(s) > 1})


def examine(events):
    """`events` is the log of a game that one bot played from the start."""
    opening = events[0]["data"]
    book = load_book(opening["game"])
    cast = draw_cast(f"{opening['game']}:{opening['seed']}", book.roles)
    texts = [event["data"]["text"] for event in events if event["data"].get("text")]
    fiction = "\n\n".join(texts)
    names = "|".join(word for person in cast.values() for word in person.full.split())
    masked = re.sub(rf"\b(?:{names})\b(?: (?:{names})\b)?", "X", fiction)
    masked = re.sub(r"\b(he|she|him|his|her|hers|himself|herself)\b", "x", masked.lower())
    sentences = re.split(r"(?<=[.!?])”?\s+", masked)
    found = Findings(len(fiction.split()), sentences, re.findall(r"[{}]\S*", fiction))

    absent, leaving, earlier = set(), set(), []
    for event in events:
        data = event["data"]
        for paragraph in filter(None, data.get("text", "").split("\n\n")):
            for phrase in book.recognise(paragraph):
                line, kind = phrase.line, phrase.key.partition("/")[0]
                named = slots_in(line.text) & set(book.roles)
                if kind not in OF_THE_PAST and (named & absent) - line.needs.keys():
                    found.acts_by_the_absent.append(paragraph)
                for role in named if kind in REVEALS else ():
                    called = rf"\b{cast[role].name}\b"
                    found.reveals += 1
                    seen = sum(bool(re.search(called, text)) for text in earlier)
                    found.reveals_about_strangers += seen < 2
                absent |= {role for role, now in line.makes.items() if now in ("dead", "gone")}
            earlier.append(paragraph)
        if data.get("text"):  # A lost Ally is absent once the text that tells of it is over.
            absent |= leaving
        if event["type"] in ("card_lost", "card_sacrificed"):
            leaving |= {role for role in book.roles if cast[role].full == data["card"]}
    return found


def share_seen_before(story, earlier_stories):
    seen = {sentence for other in earlier_stories for sentence in other.sentences}
    return sum(sentence in seen for sentence in story.sentences) / len(story.sentences)
