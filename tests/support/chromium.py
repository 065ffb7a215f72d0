import shutil

from playwright.sync_api import Error

# Made-up hosts lead to loopback, which gives an insecure context. Nothing else resolves.
_ARGUMENTS = [
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
]


def launch_chromium(playwright):
    """The Chromium on PATH, else Playwright's own, else None."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    try:
        return playwright.chromium.launch(executable_path=path, args=_ARGUMENTS)
    except Error as error:
        if path or "doesn't exist" not in error.message:
            raise
        return None
