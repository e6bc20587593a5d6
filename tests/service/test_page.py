"""The web page, in real Chromium."""

import json
import re
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.api import Api
from tests.processes import ROOT, eventually, missing

MARKUP = '<img src=x onerror="alert(1)"><b>bold</b>'
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    program = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    if not program:
        missing("Install Chromium to test the page (on Debian: apt install chromium).")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def url(shared_server):
    return shared_server("sqlite").url


@pytest.fixture
def page(browser):
    """A page that must log no error, but for the failed requests that a test says it causes."""
    with browser.new_context(reduced_motion="reduce") as context:
        page, errors, hosts = context.new_page(), [], set()
        page.tolerated = None
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("dialog", lambda dialog: errors.append("a script was run"))
        page.on(
            "request", lambda request: hosts.update(re.findall(r"^https?://([^:/]+)", request.url))
        )
        yield page
        assert [
            error for error in errors if not (page.tolerated and re.search(page.tolerated, error))
        ] == []
        assert hosts == {"127.0.0.1"}


def click(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def begin(page, url, game, how, **settings):
    page.goto(url)
    card = page.locator(f'[data-game="{game}"]')
    card.get_by_text("Title, seed and dice").click()
    for label, value in settings.items():
        control = card.get_by_label(label.title())
        control.fill(value) if label in ("title", "seed") else control.select_option(label=value)
    card.get_by_role("button", name=how, exact=True).click()
    expect(page.locator(".timeline")).to_be_visible()


def submit(page):
    form = page.locator(".desk form")
    version = form.get_attribute("data-version")
    form.locator(".primary").click()
    page.locator(f'.desk form:not([data-version="{version}"]), .the-end').wait_for()


def assert_accessible(page):
    found = Axe().run(page).response["violations"]
    serious = [
        (v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")
    ]
    assert serious == []


def session_shown(page, local):
    game, session_id = re.search(r"#/([\w-]+)/(\w+)", page.url).groups()
    return local.ok("GET", f"/v1/games/{game}/sessions/{session_id}")


def test_watch_a_bot_scrub_fork_take_over_and_compare(page, url, local):
    begin(page, url, "blank-slate", "Watch a bot", pace="at once", seed="page")
    expect(page.locator(".the-end")).to_be_visible()
    session = session_shown(page, local)
    fiction = [
        p["text"]
        for p in local.read(session, "/story", format="json")["paragraphs"]
        if p["kind"] == "fiction"
    ]
    expect(page.locator(".fiction")).to_have_text(fiction)
    expect(page.locator("h1")).to_have_text(session["title"])
    expect(page.locator(".tray .die").first).to_be_visible()

    page.get_by_role("slider").focus()
    for key in ("Home", *["ArrowRight"] * 7):
        page.keyboard.press(key)
    expect(page.locator(".timeline")).to_contain_text("Event 8 of")
    page.reload()
    expect(page.locator(".fiction")).to_have_text(fiction[:1])
    expect(page.locator(".sheet")).not_to_contain_text("regained")
    page.get_by_label("Mechanics").check()
    click(page, "B1")
    expect(page.get_by_role("dialog")).to_contain_text("B1: Waking")
    click(page, "Close")
    click(page, "Now")

    page.locator(".fiction").nth(3).get_by_role("button").click()
    assert_accessible(page)
    click(page, "Hand it to a bot")
    click(page, "Take over")
    submit(page)
    fork = session_shown(page, local)
    assert fork["parent"]["id"] == session["id"] and fork["seed"] != "page"
    assert local.events(fork)[-1]["actor"] == "player"
    expect(page.locator(".tree ul li")).to_have_count(1)
    page.get_by_role("link", name="compare").click()
    expect(page.locator(".sides .book")).to_have_count(2)
    expect(page.locator("h1")).to_contain_text(f"after event {fork['parent']['at']}")
    assert_accessible(page)


def test_a_game_is_played_to_the_end_by_clicking_and_markup_stays_text(page, url, local, game):
    begin(page, url, game, "Play", title=MARKUP, seed=MARKUP, dice="I roll real dice")
    typed, tried = 0, set()
    while not page.locator(".the-end").count():
        tabs = set(page.locator(".tab").all_inner_texts()) & {
            "Ask the oracle",
            "Narrate",
            "Rewrite a result",
            "Note an event",
            "Gain a Word",
        }
        if tab := min(tabs - tried, default=None):
            tried.add(tab)
            page.locator(".tabs").get_by_role("button", name=tab, exact=True).click()
        if (name := page.locator(".desk form").get_attribute("aria-label")) not in tried or tab:
            tried.add(name)
            for box in page.locator(".desk form :is(textarea, input:not([type]))").all():
                count = 3 if "Words" in (box.get_attribute("aria-label") or "") else 1
                box.fill(",".join(f"{MARKUP}{typed}.{n}" for n in range(count)))
                typed += 1
        for face in page.locator(".face").all():
            face.fill("6")
        submit(page)
    session = session_shown(page, local)
    assert session["ending"] and typed > 5
    assert any(event["data"].get("rolled_by") == "player" for event in local.events(session))
    expect(page.locator("h1")).to_have_text(MARKUP)
    sections = local.read(session, "/sheet")["sections"]
    for item in (item for section in sections for item in section["items"]):
        if MARKUP in item["label"]:
            expect(page.locator(".sheet")).to_contain_text(item["label"])
    expect(page.locator("main img, main b")).to_have_count(0)
    page.get_by_role("link", name="Talefork").click()
    expect(page.locator(".recent")).to_contain_text(MARKUP)
    expect(page.locator("main img, main b")).to_have_count(0)


def test_odds_errors_undo_downloads_and_import(page, url, tmp_path):
    page.tolerated = "status of 409"
    begin(page, url, "blank-slate", "Play")
    submit(page)
    reserve = page.get_by_label("Reserve dice")
    reserve.fill("0")
    page.get_by_label("Amnesia 3").uncheck()
    expect(page.locator(".odds")).to_contain_text("Best die 6 16.7%")
    reserve.fill("9")
    page.locator(".desk form .primary").click()
    expect(page.locator(".field.integer .error")).to_contain_text("must be from 0 to 7")
    click(page, "Undo")
    expect(page.locator(".prompt")).to_contain_text("You wake")
    with page.expect_download() as story:
        click(page, "↓ Markdown")
    assert story.value.suggested_filename == "Untitled.md"
    with page.expect_download() as export:
        click(page, "↓ Export")
    export.value.save_as(tmp_path / "game.json")
    page.goto(url)
    page.get_by_label("Import a game").set_input_files(tmp_path / "game.json")
    version = json.loads((tmp_path / "game.json").read_text(encoding="utf-8"))["version"]
    expect(page.locator(".timeline")).to_contain_text(f"Event {version} of {version}")


def test_what_is_filled_in_lasts_until_it_is_sent(page, url):
    begin(page, url, "blank-slate", "Play")
    submit(page)
    narration, amnesia = page.get_by_label("Narration"), page.get_by_label("Amnesia 3")
    narration.fill("Half a thought")
    amnesia.uncheck()
    page.get_by_role("slider").press("ArrowLeft")
    expect(page.locator(".prompt")).to_contain_text("how things stood")
    click(page, "Now")
    click(page, "Ask the oracle")
    expect(narration).to_have_value("Half a thought")
    page.reload()
    expect(narration).to_have_value("Half a thought")
    expect(amnesia).not_to_be_checked()
    submit(page)
    expect(page.locator(".fiction")).to_have_text("Half a thought")
    expect(narration).to_have_value("")


def test_the_page_survives_a_server_restart_in_mid_stream(page, new_database, serve):
    page.tolerated = "net::ERR_"
    server = serve(new_database("sqlite"))
    begin(page, server.url, "six-feet-under", "Watch a bot", pace="fast")
    expect(page.locator(".fiction").first).to_be_visible()
    server.stop()
    expect(page.locator("#connection")).to_have_text("Reconnecting…")
    server.start()
    expect(page.locator(".the-end")).to_be_visible(timeout=60_000)
    expect(page.locator("#connection")).to_be_empty()


def test_with_keys_on_the_page_takes_a_key_or_a_token(page, shared_server):
    server = shared_server("sqlite", "keys")
    key = server.new_key("page")
    with Api(server.url, key) as api:
        session = api.start(title="Shared")
        token = api.ok("POST", session["href"] + "/tokens", {"role": "watch"})["token"]
        page.goto(f"{server.url}/#/blank-slate/{session['id']}?token={token}")
        expect(page.locator("h1")).to_have_text("Shared")
        api.act(session, text="Seen live.")
        expect(page.locator(".fiction")).to_have_text("Seen live.")
    assert token not in page.url and not page.locator(".desk form").count()
    click(page, "Key")
    page.get_by_label("Key or token").fill(key)
    click(page, "Use it")
    submit(page)
    expect(page.locator(".prompt")).to_contain_text("Which die")


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_the_page_is_accessible_in_both_themes_and_fits_a_phone(page, url, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 740})
    assert "default-src 'self'" in page.goto(url).headers["content-security-policy"]
    expect(page.locator(".game")).to_have_count(2)
    for look in (
        lambda: None,
        lambda: begin(page, url, "six-feet-under", "Play"),
        lambda: submit(page),
    ):
        look()
        if page.locator(".prompt").count():
            expect(page.locator(".prompt")).to_be_in_viewport(ratio=0.95)
        assert_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    ground = page.evaluate("getComputedStyle(document.body).backgroundColor")
    click(page, "Light or dark")
    assert eventually(
        lambda: page.evaluate("getComputedStyle(document.body).backgroundColor") != ground
    )


def test_a_browser_can_name_the_actor_as_the_guide_says(page, url, local):
    recipe = re.search(r"`(String.fromCharCode.*?)`", (ROOT / "docs/front-ends.md").read_text())[1]
    page.goto(url)
    played = page.evaluate(
        f"""([url, name]) => fetch(url, {{
            method: "POST",
            body: '{{"type": "wake"}}',
            headers: {{"Content-Type": "application/json", "Talefork-Actor": {recipe}}},
        }}).then((answer) => answer.json())""",
        [local.start()["href"] + "/commands", "Zoë 李"],
    )
    assert played["events"][0]["actor"] == "Zoë 李"


def test_the_api_docs_work_offline(page, url):
    page.goto(f"{url}/docs")
    page.get_by_text("Make a move.").first.click()
    expect(page.locator(".opblock.is-open")).to_contain_text("Idempotency-Key")
