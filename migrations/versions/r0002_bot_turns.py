"""A bot's run says where it hands the session back, which plot it tells, and what it used."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("bot_runs", sa.Column("until", sa.Text, nullable=False, server_default="end"))
    op.add_column("bot_runs", sa.Column("plot", sa.Text))
    op.add_column(
        "bot_runs", sa.Column("tokens", sa.BigInteger, nullable=False, server_default="0")
    )
    op.add_column("bot_runs", sa.Column("reason", sa.Text))
