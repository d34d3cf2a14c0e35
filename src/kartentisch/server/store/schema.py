"""The database's two tables. A change here needs a migration."""

import sqlalchemy as sa

metadata = sa.MetaData()

logs = sa.Table(
    "logs",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("code", sa.Text, nullable=False),
    sa.Index("logs_by_code", "code", unique=True),
)

entries = sa.Table(
    "entries",
    metadata,
    # Optimistic concurrency: of two nodes that write the same entry of a log, one violates this key.
    sa.Column("log", sa.Text, sa.ForeignKey("logs.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("key", sa.Text),
    sa.Column("checkpoint", sa.Boolean, nullable=False),
    sa.Column("data", sa.Text, nullable=False),
    sa.Index(
        "entries_by_key",
        "log",
        "key",
        unique=True,
        sqlite_where=sa.text('"key" IS NOT NULL'),
        postgresql_where=sa.text('"key" IS NOT NULL'),
    ),
)
