"""Keys, tokens and who may do what."""

import asyncio
import json
import secrets
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest

from domain.registry import GAMES
from service.access import Callers
from service.errors import Failure
from service.store import credentials
from service.store.opening import open_database
from tests.api import Api, offered, problem, server_sent
from tests.conftest import NO_RATE_LIMITS
from tests.effort import effort
from tests.processes import ROOT, eventually, talefork
from tests.soundness import stop_and_assert_sound

DOCUMENT = json.loads((ROOT / "openapi" / "openapi.json").read_text(encoding="utf-8"))
OPERATIONS = [(method.upper(), path) for path, item in DOCUMENT["paths"].items() for method in item]
ALLOWED = None

# The table of docs/api.md, by caller and visibility: read, play, fork, own.
ON_A_SESSION = {
    ("owner", "private"): (ALLOWED,) * 4,
    ("player", "private"): (ALLOWED,) * 4,
    ("other_player", "public"): (ALLOWED, 403, ALLOWED, 403),
    ("other_player", "private"): (404,) * 4,
    ("namesake", "private"): (404,) * 4,
    ("revoked", "public"): (401,) * 4,
    ("revoked", "private"): (401,) * 4,
    ("play", "private"): (ALLOWED, ALLOWED, ALLOWED, 403),
    ("watch", "private"): (ALLOWED, 403, 403, 403),
    ("watch", "public"): (ALLOWED, 403, 403, 403),
    ("stranger", "public"): (ALLOWED, 403, ALLOWED, 403),
    ("other_token", "public"): (ALLOWED, 403, 403, 403),
    ("nobody", "public"): (ALLOWED, 401, 401, 401),
    ("stranger", "private"): (404,) * 4,
    ("other_token", "private"): (404,) * 4,
    ("nobody", "private"): (404,) * 4,
    ("forger", "public"): (401,) * 4,
}
READ, PLAY, FORK, OWN = range(4)
NEEDS = {
    **{("GET", route): READ for route in ("", "/sheet", "/events", "/stream", "/tree", "/diff")},
    **{("GET", route): READ for route in ("/fortunes", "/story", "/export", "/autoplay")},
    ("GET", "/story.json"): READ,
    ("POST", "/odds"): READ,
    ("POST", "/commands"): PLAY,
    ("POST", "/undo"): PLAY,
    ("GET", "/lore"): READ,
    ("GET", "/tables"): READ,
    **{("POST", route): PLAY for route in ("/lore", "/amendments", "/suggestions")},
    ("POST", "/autoplay"): PLAY,
    ("DELETE", "/autoplay"): PLAY,
    ("POST", "/forks"): FORK,
    ("PATCH", ""): OWN,
    ("POST", "/tokens"): OWN,
    ("GET", "/tokens"): OWN,
    ("DELETE", "/tokens/{token_id}"): OWN,
    ("DELETE", ""): OWN,
}
BODIES = {
    "/commands": {"type": "narrate", "text": "x"},
    "/odds": {"type": "roll"},
    "/lore": {"changes": [{"kind": "person", "name": "Nora"}]},
    "/amendments": {"seq": 1, "text": "x"},
    "/forks": {"at": 1},
    "/tokens": {"role": "watch"},
}


@pytest.fixture
def server(kind, shared_server):
    return shared_server(kind, "keys")


def client_of(server, request, secret):
    api = Api(server.url, secret)
    request.addfinalizer(api.close)
    return api


@pytest.fixture
def caller(server, request):
    return partial(client_of, server, request)


@pytest.fixture
def new_key(server):
    return lambda: server.new_key(secrets.token_hex(4))


def token(api, session, role, **body):
    return api.ok("POST", session["href"] + "/tokens", {"role": role, **body})


def player_token(api, player):
    return api.ok("POST", f"/v1/players/{player}/tokens", {})


@pytest.fixture
def callers(database, serve, request):
    """Each kind of caller that does not depend on the session, at a server of their own."""
    server = serve(database, "--auth", "keys", "--max-bots-per-key", 100, *NO_RATE_LIMITS)
    client = partial(client_of, server, request)
    owner = client(server.new_key("owner"))
    stranger, revoked = client(server.new_key("stranger")), player_token(owner, "ann")
    owner.delete(f"/v1/players/ann/tokens/{revoked['id']}")
    yield {
        "owner": owner,
        "stranger": stranger,
        "player": client(player_token(owner, "ann")["token"]),
        "other_player": client(player_token(owner, "bob")["token"]),
        "namesake": client(player_token(stranger, "ann")["token"]),
        "revoked": client(revoked["token"]),
        "other_token": client(token(owner, owner.start(), "play")["token"]),
        "nobody": client(None),
        "forger": client("tfk_forged"),
    }
    stop_and_assert_sound(server, owner)


