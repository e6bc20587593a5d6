"""What format version 1 stored and exported opens whole. The files in golden/ are never remade.

served.json has what that release served for each. Its key and token open only these stores.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.api import Api
from tests.processes import talefork

GOLDEN = Path(__file__).parent / "golden" / "v1"
SERVED = json.loads((GOLDEN / "served.json").read_text(encoding="utf-8"))


def assert_holds(now, then):
    """Later releases may add fields, but change none."""
    if isinstance(then, dict):
        for name, value in then.items():
            assert_holds(now[name], value)
    elif isinstance(then, list):
        for pair in zip(now, then, strict=True):
            assert_holds(*pair)
    else:
        assert now == then


def test_the_stored_database_opens_with_its_key_token_fork_undo_and_receipt(
    kind, database, serve, request
):
    if kind == "sqlite":
        shutil.copy(GOLDEN / "store.db", database.removeprefix("sqlite:///"))
    else:
        request.getfixturevalue("postgres").restore(GOLDEN / "store.sql", database)
    server, served = serve(database, "--auth", "keys"), SERVED[kind]
    with Api(server.url, served["key"]) as api, Api(server.url, served["token"]) as watcher:
        for then in served["sessions"]:
            assert_holds(api.read(then), then)
        assert watcher.read(served["sessions"][0])["id"] == served["sessions"][0]["id"]
        href, command, first_answer = served["retry"]
        again = api.ok("POST", href + "/commands", command, headers={"Idempotency-Key": "golden"})
        assert_holds(again["events"], first_answer)
        assert all(api.finish(api.read(then))["ending"] for then in served["sessions"])
    assert talefork("verify", "--database", database).returncode == 0


@pytest.mark.parametrize("name", SERVED["exports"])
def test_an_export_opens_and_goes_on_with_the_same_dice(api, name):
    document, then = json.loads((GOLDEN / name).read_bytes()), SERVED["exports"][name]
    session = api.ok("POST", "/v1/imports", document)
    assert_holds(session["state"], then["state"])
    assert_holds(api.read(session, "/export")["events"], document["events"])
    assert_holds(api.finish(session)["state"], then["state_at_the_end"])
