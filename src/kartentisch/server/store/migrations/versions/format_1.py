"""Logs and their entries."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "logs",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("code", sa.Text, nullable=False),
    )
    op.create_index("logs_by_code", "logs", ["code"], unique=True)
    op.create_table(
        "entries",
        sa.Column("log", sa.Text, sa.ForeignKey("logs.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("key", sa.Text),
        sa.Column("checkpoint", sa.Boolean, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
    )
    keyed = sa.text('"key" IS NOT NULL')
    op.create_index(
        "entries_by_key", "entries", ["log", "key"], unique=True, sqlite_where=keyed, postgresql_where=keyed
    )
