"""The engine as a child process of the server, so that it never holds up a table.

It reads jobs as lines of JSON, `{"id", "job", "input"}`, and answers each with `{"id", "output"}`
or `{"id", "error"}`. Its first line is `{}`, once it is ready. It ends when its input does.
"""

import json
import os
import signal
import subprocess
import sys
import threading
import traceback
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import Any

from knapp.engine.cache import is_compiled

_answering = threading.Lock()


def choose_move(task: dict[str, Any]) -> object:
    from knapp import bots
    from knapp.formats.position import position_from_json
    from knapp.formats.values import move_to_json

    bot = getattr(bots, task["level"])
    return move_to_json(bot(position_from_json(task["position"]), Random()))


JOBS = {"move": choose_move}


def _answer(message: dict[str, Any]) -> None:
    with _answering:
        print(json.dumps(message), flush=True)


def _run(request: dict[str, Any]) -> None:
    try:
        _answer({"id": request["id"], "output": JOBS[request["job"]](request["input"])})
    except Exception:
        _answer({"id": request["id"], "error": traceback.format_exc()})


def _get_ready(compiling: list[subprocess.Popen[bytes]]) -> None:
    try:
        for process in compiling:
            process.wait()
        from knapp.engine.warm_up import compile_engine

        compile_engine()
    except Exception:
        traceback.print_exc()
        os._exit(1)
    _answer({})


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then stops us.
    compiling = []
    if not is_compiled():
        # A process of its own gives way to others, and takes the compiler's memory with it.
        command = [sys.executable, "-P", "-m", "knapp.engine.warm_up"]
        compiling.append(subprocess.Popen(command, stdin=subprocess.DEVNULL))
    threading.Thread(target=_get_ready, args=[compiling], daemon=True).start()
    pool = ThreadPoolExecutor(2)
    for line in sys.stdin:
        pool.submit(_run, json.loads(line))
    for process in compiling:
        process.kill()
    os._exit(0)


if __name__ == "__main__":
    main()
