import re
from collections import Counter
from random import Random
from statistics import fmean

import msgspec
import pytest
from msgspec.structs import replace

from autoplay.errors import CannotPlay
from autoplay.narrator.book import Book, load_book, phrases_of, slots_in, sources_of
from autoplay.narrator.cast import Person, people_named_in
from autoplay.narrator.shapes import PhraseFile
from domain.registry import GAMES
from tests.autoplay.playing import played_out, seeded
from tests.effort import effort
from tests.story_checks import examine, share_seen_before


def fiction(log):
    return "\n\n".join(event["data"]["text"] for event in log if "text" in event["data"])


def test_the_default_bots_stories(local, game):
    told = seeded(local, game, "dramatic", effort(15, long=60))
    stories = [examine(log) for _, log in told]
    for (session, log), story in zip(told, stories, strict=True):
        assert 800 <= story.words <= 2500 and session["title"] != "Untitled"
        assert story.unfilled == story.acts_by_the_absent == story.repeats == []
        kinds = [phrase.key for phrase in load_book(game).recognise(fiction(log))]
        assert kinds[-1] == "echo" and kinds.index("image") < kinds.index("ending")
        assert 3 <= sum(kind.startswith("meet/") for kind in kinds) <= 5
    assert sum(s.reveals_about_strangers for s in stories) <= 0.1 * sum(s.reveals for s in stories)
    assert (
        fmean(share_seen_before(stories[n], stories[n - 4 : n]) for n in range(4, len(told))) < 0.2
    )


def test_the_checks_on_a_story_can_fail(local):
    [(_, log)] = seeded(local, "blank-slate", "dramatic", 1)
    lines = load_book("blank-slate").lines
    death = next(
        line.text for line in lines["big_reveal/major character dies"] if "friend" in line.makes
    )
    deed = lines["rejoin"][0].text
    story = examine([log[0], {"type": "", "data": {"text": f"{death}\n\n{deed}\n\n{deed}"}}])
    assert (
        story.unfilled
        and story.acts_by_the_absent
        and story.repeats
        and story.reveals_about_strangers
    )


def test_a_fresh_narrator_goes_on_from_any_event_with_the_very_same_story(local, game):
    [(session, log)] = seeded(local, game, "dramatic", 1)
    forks = [local.fork(session, at) for at in Random(8).sample(range(1, len(log)), 12)]
    for _, forked in played_out(local, forks, "dramatic"):
        assert fiction(forked) == fiction(log)


def test_it_picks_up_a_persons_game_with_the_names_that_are_in_it(local):
    thriller = local.act(
        local.start(), "wake", text="I wake in Lisbon. A nurse called Oyelaran locks her desk."
    )
    noir = local.act(
        local.start("six-feet-under"),
        "create_hero",
        name="Jo Marlowe",
        mcguffin="statue",
        crime="murder",
    )
    noir = local.act(noir, "take_card", kind="ally", name="Big Vera")
    (_, first), (_, second) = played_out(local, [thriller, noir], "dramatic")
    assert fiction(first).count("Oyelaran") > 2 and fiction(first).count("Lisbon") == 1
    assert (
        "Vera" in fiction(second)
        and "Marlowe" in fiction(second)
        and "the bronze greyhound" in fiction(second)
    )


@pytest.mark.parametrize(
    ("text", "people"),
    [
        ("Then I saw Dr. Kim Soo-ah, and she ran.", [Person("Kim", "Kim Soo-ah", "she")]),
        (
            "Marta was late. Blood dripped on Main Street on Monday.",
            [Person("Marta", "Marta", "she")],
        ),
        ("“Run,” Ødegård said.", [Person("Ødegård", "Ødegård", "they")]),
    ],
)
def test_people_are_told_from_other_capitalised_words(text, people):
    assert list(people_named_in(text)) == people


def test_every_entry_of_every_table_can_be_told(game):
    book = load_book(game)
    told = {
        *book.lines,
        *book.situations,
        *(f"resource/{card.entry}" for card in book.resources.values()),
    }
    for name, table in GAMES[game].tables.items():
        for entry in set(table.entries) - table.then.keys():
            assert entry in book.places if name.endswith("location") else f"{name}/{entry}" in told


def test_whoever_has_been_lost_a_roll_still_has_a_situation(game):
    book = load_book(game)
    for key, situations in book.situations.items():
        free = [
            s
            for s in situations
            if not {"friend", "partner", "broker"} & slots_in(" ".join(s.texts))
        ]
        assert free, key


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ('[lines]\na = ["I saw {frend} go by."]', "frend"),
        ('[lines]\na = ["It just stops"]', "no full stop"),
        ('[line]\na = ["A typo."]', "unknown field `line`"),
        ("[lines", "not sound"),
    ],
)
def test_phrases_are_checked_when_they_are_loaded(source, says):
    with pytest.raises(CannotPlay, match=f"mine.toml.*{says}" if says != "not sound" else says):
        Book("blank-slate", [("mine.toml", source)])


def test_a_player_who_quotes_the_plot_out_of_order_does_not_derail_it(local, game):
    [(_, log)] = seeded(local, game, "dramatic", 1)
    clues = [
        p
        for p in fiction(log).split("\n\n")
        if "clue" in [f.key for f in load_book(game).recognise(p)]
    ]
    session = local.act(local.start(game, seed="dramatic-0"), "narrate", text=clues[1])
    [(_, again)] = played_out(local, [session], "dramatic")
    assert clues[0][-30:] in fiction(again)


def test_no_sentence_stands_in_two_phrases_that_one_story_could_have(game):
    person = re.compile(rf"\{{({'|'.join(load_book(game).roles)}|hero)[^}}]*\}}")

    def sentences(part):
        texts = (re.sub("[“”]", "", phrase.line.text.lower()) for phrase in phrases_of(part))
        return Counter(s for text in texts for s in re.split(r"(?<=[.!?]) ", person.sub("x", text)))

    parts = [msgspec.toml.decode(source, type=PhraseFile) for _, source in sources_of(game)]
    shared = sum((sentences(replace(part, cases=[])) for part in parts), Counter())
    for case in load_book(game).cases:
        [(sentence, count)] = (shared + sentences(PhraseFile(cases=[case]))).most_common(1)
        assert count == 1, sentence
