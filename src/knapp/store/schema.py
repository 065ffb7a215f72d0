"""The schema as it stands. A test holds it equal to what the migrations build."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    Text,
)

metadata = MetaData()

# A device's id is the hash of its key. The key itself is never stored.
devices = Table(
    "devices",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("created_at", Double, nullable=False),
)

transfers = Table(
    "transfers",
    metadata,
    Column("token_hash", String(32), primary_key=True),
    Column("device", String(32), nullable=False, index=True),
    Column("expires_at", Double, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("code", String(8), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("phase", String(8), nullable=False),
    Column("state", Text, nullable=False),
    Column("updated_at", Double, nullable=False),
    Column("due_at", Double, index=True),
)

# An index of `tables` by device, rewritten from the state. `lost` is filled in when asked for.
members = Table(
    "members",
    metadata,
    Column("device", String(32), primary_key=True),
    Column("code", ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True, index=True),
    Column("finished_at", BigInteger),
    Column("fingerprint", String(32)),
    Column("total", Integer),
    Column("counts_as_best", Boolean, nullable=False),
    Column("lost", Double),
)

challenges = Table(
    "challenges",
    metadata,
    Column("token", String(16), primary_key=True),
    Column(
        "code", String(8), ForeignKey("tables.code", ondelete="CASCADE"), nullable=False, index=True
    ),
    Column("colour", String(6), nullable=False),
)

days = Table(
    "days",
    metadata,
    Column("day", String(10), primary_key=True),
    Column("colour", String(6), nullable=False),
    Column("rolls", Text, nullable=False),
)

first_tries = Table(
    "first_tries",
    metadata,
    Column("device", String(32), primary_key=True),
    Column("day", String(10), primary_key=True),
    Column("code", String(8), nullable=False),
)
