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

# `state` is the whole table. `phase` only serves to expire and sort rows, and is "lobby" for a
# stopped entry too. `due_at` is when a bot or a stand-in next has to move.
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

# The deals that the first release drew. None is added: a day's deal now follows from its date.
days = sa.Table(
    "days",
    metadata,
    sa.Column("day", sa.String(10), primary_key=True),
    sa.Column("colour", sa.String(6), nullable=False),
    sa.Column("rolls", sa.Text, nullable=False),
)

# A try outlives its game, so that no later try counts, and a streak survives old games' deletion.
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
    sa.Column("club", sa.String(32)),
    sa.Column("ended_at", sa.BigInteger),
    sa.Column("updated_at", sa.Double, nullable=False),
    sa.Column("debrief", sa.Text),
    sa.Index("ix_matches_open", "club", "ended_at"),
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
    sa.Column("left", sa.Boolean, nullable=False),
    sa.Column("removed", sa.Boolean, nullable=False),
)

clubs = sa.Table(
    "clubs",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("code", sa.String(8), nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("runner", sa.String(32), nullable=False, index=True),
    sa.Column("utc_offset", sa.Integer, nullable=False),
    sa.Column("joined", sa.Integer, nullable=False),
)

# Every code that a club has had. An old one admits nobody, but still leads its members there.
club_codes = sa.Table(
    "club_codes",
    metadata,
    sa.Column("code", sa.String(8), primary_key=True),
    sa.Column("club", sa.ForeignKey("clubs.id", ondelete="CASCADE"), nullable=False, index=True),
)

# `tallies` and `duels` are the sums of `club_results`, so that no page has to add them up.
club_members = sa.Table(
    "club_members",
    metadata,
    sa.Column("club", sa.ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("device", sa.String(32), nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("tallies", sa.Text, nullable=False),
    sa.Column("duels", sa.Text, nullable=False),
    sa.Index("ix_club_members_device", "device", "club", unique=True),
)

# Results outlive their tables and matches.
club_results = sa.Table(
    "club_results",
    metadata,
    sa.Column("club", sa.String(32), primary_key=True),
    sa.Column("game", sa.String(32), primary_key=True),
    sa.Column("member", sa.Integer, primary_key=True),
    sa.Column("at", sa.BigInteger, nullable=False),
    sa.Column("place", sa.Integer, nullable=False),
    sa.Column("won", sa.Boolean, nullable=False),
    sa.Column("total", sa.Integer),
    sa.Column("link_points", sa.Integer),
    sa.Column("margin", sa.Integer),
    sa.Column("erased", sa.Boolean, nullable=False),
    sa.ForeignKeyConstraint(
        ["club", "member"], ["club_members.club", "club_members.number"], ondelete="CASCADE"
    ),
    *(
        sa.Index(f"ix_club_results_{name}", "club", name)
        for name in ("member", "total", "link_points", "margin")
    ),
)

# An index of the unfinished `tables` by club, rewritten from the state.
club_tables = sa.Table(
    "club_tables",
    metadata,
    sa.Column("code", sa.ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    sa.Column("club", sa.String(32), nullable=False, index=True),
)

# The first daily game to arrive from each device, while its day lasts. One that does not count,
# or has been deleted, has no result, and still keeps any other out.
daily_totals = sa.Table(
    "daily_totals",
    metadata,
    sa.Column("device", sa.String(32), primary_key=True),
    sa.Column("day", sa.String(10), primary_key=True),
    sa.Column("game_id", sa.String(32), nullable=False),
    sa.Column("total", sa.Integer),
    sa.Column("link_points", sa.Integer),
    sa.Column("sheet", sa.Text),
)