def test_every_route_of_no_session_against_every_kind_of_caller(callers):
    exported = callers["owner"].read(callers["owner"].start(), "/export")
    for method, path in OPERATIONS:
        if "/{id}" not in path and "{player}" not in path:
            body = (exported if "imports" in path else {}) if method == "POST" else None
            expected = {"nobody": 401, "other_token": 403} if method == "POST" else {}
            expected["forger"] = expected["revoked"] = 401 if path.startswith("/v1") else ALLOWED
            for who, api in callers.items():
                answer = api.request(method, path, json=body)
                status = ALLOWED if answer.is_success else answer.status_code
                assert status == expected.get(who), (who, path)


def test_every_route_of_a_player_against_every_kind_of_caller(callers):
    owner, prefix = callers["owner"], "/v1/players/{player}"
    hers, spare = owner.start(player="ann"), player_token(owner, "ann")["id"]
    refused = dict.fromkeys(("nobody", "forger", "revoked"), 401)
    refused |= dict.fromkeys(("other_token", "other_player"), 403)
    of_tokens = refused | {"player": 403, "namesake": 403}
    # Another key reaches only its own player of that name.
    table = {
        ("POST", "/tokens"): of_tokens,
        ("GET", "/tokens"): of_tokens,
        ("DELETE", "/tokens/{token_id}"): of_tokens | {"stranger": 404},
        ("DELETE", ""): refused,
    }
    assert set(table) == {(m, p.removeprefix(prefix)) for m, p in OPERATIONS if prefix in p}
    for (method, route), expected in table.items():
        for who in (*refused, "namesake", "stranger", "player", "owner"):
            answer = callers[who].request(method, "/v1/players/ann" + route.format(token_id=spare))
            status = ALLOWED if answer.is_success else answer.status_code
            assert status == expected.get(who), (who, method, route)
            if who not in ("player", "owner"):
                assert spare not in answer.text and callers["player"].read(hers) == hers


def test_every_route_of_a_session_against_every_kind_of_caller(callers, game):
    owner, prefix = callers["owner"], f"/v1/games/{game}/sessions/{{id}}"
    routes = [(m, path.removeprefix(prefix)) for m, path in OPERATIONS if path.startswith(prefix)]
    assert set(routes) == set(NEEDS) - (set() if GAMES[game].roll else {("POST", "/odds")})
    routes.sort(key=("DELETE", "").__eq__)
    for (who, visibility), row in ON_A_SESSION.items():
        session = owner.start(game, visibility=visibility, player="ann")
        while GAMES[game].roll and not offered(session, "roll"):
            session = owner.act(session)
        spare, api, headers = token(owner, session, "watch")["id"], callers.get(who), {}
        if api is None:
            api = callers["nobody"]
            headers["Authorization"] = f"Bearer {token(owner, session, who)['token']}"
        for method, route in routes:
            url = session["href"] + route.format(token_id=spare)
            body = BODIES.get(route, {}) if method in ("POST", "PATCH") else None
            query = {"other": session["id"]}
            with api.stream(method, url, json=body, params=query, headers=headers) as answer:
                status = ALLOWED if answer.is_success else answer.status_code
            assert status == row[NEEDS[method, route]], (who, visibility, method, route)
            if status:
                assert owner.read(session) == session
            elif route == "/autoplay":
                owner.delete(session["href"] + "/autoplay")
            if not status and method != "GET" and (method, route) != routes[-1]:
                session = owner.read(session)


