"""The store's plain types that the API may name. It may call none of the store's queries."""

from service.store.bot_runs import Run, RunStatus
from service.store.credentials import Token, TokenRole
from service.store.database import Unavailable
from service.store.receipts import Claim
from service.store.session_row import SessionRow, Sort, Status, Visibility

__all__ = [
    "Claim",
    "Run",
    "RunStatus",
    "SessionRow",
    "Sort",
    "Status",
    "Token",
    "TokenRole",
    "Unavailable",
    "Visibility",
]
