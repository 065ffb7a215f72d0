import os
import platform
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

import psutil
from rich import box
from rich.console import Console
from rich.table import Table


def processor() -> str:
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return f"{named[1] if named else platform.processor()}, {os.cpu_count()} cores"


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(int(share * len(values)), len(values) - 1)]


def megabytes(pid: int) -> list[float]:
    """The resident memory of a process, then of each process below it."""
    process = psutil.Process(pid)
    return [p.memory_info().rss / 1e6 for p in (process, *process.children(recursive=True))]


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(*columns, box=box.MARKDOWN)
    for row in rows:
        table.add_row(*map(str, row))
    Console(width=200).print(table, f"{processor()}, Python {platform.python_version()}")
