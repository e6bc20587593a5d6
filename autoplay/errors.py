"""Why a bot could not play. Each message is one line for whoever started it."""

from typing import Any


class CannotPlay(Exception):
    pass


class Unreachable(CannotPlay):
    pass


class ApiError(CannotPlay):
    def __init__(self, status: int, problem: dict[str, Any]) -> None:
        detail = problem.get("detail", "no detail")
        if status == 401:
            detail = "it wants a key that is in force. Give one with --key."
        super().__init__(f"The server answered {status}: {detail}")
        self.status, self.problem = status, problem
