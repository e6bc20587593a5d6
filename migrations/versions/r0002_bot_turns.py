"""A bot's run says where it hands the session back, and which plot it tells."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("bot_runs", sa.Column("until", sa.Text, nullable=False, server_default="end"))
    op.add_column("bot_runs", sa.Column("plot", sa.Text))
