"""Flags that several commands share. Every flag is also a TALEFORK_* variable."""

from typing import Annotated, Any

import typer


def option(name: str, help: str, **details: Any) -> Any:
    variable = "TALEFORK_" + name.upper().replace("-", "_")
    return typer.Option(f"--{name}", envvar=variable, help=help, **details)


DatabaseOption = Annotated[
    str | None,
    option("database", "A SQLite file, or postgresql://...", show_default="your data folder"),
]
UrlOption = Annotated[str | None, option("url", "A running server to use.")]
KeyOption = Annotated[str | None, option("key", "The key for --url, if it wants one.")]
