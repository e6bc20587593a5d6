"""Gzip, for a client that asks."""

import asyncio
import gzip
import re
from functools import lru_cache

SMALLEST = 1024
_ON_THE_LOOP = 128 * 2**10
_LEVEL = 1
_CODING = re.compile(rb"([\w*-]+)\s*(?:;\s*q=([01](?:\.\d*)?))?")


@lru_cache(maxsize=64)
def accepts_gzip(accept_encoding: bytes) -> bool:
    weights = {name: float(q or 1) for name, q in _CODING.findall(accept_encoding.lower())}
    return weights.get(b"gzip", weights.get(b"*", 0)) > 0


async def gzipped(body: bytes) -> bytes:
    """zlib lets go of the interpreter's lock, so a thread will do for a large one."""
    if len(body) <= _ON_THE_LOOP:
        return gzip.compress(body, _LEVEL, mtime=0)
    return await asyncio.to_thread(gzip.compress, body, _LEVEL, mtime=0)
