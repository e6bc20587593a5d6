"""`talefork autoplay`: one game, printed as it unfolds."""

import json
from pathlib import Path

from msgspec import Struct
from rich.console import Console
from rich.table import Table
from rich.text import Text

from autoplay.client import Client, Json
from autoplay.errors import CannotPlay
from autoplay.model.chat import Chat, Model, ModelFailed, OutOfTokens
from autoplay.options import parse_options
from autoplay.policies import actor_name, make_policy
from autoplay.runner import MOST_COMMANDS, play
from autoplay.telling.shelf import shelf_with
from autoplay.terminal_text import printable
from autoplay.unheard import unheard_seed

_WIDTH = 88
_HEADINGS = ("scene_started", "sequence_started")
# Events that only announce the next one, or that the prose already tells.
_UNSHOWN = ("story_narrated", "die_placed", "roll_accepted", "scene_ended", "sequence_ended")


class _Printer:
    """Prose at the margin; dice and sheet changes indented, behind a rule."""

    def __init__(self) -> None:
        self._console = Console(highlight=False)
        self._console.width = min(self._console.width, _WIDTH)
        self._notes: list[Json] = []

    def events(self, session: Json, events: list[Json]) -> None:
        for event in events:
            if event["seq"] == 1:
                self._console.print(Text(printable(session["title"]), "bold"), justify="center")
            if event["type"] != "text_amended" and (text := event["data"].get("text")):
                self._flush()
                self._console.print(Text(f"\n{printable(text)}"))
            if event["type"] in _HEADINGS:
                self._flush()
                self._console.line()
                self._console.rule(Text(printable(event["summary"]).rstrip(".")), style="dim")
            elif event["type"] not in _UNSHOWN:
                self._notes.append(event)

    def close(self, sheet: Json, game: Json, session: Json) -> None:
        self._flush()
        self._console.line()
        self._console.rule("The sheet", style="dim")
        table = Table.grid(padding=(0, 2))
        for section in sheet["sections"]:
            if items := [f"{item['label']}: {item['value']}" for item in section["items"]]:
                table.add_row(
                    Text(printable(section["title"]), "bold"), Text(printable("; ".join(items)))
                )
        self._console.print(table)
        about = f"\nSeed {session['seed']}, session {session['id']}.\n{game['credit']}"
        self._console.print(Text(printable(about), "dim"))

    def _flush(self) -> None:
        if self._notes:
            notes = Text(" ").join(
                Text(printable(note["summary"]), "cyan" if "rolled_by" in note["data"] else "dim")
                for note in self._notes
            )
            lines = notes.wrap(self._console, self._console.width - 6)
            ruled = [Text.assemble(("\n    │ ", "dim"), line) for line in lines]
            self._console.print(Text.assemble(*ruled), soft_wrap=True)
            self._notes.clear()


class Showing(Struct, frozen=True, kw_only=True):
    """The command line, as it was typed."""

    game: str
    policy: str | None
    seed: str | None
    options: list[str]
    plot: str | None
    plots: Path | None
    model: Model | None
    pace: float
    output: str


async def show_game(url: str, key: str | None, asked: Showing) -> None:
    shelf, seed, pace, output = shelf_with(asked.plots), asked.seed, asked.pace, asked.output
    async with Client(url, key) as client:
        game = await client.game(asked.game)
        policy_name = asked.policy or game["policies"][0]["id"]
        chat = Chat(asked.model) if asked.model else None
        policy = make_policy(policy_name, game["id"], True, shelf, asked.plot, chat)
        client.actor = actor_name(policy_name)
        if not seed and not asked.plot:
            seed = await unheard_seed(client, game["id"], shelf)
        body = {"seed": seed and printable(seed), "options": parse_options(asked.options, game)}
        session = await client.post(f"{game['href']}/sessions", body)
        printer = _Printer() if output == "text" else None
        try:
            session = await play(client, session, policy, pace, printer.events if printer else None)
        except (ModelFailed, OutOfTokens) as error:
            raise CannotPlay(f"{error} The game is kept: --resume {session['id']}") from None
        if printer:
            printer.close(await client.get(f"{session['href']}/sheet"), game, session)
        elif output == "markdown":
            print(printable(await client.get_text(f"{session['href']}/story")), end="")
        else:
            print(json.dumps(session, indent=2))
        if not session["ending"]:
            raise CannotPlay(f"The policy had not ended the game after {MOST_COMMANDS} commands.")
