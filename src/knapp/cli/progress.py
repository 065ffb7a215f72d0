import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

LOG_SECONDS = 60


@contextmanager
def progress_bar(total: int, done: int = 0) -> Iterator[Callable[[int, str], None]]:
    """Yields `show(games done, note)`: a bar in a terminal, else a line now and then."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    logged = time.monotonic()
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("", total=total, completed=done)

        def show(done: int, note: str) -> None:
            nonlocal logged
            bar.update(task, completed=done, description=note)
            if not console.is_terminal and time.monotonic() - logged > LOG_SECONDS:
                logged = time.monotonic()
                print(f"{done}/{total} games, {note}", file=sys.stderr, flush=True)

        yield show
