"""Finding a seed whose story a store has not heard lately."""

import secrets

from autoplay.client import Client
from autoplay.telling.plot import plot_id
from autoplay.telling.shelf import Shelf

_REMEMBERED = 100


async def unheard_seed(client: Client, game: str, shelf: Shelf) -> str | None:
    """The seed alone then chooses the plot, so whoever notes it down can have the story again.

    A bot names a session after its plot, which is how the listing shows what has been told.
    """
    if not (plots := shelf.ids(game)):
        return None
    listing = await client.get(f"/v1/sessions?game={game}&mine=true&limit={_REMEMBERED}")
    ids = shelf.ids_by_title(game)
    titles = (plot_id(session["title"]) for session in listing["items"])
    heard = [*dict.fromkeys(ids[title] for title in titles if title in ids)]
    wanted = {*plots} - {*heard[: len(plots) - 1]}
    while True:
        seed = secrets.token_hex(6)
        if shelf.order(game, seed)[0] in wanted:
            return seed
