"""The loop of a bot: look, choose, send, until the game ends."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from autoplay.errors import ApiError
from autoplay.policy import Policy, View
from autoplay.venue import Json, Venue

MOST_COMMANDS = 5000
Watcher = Callable[[Json, list[Json]], None]


async def play(
    client: Venue,
    session: Json,
    policy: Policy,
    pace: float = 0,
    watcher: Watcher | None = None,
    most_commands: int = MOST_COMMANDS,
) -> Json:
    """Play on from where `session` stands, and give it back as it is left.

    Each command names the version that it answers, so anyone else's move ends this with a 412.
    """
    log = await client.events(session)
    view = View(client, session, log)
    if session["title"] == "Untitled" and (title := policy.title(view)):
        with suppress(ApiError):  # A play token may not rename.
            session["title"] = (await client.rename(session, title))["title"]
    if watcher:
        watcher(session, log)
    for _ in range(most_commands):
        if session["ending"]:
            break
        choice = policy.choose(view)
        command = await choice if isinstance(choice, Awaitable) else choice
        played = await _send(client, view, command)
        session = played["session"]
        view.update(session, played["events"])
        if watcher:
            watcher(session, played["events"])
        if pace and not session["ending"]:
            await asyncio.sleep(pace)
    return session


async def _send(client: Venue, view: View, command: Json) -> Json:
    try:
        return await client.send(view.session, command)
    except ApiError as error:
        if error.problem.get("code") != "session_full":
            raise
        return await client.send(view.session, view.defaults(view.primary))
