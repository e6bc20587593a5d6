"""Sets of sessions, as far as a caller may read them."""

from collections.abc import Iterable
from functools import partial

from service.access import Caller
from service.store import catalog
from service.store.database import Database
from service.store.session_row import SessionRow, Status


class Listing:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def newest(
        self,
        caller: Caller,
        *,
        game: str | None,
        status: Status | None,
        archived: bool,
        mine: bool,
        cursor: str | None,
        limit: int,
    ) -> tuple[list[SessionRow], str | None]:
        """A page, and the cursor of the next if there is one."""
        wanted = {"archived": archived} | ({"game": game} if game else {})
        newest = partial(catalog.newest, status=status, before=cursor, limit=limit + 1)
        found: dict[str, SessionRow] = {}
        for shelf in _shelves(caller, mine):
            rows = await self._database.read(partial(newest, equal=shelf | wanted))
            found |= {row.id: row for row in rows}
        page = [found[session_id] for session_id in sorted(found, reverse=True)[:limit]]
        return page, page[-1].id if len(found) > limit else None

    async def hidden_parents(self, caller: Caller, rows: Iterable[SessionRow]) -> set[str]:
        parents = {row.parent_id for row in rows if row.parent_id}
        if not parents or caller.role == "local":
            return set()
        found = await self._database.read(lambda c: catalog.find_many(c, parents))
        return parents - {row.id for row in found if caller.may("read", row)}


def _shelves(caller: Caller, mine: bool) -> list[dict[str, object]]:
    """The sets of sessions that the caller may read. Each is one walk down an index."""
    if caller.role == "local":
        return [{}]
    shelves: list[dict[str, object]] = [] if mine else [{"visibility": "public"}]
    if caller.role == "key":
        shelves.append({"owner": caller.key})
    elif caller.session_id:
        shelves.append({"id": caller.session_id})
    return shelves
