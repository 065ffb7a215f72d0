"""The page's sources."""

from pathlib import Path

WEB = Path(__file__).parents[2] / "web"


def read(pattern):
    """Each file's text, by its path in `web/`."""
    folders = [path for path in WEB.iterdir() if path.is_dir() and path.name != "node_modules"]
    paths = [*WEB.glob(pattern), *(path for folder in folders for path in folder.rglob(pattern))]
    names = sorted({path.relative_to(WEB).as_posix() for path in paths} - {"build.js"})
    return {name: (WEB / name).read_text("utf-8") for name in names}
