"""Players and their tokens, titles that can be searched, and sessions that can be erased."""

import unicodedata

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_REFUSAL = "events are append-only"
_TITLES_AT_ONCE = 5000


def upgrade() -> None:
    on_postgres = op.get_bind().dialect.name == "postgresql"
    op.add_column("sessions", sa.Column("player", sa.Text))
    op.add_column("sessions", sa.Column("title_key", sa.Text))
    _fill_title_keys()
    with op.batch_alter_table("tokens") as tokens:
        tokens.alter_column("session_id", nullable=True)
        for name in ("owner", "player", "actor"):
            tokens.add_column(sa.Column(name, sa.Text))
    _make_indexes(on_postgres)
    for statement in _POSTGRES_TRIGGERS if on_postgres else _SQLITE_TRIGGERS:
        op.execute(statement)


def _fill_title_keys() -> None:
    connection, after = op.get_bind(), ""
    some = sa.text("SELECT id, title FROM sessions WHERE id > :after ORDER BY id LIMIT :limit")
    fill = sa.text("UPDATE sessions SET title_key = :key WHERE id = :id")
    while rows := connection.execute(some, {"after": after, "limit": _TITLES_AT_ONCE}).all():
        connection.execute(fill, [{"id": row.id, "key": _key(row.title)} for row in rows])
        after = rows[-1].id


def _key(title: str) -> str:
    """`catalog.title_key`, as this revision knows it."""
    folded = unicodedata.normalize("NFD", " ".join(title.split())).casefold()
    straight = folded.translate(str.maketrans(dict.fromkeys("’‘ʼ‛′´`＇", "'")))
    return unicodedata.normalize("NFC", straight)


def _make_indexes(on_postgres: bool) -> None:
    ordered_id = 'id COLLATE "C"' if on_postgres else "id"
    if on_postgres:
        op.execute(f"CREATE INDEX sessions_in_order ON sessions ({ordered_id})")
        for column in ("owner", "visibility", "root_id"):
            op.drop_index(f"sessions_by_{column}")
            op.execute(f"CREATE INDEX sessions_by_{column} ON sessions ({column}, {ordered_id})")
    for index in (
        f"sessions_by_player ON sessions (player, owner, {ordered_id}) WHERE player IS NOT NULL",
        "sessions_by_parent ON sessions (parent_id) WHERE parent_id IS NOT NULL",
        "tokens_by_player ON tokens (player, owner) WHERE player IS NOT NULL",
        "receipts_by_session ON receipts (session_id)",
    ):
        op.execute(f"CREATE INDEX {index}")


# On both databases an event goes only with its session's row, and then all of them go. The row goes
# only once it is marked with version 0 and has no forks, and a fork leaves its parent only once it
# has its own copy of all that it inherited.
_REFUSE = f"BEGIN SELECT RAISE(ABORT, '{_REFUSAL}'); END"
_SQLITE_TRIGGERS = (
    "DROP TRIGGER events_no_delete",
    f"""CREATE TRIGGER events_no_delete BEFORE DELETE ON events
    WHEN EXISTS (SELECT 1 FROM sessions WHERE id = OLD.session_id) {_REFUSE}""",
    f"""CREATE TRIGGER sessions_no_delete BEFORE DELETE ON sessions
    WHEN OLD.version <> 0 OR EXISTS (SELECT 1 FROM sessions WHERE parent_id = OLD.id) {_REFUSE}""",
    """CREATE TRIGGER sessions_take_their_events AFTER DELETE ON sessions
    BEGIN DELETE FROM events WHERE session_id = OLD.id; END""",
    f"""CREATE TRIGGER sessions_no_replace BEFORE INSERT ON sessions
    WHEN EXISTS (SELECT 1 FROM sessions WHERE id = NEW.id OR rowid = NEW.rowid) {_REFUSE}""",
    f"""CREATE TRIGGER sessions_keep_their_place BEFORE UPDATE OF id, fork_at, rowid, _rowid_, oid
    ON sessions {_REFUSE}""",
    f"""CREATE TRIGGER sessions_keep_their_past BEFORE UPDATE OF parent_id ON sessions
    WHEN NEW.parent_id IS NOT NULL OR OLD.fork_at <> (
        SELECT count(*) FROM events WHERE session_id = OLD.id AND seq BETWEEN 1 AND OLD.fork_at
    ) {_REFUSE}""",
)
# Tables are named with their schema, or a temporary table could stand in for one.
_POSTGRES_TRIGGERS = (
    "ALTER TABLE events DROP CONSTRAINT events_session_id_fkey",
    """ALTER TABLE events ADD CONSTRAINT events_session_id_fkey FOREIGN KEY (session_id)
    REFERENCES sessions (id) ON DELETE CASCADE NOT VALID""",
    "DROP TRIGGER events_append_only ON events",
    """CREATE TRIGGER events_never_change BEFORE UPDATE OR TRUNCATE ON events
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_event_change()""",
    f"""CREATE FUNCTION refuse_dropping_live_events() RETURNS trigger LANGUAGE plpgsql AS $$
    DECLARE live boolean;
    BEGIN
        EXECUTE 'SELECT EXISTS (SELECT FROM (SELECT DISTINCT session_id FROM dropped) AS lost JOIN '
            || quote_ident(TG_TABLE_SCHEMA) || '.sessions ON id = session_id)' INTO live;
        IF live THEN RAISE EXCEPTION '{_REFUSAL}'; END IF;
        RETURN NULL;
    END $$""",
    """CREATE TRIGGER events_append_only AFTER DELETE ON events REFERENCING OLD TABLE AS dropped
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_dropping_live_events()""",
    """CREATE TRIGGER sessions_no_delete BEFORE DELETE ON sessions
    FOR EACH ROW WHEN (OLD.version <> 0) EXECUTE FUNCTION refuse_event_change()""",
    """CREATE TRIGGER sessions_keep_their_place BEFORE UPDATE OF id, fork_at ON sessions
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_event_change()""",
    f"""CREATE FUNCTION refuse_losing_the_past() RETURNS trigger LANGUAGE plpgsql AS $$
    DECLARE own bigint;
    BEGIN
        EXECUTE 'SELECT count(*) FROM ' || quote_ident(TG_TABLE_SCHEMA)
            || '.events WHERE session_id = $1 AND seq BETWEEN 1 AND $2'
            INTO own USING OLD.id, OLD.fork_at;
        IF NEW.parent_id IS NOT NULL OR own <> OLD.fork_at THEN
            RAISE EXCEPTION '{_REFUSAL}';
        END IF;
        RETURN NEW;
    END $$""",
    """CREATE TRIGGER sessions_keep_their_past BEFORE UPDATE OF parent_id ON sessions
    FOR EACH ROW EXECUTE FUNCTION refuse_losing_the_past()""",
)
