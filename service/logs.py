"""JSON lines on standard error. Nothing that a player wrote, and no secret, goes into them."""

import logging
import os
import traceback
from contextlib import suppress

import msgspec
import structlog
from structlog.typing import EventDict, FilteringBoundLogger

from service import clock

_encode = msgspec.json.Encoder(enc_hook=str).encode


def _stamp(_logger: object, level: str, line: EventDict) -> EventDict:
    line["level"], line["time"] = level, clock.as_text(clock.now())
    return line


class _StandardError:
    """One write a line, so that workers' lines never mix. A full disk costs only the line."""

    def info(self, line: bytes) -> None:
        with suppress(OSError):
            os.write(2, line + b"\n")

    warning = error = info


log: FilteringBoundLogger = structlog.wrap_logger(
    _StandardError(),
    processors=[_stamp, lambda _logger, _level, line: _encode(line)],
    wrapper_class=structlog.make_filtering_bound_logger(logging.INFO),
).bind()


def log_fault(event: str, error: BaseException, **context: object) -> None:
    """An exception's message may quote a request, so only its type and frames are logged."""
    frames = [
        f"{f.filename}:{f.lineno} {f.name}" for f in traceback.extract_tb(error.__traceback__)
    ]
    log.error(event, error=type(error).__name__, frames=frames, **context)


def route_library_logs() -> None:
    """Warnings from uvicorn and other libraries become JSON lines too."""
    handler = logging.StreamHandler()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            foreign_pre_chain=[_stamp, structlog.processors.format_exc_info],
            processor=structlog.processors.JSONRenderer(),
        )
    )
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
