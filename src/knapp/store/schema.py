"""The schema as it stands. A test holds it equal to what the migrations build."""

from sqlalchemy import Column, Double, ForeignKey, Integer, MetaData, String, Table, Text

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

# An index of `tables` by device, rewritten from the state.
members = Table(
    "members",
    metadata,
    Column("device", String(32), primary_key=True),
    Column("code", ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True, index=True),
    Column("solo_total", Integer),
)
