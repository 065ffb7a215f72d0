"""Move values, search and bots. Knows nothing of tables or HTTP."""
