"""Sessions, their append-only events, receipts for retries, credentials and bot runs."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_REFUSAL = "events are append-only"


def upgrade() -> None:
    op.create_table(
        "sessions",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("seed", sa.Text, nullable=False),
        sa.Column("dice", sa.Text, nullable=False),
        sa.Column("owner", sa.Text),
        sa.Column("root_id", sa.Text, nullable=False),
        sa.Column("parent_id", sa.Text, sa.ForeignKey("sessions.id")),
        sa.Column("fork_at", sa.Integer, nullable=False),
        sa.Column("created", sa.BigInteger, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("visibility", sa.Text, nullable=False),
        sa.Column("archived", sa.Boolean, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("updated", sa.BigInteger, nullable=False),
        sa.Column("ending", sa.Text),
    )
    for column in ("owner", "visibility", "root_id"):
        op.create_index(f"sessions_by_{column}", "sessions", [column, "id"])
    op.create_table(
        "events",
        _session_id(primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("command", sa.Integer, nullable=False),
        sa.Column("actor", sa.Text, nullable=False),
        sa.Column("time", sa.BigInteger, nullable=False),
        sa.Column("type", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "receipts",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("fingerprint", sa.Text, nullable=False),
        _session_id(),
        sa.Column("after", sa.Integer, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("details", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "keys",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("live_name", sa.Text, unique=True),
        sa.Column("hash", sa.Text, nullable=False, unique=True),
        sa.Column("created", sa.BigInteger, nullable=False),
        sa.Column("revoked", sa.BigInteger),
    )
    op.create_table(
        "tokens",
        sa.Column("id", sa.Text, primary_key=True),
        _session_id(index=True),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("hash", sa.Text, nullable=False, unique=True),
        sa.Column("issuer", sa.Text, index=True),
        sa.Column("created", sa.BigInteger, nullable=False),
        sa.Column("expires", sa.BigInteger),
        sa.Column("revoked", sa.BigInteger),
    )
    op.create_table(
        "bot_runs",
        _session_id(primary_key=True),
        sa.Column("owner", sa.Text),
        sa.Column("token_id", sa.Text),
        sa.Column("policy", sa.Text, nullable=False),
        sa.Column("pace", sa.Double, nullable=False),
        sa.Column("status", sa.Text, nullable=False, index=True),
        sa.Column("from_version", sa.Integer, nullable=False),
        sa.Column("from_command", sa.Integer, nullable=False),
        sa.Column("lease", sa.Text, nullable=False, unique=True),
        sa.Column("lease_until", sa.BigInteger, nullable=False),
    )
    _make_events_append_only()


def _session_id(primary_key: bool = False, index: bool = False) -> sa.Column[str]:
    key = sa.ForeignKey("sessions.id")
    return sa.Column(
        "session_id", sa.Text, key, nullable=False, primary_key=primary_key, index=index
    )


def _make_events_append_only() -> None:
    if op.get_bind().dialect.name == "postgresql":
        op.execute(
            "CREATE FUNCTION refuse_event_change() RETURNS trigger LANGUAGE plpgsql"
            f" AS $$ BEGIN RAISE EXCEPTION '{_REFUSAL}'; END $$"
        )
        op.execute(
            "CREATE TRIGGER events_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON events"
            " FOR EACH STATEMENT EXECUTE FUNCTION refuse_event_change()"
        )
        return
    # INSERT OR REPLACE gets past a DELETE trigger, on any connection without recursive_triggers.
    taken = "EXISTS (SELECT 1 FROM events WHERE session_id = NEW.session_id AND seq = NEW.seq)"
    for name, when in (
        ("update", "UPDATE ON events"),
        ("delete", "DELETE ON events"),
        ("replace", f"INSERT ON events WHEN {taken}"),
    ):
        op.execute(
            f"CREATE TRIGGER events_no_{name} BEFORE {when}"
            f" BEGIN SELECT RAISE(ABORT, '{_REFUSAL}'); END"
        )
