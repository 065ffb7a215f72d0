"""The schema as it stands. A test holds it equal to what the migrations build."""

import sqlalchemy as sa

metadata = sa.MetaData()

# A device's id is the hash of its key. The key itself is never stored.
devices = sa.Table(
    "devices",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("created_at", sa.Double, nullable=False),
    # Counts the times that its history was deleted or moved away, so that the page follows suit.
    sa.Column("epoch", sa.Integer, nullable=False, server_default="0"),
)

transfers = sa.Table(
    "transfers",
    metadata,
    sa.Column("token_hash", sa.String(32), primary_key=True),
    sa.Column("device", sa.String(32), nullable=False, index=True),
    sa.Column("expires_at", sa.Double, nullable=False),
    sa.Column("parcel", sa.Text),
)

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("code", sa.String(8), primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("phase", sa.String(8), nullable=False),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("updated_at", sa.Double, nullable=False),
    sa.Column("due_at", sa.Double, index=True),
)

# An index of `tables` by device, rewritten from the state. `lost` is filled in when asked for.
# A device has each finished game once. A further copy of it has no `game_id`, and is not listed.
members = sa.Table(
    "members",
    metadata,
    sa.Column("device", sa.String(32), primary_key=True),
    sa.Column(
        "code", sa.ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True, index=True
    ),
    sa.Column("finished_at", sa.BigInteger),
    sa.Column("game_id", sa.String(32)),
    sa.Column("total", sa.Integer),
    sa.Column("counts_as_best", sa.Boolean, nullable=False),
    sa.Column("lost", sa.Double),
    sa.Column("version", sa.Integer, nullable=False, server_default="1"),
    sa.Index("ix_members_game", "device", "game_id", unique=True),
)

# An index of `tables` by the occasions of their deals, rewritten from the state.
entries = sa.Table(
    "entries",
    metadata,
    sa.Column("occasion", sa.String(48), primary_key=True),
    sa.Column(
        "code", sa.ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True, index=True
    ),
)

challenges = sa.Table(
    "challenges",
    metadata,
    sa.Column("token", sa.String(16), primary_key=True),
    sa.Column(
        "code",
        sa.String(8),
        sa.ForeignKey("tables.code", ondelete="CASCADE"),
        nullable=False,
        index=True,
    ),
    sa.Column("colour", sa.String(6), nullable=False),
)

days = sa.Table(
    "days",
    metadata,
    sa.Column("day", sa.String(10), primary_key=True),
    sa.Column("colour", sa.String(6), nullable=False),
    sa.Column("rolls", sa.Text, nullable=False),
)

# It outlives the game, so that no later try counts, and a streak survives old games' deletion.
daily_tries = sa.Table(
    "daily_tries",
    metadata,
    sa.Column("device", sa.String(32), primary_key=True),
    sa.Column("day", sa.String(10), primary_key=True),
    sa.Column("finished", sa.Boolean, nullable=False),
)

matches = sa.Table(
    "matches",
    metadata,
    sa.Column("code", sa.String(8), primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("host", sa.String(32), index=True),
    sa.Column("deal", sa.Text, nullable=False),
    sa.Column("paced", sa.Boolean, nullable=False),
    sa.Column("shown", sa.Integer, nullable=False),
    sa.Column("hidden", sa.Boolean, nullable=False),
    sa.Column("club", sa.String(32), index=True),
    sa.Column("ended_at", sa.BigInteger),
    sa.Column("updated_at", sa.Double, nullable=False),
    sa.Column("debrief", sa.Text),
)

# Rewritten from each entry's table, and kept when that has gone.
standings = sa.Table(
    "standings",
    metadata,
    sa.Column(
        "match", sa.String(8), sa.ForeignKey("matches.code", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("device", sa.String(32), nullable=False, index=True),
    sa.Column("table", sa.String(8), sa.ForeignKey("tables.code", ondelete="SET NULL"), index=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("rounds", sa.Integer, nullable=False),
    sa.Column("total", sa.Integer, nullable=False),
    sa.Column("link_points", sa.Integer, nullable=False),
    sa.Column("moves", sa.Text, nullable=False),
)
