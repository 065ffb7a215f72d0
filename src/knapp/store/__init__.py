"""SQL and migrations. The database is the truth: no table lives only in memory."""
