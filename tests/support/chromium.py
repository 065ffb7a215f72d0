import shutil

from playwright.sync_api import Error

# Made-up hosts lead to loopback, which gives an insecure context. Nothing else resolves.
_ARGUMENTS = [
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
]
_PATH = shutil.which("chromium") or shutil.which("chromium-browser")
# The whole browser draws a window's toolbar for each phone, which costs more than most tests.
_LIGHTEST = shutil.which("chromium-headless-shell") or _PATH


def launch_chromium(playwright):
    """The Chromium on PATH, else Playwright's own, else None."""
    try:
        return playwright.chromium.launch(executable_path=_LIGHTEST, args=_ARGUMENTS)
    except Error as error:
        if _LIGHTEST or "doesn't exist" not in error.message:
            raise
        return None


def launch_with_camera(browser, film):
    """Another Chromium, whose camera shows whatever that Y4M file holds when it is switched on."""
    camera = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={film}"]
    camera.append("--deny-permission-prompts")
    return browser.browser_type.launch(
        executable_path=_PATH, channel=None if _PATH else "chromium", args=_ARGUMENTS + camera
    )


def open_profile(browser, folder, **options):
    """Another Chromium, which keeps its storage on disk as a person's does."""
    return browser.browser_type.launch_persistent_context(
        folder,
        executable_path=_PATH,
        channel=None if _PATH else "chromium",
        args=_ARGUMENTS,
        **options,
    )
