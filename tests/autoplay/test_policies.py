from collections import Counter
from random import Random

import pytest

from autoplay.catalog import policies_for
from autoplay.narrator.book import load_book
from domain.registry import GAMES
from tests.autoplay.playing import played_out, seeded
from tests.effort import effort

POLICIES = list(policies_for("blank-slate"))
SEEDS = effort(20, long=40)
WINS = {"blank-slate": ("remembered", 0.9), "six-feet-under": ("in_credit", 0.8)}
FREE_EDITS = {"trait_reduced", "card_regained"}


def assert_fair(game, log):
    """Whatever a roll claims fits the attempt that it tells, and nothing is edited in for free."""
    book = load_book(game)
    for event in log:
        data = event["data"]
        assert event["type"] not in FREE_EDITS and data.get("cause") != "story"
        if event["type"] == "pool_declared":
            attempt = book.by_question[data["question"]]
            claimed = [name for name in data["against"] if name != "Amnesia" or not attempt.recall]
            claimed += [data["spend"]["trait"]] if data["spend"] else []
        elif event["type"] == "roll_declared":
            attempt = book.by_question[data["action"]]
            kinds = {"word": "word", "condition": "helps", "hindered_by": "hinders"}
            claimed = [f"{kind}/{data[field]}" for field, kind in kinds.items() if data[field]]
        else:
            continue
        assert attempt.attempt in {phrase.line.text for phrase in book.recognise(data["text"])}
        assert all(attempt.skill in book.fits[name.casefold()] for name in claimed)


def test_seeded_games_all_end_by_the_rules_and_the_policies_differ_as_they_should(local, game):
    games = {policy: seeded(local, game, policy, SEEDS) for policy in POLICIES}
    endings = {
        policy: Counter(s["ending"]["kind"] for s, _ in games[policy]) for policy in POLICIES
    }
    win, share = WINS[game]
    assert endings["shrewd"][win] >= share * SEEDS
    assert max(endings["dramatic"].values()) < endings["shrewd"][win]

    drawn = {event["type"] for played in games.values() for _, log in played for event in log}
    assert set(GAMES[game].event_types) - drawn <= {
        "command_undone",
        "seed_changed",
        "lore_changed",
        "text_amended",
    }
    for _, log in games.pop("random"):
        assert all(e["data"]["trait"] != "Amnesia" for e in log if e["type"] == "trait_reduced")
    for played in games.values():
        for _, log in played:
            assert_fair(game, log)


@pytest.mark.parametrize("policy", POLICIES)
def test_a_bot_ends_someone_elses_game_from_any_event(local, game, policy):
    random, forks = Random(policy), []
    for dice in ("server", "manual"):
        *_, (_, theirs) = local.wander(local.start(game, seed=policy, dice=dice), random, 1000)
        points = random.sample(range(1, theirs["version"] + 1), effort(2, long=6))
        forks += [local.fork(theirs, at) for at in points]
    assert all(session["status"] == "finished" for session, _ in played_out(local, forks, policy))