def test_no_route_tells_of_a_session_that_the_caller_may_not_read(caller, new_key):
    owner, stranger, nobody = caller(new_key()), caller(new_key()), caller(None)
    secret = owner.start(title="Hidden title")
    shown = owner.fork(secret, 3, title="Shown")
    sibling = owner.fork(shown, 2, title="Hidden title")
    owner.ok("PATCH", shown["href"], {"visibility": "public"})
    theirs = stranger.fork(shown, 2, title="Theirs")
    assert theirs["visibility"] == "private" and stranger.read(shown)["parent"] == {
        "id": None,
        "at": 3,
    }
    assert theirs["id"] not in owner.get(shown["href"] + "/tree").text
    watcher = caller(token(owner, shown, "watch")["token"])
    for api in (stranger, nobody, watcher):
        routes = (
            "",
            "/tree",
            "/events",
            "/export",
            "/story?format=json",
            f"/diff?other={shown['id']}",
        )
        answers = [api.get(shown["href"] + route) for route in routes]
        answers += [api.get("/v1/sessions?limit=1000"), api.get("/metrics")]
        assert all(answer.is_success for answer in answers) and shown["id"] in answers[-2].text
        seen = "".join(answer.text for answer in answers)
        assert not any(hidden in seen for hidden in (secret["id"], sibling["id"], "Hidden title"))
        absent = "0" * 28
        assert (
            api.get(secret["href"]).text
            == api.get(secret["href"].replace(secret["id"], absent)).text
        )
        assert problem(api.get(f"{shown['href']}/diff?other={secret['id']}"), 404)
    assert [item["id"] for item in stranger.ok("GET", "/v1/sessions?mine=true")["items"]] == [
        theirs["id"]
    ]


def test_a_play_tokens_fork_is_the_owners_and_comes_with_a_token_that_dies_with_the_first(
    caller, new_key
):
    owner = caller(new_key())
    session = owner.start()
    issued = token(owner, session, "play")
    player, once = caller(issued["token"]), {"Idempotency-Key": "fork"}
    fork = player.ok("POST", session["href"] + "/forks", {"at": 3}, headers=once)
    assert player.ok("POST", session["href"] + "/forks", {"at": 3}, headers=once) == fork
    assert owner.ok("POST", session["href"] + "/forks", {"at": 3}, headers=once)["id"] != fork["id"]
    assert caller(fork["token"]).act(fork)["version"] == owner.read(fork)["version"]
    assert owner.read(session, "/tokens")["items"] == [
        {"id": issued["id"], "role": "play", "expires": None}
    ]
    assert owner.delete(f"{session['href']}/tokens/{issued['id']}").status_code == 204
    problem(player.get(session["href"]), 401)
    problem(caller(fork["token"]).get(fork["href"]), 401)


def test_a_secret_that_has_made_moves_makes_and_learns_nothing_once_it_has_lapsed(
    server, caller, new_key
):
    """A server learns of it from the first move that it is sent, so each move gets a new secret."""
    told, once = {"type": "narrate", "text": "x"}, {"Idempotency-Key": "once"}
    attempts = [(told, {}), (told, once), (told, {"If-Match": '"1"'}), ({"type": "wake"}, {})]
    attempts.append(({"type": "no such thing"}, {}))
    name = secrets.token_hex(4)
    keeper = caller(new_key())

    def keys(action):
        return talefork("keys", action, name, "--database", server.database).stdout.strip()

    def warmed(api, session):
        api.act(api.read(session))
        api.ok("POST", session["href"] + "/commands", told, headers=once)
        return api, session, api.read(session)["version"]

    def assert_shut_out(api, session, version, body=told, headers=None):
        problem(api.post(session["href"] + "/commands", json=body, headers=headers), 401)
        assert keeper.read(session)["version"] == version

    for attempt in attempts:
        issued = token(keeper, session := keeper.start(), "play")
        player = warmed(caller(issued["token"]), session)
        keeper.delete(f"{session['href']}/tokens/{issued['id']}")
        assert_shut_out(*player, *attempt)

    expires = datetime.now(UTC) + timedelta(seconds=3)
    issued = token(keeper, session := keeper.start(), "play", expires=expires.isoformat())
    expiring = warmed(caller(issued["token"]), session)

    owner = caller(server.new_key(name))
    ann = caller(player_token(owner, "ann")["token"])
    session, anns = owner.start(), ann.start()
    for public in (session, anns):
        owner.ok("PATCH", public["href"], {"visibility": "public"})
    old_key, player = warmed(owner, session), warmed(ann, anns)
    new_secret = keys("rotate")
    assert_shut_out(*old_key)
    new = warmed(caller(new_secret), session)
    keys("revoke")
    assert_shut_out(*new)
    assert_shut_out(*player)
    eventually(lambda: datetime.now(UTC) > expires)
    assert_shut_out(*expiring)


