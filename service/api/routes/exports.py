"""Exporting a session, and importing one."""

import asyncio

from msgspec.json import Decoder

from domain.names import tidy
from service.api import inputs
from service.api.file_names import named
from service.api.replies import Reply, reply
from service.api.routes.play import UNTITLED, created
from service.api.routing import Call, Routes
from service.documents import Session
from service.sessions import transfer
from service.sessions.reading import crunch
from service.sessions.transfer import Export

routes = Routes("Time travel")


@routes.add("session", "GET", "/export", answers=Export)
async def export_session(call: Call) -> Reply:
    """Export the whole game as one document that any Talefork can import."""
    row, log = call.row, await call.services.reader.log(call.row)
    headers = named(row.title, "talefork.json", "attachment")
    return await crunch(len(log), lambda: reply(transfer.export(row, log), 200, headers))


@routes.add(
    "server",
    "POST",
    "/v1/imports",
    need="create",
    upload=Export,
    headers=("Idempotency-Key",),
    status=201,
    answers=Session,
)
async def import_session(call: Call) -> Reply:
    """Import an export as a new session with no parent.

    Every event is checked against the rules first. A refusal names the first one at fault.
    """

    def read() -> tuple[Export, bytes]:
        document = inputs.parse_json(call.upload)
        transfer.require_known_format(document)
        return inputs.decode(document, Decoder(Export))

    async with call.services.importing:
        document, call.canonical_body = await asyncio.to_thread(read)
        position, records = await asyncio.to_thread(transfer.open_export, document)
    title = tidy(document.title) or UNTITLED
    session = await call.services.recorder.adopt(call.sender(), title, position, records)
    return created(await call.session(session))
