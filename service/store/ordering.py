"""Text compared byte by byte, whatever the database's collation. Danish sorts `aa` after `ff`."""

from typing import Any

from sqlalchemy import Text
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement


class Bytewise(FunctionElement[str]):
    type = Text()
    inherit_cache = True


@compiles(Bytewise)
def _compile(element: Bytewise, compiler: SQLCompiler, **options: Any) -> str:
    collation = ' COLLATE "C"' if compiler.dialect.name == "postgresql" else ""
    return compiler.process(element.clauses, **options) + collation
