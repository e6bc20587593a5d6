"""The OpenAPI document: that it is current, and that the server keeps to it."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

import jsonschema_rs
import pytest

from tests.api import Api
from tests.processes import ROOT, missing, talefork

COMMITTED = ROOT / "openapi" / "openapi.json"
CONFIG = Path(__file__).with_name("schemathesis.toml")


def test_the_committed_document_is_the_one_that_is_generated_and_served(local):
    committed = COMMITTED.read_text(encoding="utf-8")
    stale = talefork("openapi", encoding="utf-8").stdout != committed
    assert not stale, "Run: talefork openapi > openapi/openapi.json"
    assert local.ok("GET", "/openapi.json") == json.loads(committed)


def test_whole_games_and_the_examples_fit_their_schemas(local, game):
    document = json.loads(COMMITTED.read_text(encoding="utf-8"))
    components = {"components": document["components"]}
    answer = document["paths"][f"/v1/games/{game}/sessions/{{id}}/commands"]["post"]["responses"][
        "200"
    ]
    validator = jsonschema_rs.validator_for(
        answer["content"]["application/json"]["schema"] | components
    )
    for seed in range(3):
        start = local.start(game, dice="manual")
        for _, session in local.wander(start, Random(seed), 1000):
            validator.validate({"session": session, "events": []})
        validator.validate({"session": local.undo(session), "events": local.events(start)})
    for name, schema in document["components"]["schemas"].items():
        for example in schema.get("examples", ()):
            assert jsonschema_rs.is_valid(schema | components, example), name


@pytest.mark.parametrize(("kind", "auth"), [("sqlite", "none"), ("postgresql", "keys")])
def test_schemathesis_passes_with_all_checks_and_reaches_real_sessions(
    kind, auth, new_database, serve, tmp_path
):
    limits = (
        "--rate-limit",
        0,
        "--anonymous-rate-limit",
        0,
        "--max-bots",
        2,
        "--max-bot-commands",
        3,
    )
    server = serve(new_database(kind), "--auth", auth, *limits)
    key = server.new_key("fuzz") if auth == "keys" else None
    command = [
        Path(sys.executable).with_name("schemathesis"),
        "--config-file",
        CONFIG,
        "run",
        COMMITTED,
    ]
    command += [
        "--url",
        server.url,
        "--checks",
        "all",
        *(["-H", f"Authorization: Bearer {key}"] if key else []),
    ]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=900)
    assert run.returncode == 0, run.stdout[-12000:] + run.stderr
    lines = [json.loads(line) for line in server.log.splitlines()]
    reached = {line["operation"] for line in lines if line.get("session") and line["status"] < 300}
    assert {"get_session", "send_command", "fork_session", "get_story", "create_token"} <= reached
    with Api(server.url, key) as api:
        assert len({item["game"] for item in api.ok("GET", "/v1/sessions?limit=1000")["items"]}) > 1


def test_the_typed_client_finishes_a_game_of_each_kind(shared_server):
    client = ROOT / "tests" / "frontend" / "generated" / "client.js"
    if not client.exists():
        missing("Needs Node.js: run `npm install && npm run check` in tests/frontend.")
    run = subprocess.run(
        ["node", client, shared_server("sqlite").url], capture_output=True, check=True
    )
    thriller, noir = json.loads(run.stdout)
    assert thriller["ending"] and thriller["trait"] == "Typed" and thriller["dice"] > 0
    assert noir["ending"] and (noir["sequence"], noir["beats"]) == ("epilogue", 18)
