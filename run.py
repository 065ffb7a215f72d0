"""Runs knapp from this checkout, in a virtual environment that it makes on first use.

python3 run.py --share     play, with phones on the home network
python3 run.py test        run the tests; further arguments go to pytest
python3 run.py ...         any other knapp command
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def succeeds(*arguments: object) -> bool:
    """Runs the environment's Python. Its output goes to stderr, to keep results clean."""
    return subprocess.call([str(PYTHON), *map(str, arguments)], stdout=sys.stderr) == 0


def create_environment() -> None:
    ready = ENVIRONMENT / "knapp-ready"
    if PYTHON.exists() and ready.exists():
        return
    try:
        # Debian and Ubuntu ship Python without pip's installer, and venv then exits.
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    except (SystemExit, subprocess.CalledProcessError):
        sys.exit("Python cannot make an environment here. Try: sudo apt install python3-venv")
    ready.touch()


def install(extras: str) -> None:
    """Installs again only when the requirements have changed or the checkout has moved."""
    create_environment()
    pins = ROOT / "constraints.txt"
    wanted = (ROOT / "pyproject.toml").read_bytes() + pins.read_bytes() + bytes(ROOT)
    fingerprint = hashlib.sha256(wanted).hexdigest()
    stamp = ENVIRONMENT / f"knapp-installed{extras}"
    if stamp.exists() and stamp.read_text() == fingerprint:
        return
    say("Installing into .venv. This happens once, and takes about a minute.")
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if not succeeds(*pip, "--constraint", pins, "--editable", f"{ROOT}{extras}"):
        sys.exit("The installation failed; see above. Is this computer online?")
    stamp.write_text(fingerprint)


def find_browser() -> None:
    if shutil.which("chromium") or shutil.which("chromium-browser"):
        return
    if not succeeds("-m", "playwright", "install", "--only-shell", "chromium"):
        say("Playwright could not fetch its Chromium, so the browser tests cannot run.")


def hand_over_to(*arguments: str) -> None:
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows has no exec. Ctrl-C reaches the child too, so wait for it to finish.
    child = subprocess.Popen(command)
    while True:
        try:
            sys.exit(child.wait())
        except KeyboardInterrupt:
            continue


def main(arguments: "list[str]") -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (old Pythons run this file too)
        sys.exit(f"knapp needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        install("[test]")
        find_browser()
        os.chdir(ROOT)
        hand_over_to("-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", *arguments[1:])
    install("")
    hand_over_to("-P", "-m", "knapp", *arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
