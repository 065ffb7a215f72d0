"""Each module prints its own table. Run one with `python -m benchmarks.NAME`."""