@pytest.mark.parametrize("route", ["/commands", "/lore", "/forks"])
def test_a_token_that_is_revoked_while_its_body_is_on_its_way_writes_nothing(
    caller, new_key, route
):
    owner = caller(new_key())
    session = owner.act(owner.start())
    issued = token(owner, session, "play")

    def late_body():
        yield b" "
        owner.read(session)  # By the end of this, the first request has been let in.
        owner.delete(f"{session['href']}/tokens/{issued['id']}")
        yield json.dumps(BODIES[route]).encode()

    headers = {"Content-Type": "application/json"}
    player = caller(issued["token"])
    problem(player.post(session["href"] + route, content=late_body(), headers=headers), 401)
    assert [each["version"] for each in owner.read(session, "/tree")["items"]] == [
        session["version"]
    ]


def test_a_fork_that_races_with_a_revocation_leaves_no_token_alive(caller, new_key):
    owner = caller(new_key())
    session = owner.start()
    with ThreadPoolExecutor(1) as pool:
        for _ in range(effort(10, long=100)):
            issued = token(owner, session, "play")
            forking = pool.submit(caller(issued["token"]).post, session["href"] + "/forks", json={})
            owner.delete(f"{session['href']}/tokens/{issued['id']}")
            if (answer := forking.result()).status_code == 201:
                answer = caller(answer.json()["token"]).get(answer.json()["href"])
            problem(answer, 401)


def test_only_a_watch_token_works_in_the_url_and_its_stream_ends_when_it_expires(caller, new_key):
    key = new_key()
    owner, browser = caller(key), caller(None)
    session = owner.start()
    for secret in (key, token(owner, session, "play")["token"]):
        problem(browser.get(session["href"], params={"token": secret}), 401)
    problem(
        owner.post(
            session["href"] + "/tokens", json={"role": "watch", "expires": "2001-01-01T00:00:00Z"}
        ),
        409,
    )
    unix_time = {"role": "watch", "expires": 1_800_000_000}
    assert (
        problem(owner.post(session["href"] + "/tokens", json=unix_time), 400)["field"] == "expires"
    )
    query = {"token": token(owner, session, "watch", expires=2)["token"], "after": 6}
    with browser.stream("GET", session["href"] + "/stream", params=query) as answer:
        assert answer.is_success
        eventually(lambda: browser.get(session["href"], params=query).status_code == 401)
        owner.act(session)
        assert list(server_sent(answer.iter_lines())) == []


def test_keys_are_made_listed_and_revoked_by_name_however_it_is_typed(database, serve):
    server = serve(database, "--auth", "keys")

    def keys(*arguments):
        return talefork("keys", *arguments, env={"TALEFORK_DATABASE": database})

    with Api(server.url, server.new_key("Café app")) as api:
        session = api.start()
        watch = token(api, session, "watch")["token"]
        assert "already" in keys("create", "café  APP").stderr
        assert keys("revoke", " CAFE\u0301 app").returncode == 0
        problem(api.get(session["href"]), 401)
        problem(api.get(session["href"], headers={"Authorization": f"Bearer {watch}"}), 401)
    assert keys("list").stdout.startswith("Café app\t") and "revoked" in keys("list").stdout


def test_a_bot_has_no_more_rights_than_the_token_that_started_it(caller, new_key):
    owner = caller(new_key())
    session = owner.start()
    issued = token(owner, session, "play")
    caller(issued["token"]).ok("POST", session["href"] + "/autoplay", {"pace": 0.2})
    eventually(lambda: owner.read(session)["version"] > session["version"])
    owner.delete(f"{session['href']}/tokens/{issued['id']}")
    eventually(lambda: owner.read(session, "/autoplay")["status"] == "stopped")
    assert owner.read(session)["title"] == "Untitled"


def test_requests_share_a_lookup_of_their_key_but_never_one_that_has_begun(database):
    async def run():
        async with open_database(database) as store:
            secret = await store.write(lambda c: credentials.add_key(c, "shared"))
            read, looked_up, go_on = store.read, asyncio.Queue(), asyncio.Event()

            async def slow_to_answer(work):
                found = await read(work)
                looked_up.put_nowait(found)
                await go_on.wait()
                return found

            store.read, callers = slow_to_answer, Callers(store, "keys")
            early = asyncio.gather(callers.identify(secret), callers.identify(secret))
            await looked_up.get()
            await store.write(lambda c: credentials.revoke_key(c, "shared"))
            late = asyncio.create_task(callers.identify(secret))
            assert await asyncio.wait_for(looked_up.get(), 20) is None
            go_on.set()
            assert [caller.role for caller in await early] == ["key", "key"]
            with pytest.raises(Failure, match="revoked"):
                await late

    asyncio.run(run())
