"""The page behind a real nginx, configured as the docs say, and in front of a locked database."""

import re
import shutil
import sqlite3
import subprocess
from contextlib import closing, suppress
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.boards import qr_text
from tests.support.client import http_client
from tests.support.postgres import free_port
from tests.support.programs import missing
from tests.support.servers import eventually

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"


@pytest.fixture
def public_url(launch, tmp_path):
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not nginx:
        missing("nginx", "sudo apt install nginx-light (macOS: brew install nginx)")
    port = free_port()
    url = f"http://club.test:{port}/knapp/"
    server = launch("--public-url", url, "--trusted-proxy", "127.0.0.1")
    block = re.search(r"```nginx\n(.*?)```", HOSTING.read_text("utf-8"), re.DOTALL)[1]
    block = block.replace("8525", str(server.port))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid nginx.pid; events {{}} http {{ access_log off;"
        f"{folders} server {{ listen 127.0.0.1:{port}; {block} }} }}"
    )

    def answers():
        with suppress(httpx.TransportError):
            return http_client(f"http://127.0.0.1:{port}").get("/knapp/healthz").is_success

    with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            eventually(answers)
            yield url
        finally:
            process.terminate()


def test_page_links_qr_code_and_socket_work_under_a_sub_path(phone, public_url):
    ana, ben = phone(public_url), phone(public_url)
    frames = []
    ana.page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    ana.page.goto(public_url.rstrip("/"))
    ana.open_table()
    link = f"{public_url}#/t/{ana.code}"
    ana.sees(link)
    assert qr_text(ana) == link
    expect(ana.page.get_by_text("Same Wi-Fi only")).to_have_count(0)
    assert [cookie["path"] for cookie in ana.context.cookies()] == ["/knapp/api/devices"]
    ben.page.goto(link)
    ana.sit("red", "Ana")
    ben.sit("blue", "Ben")
    ana.press("Start with 2 players")
    for number in (1, 2):
        for player in (ana, ben):
            player.move(number)
    ana.at_round(3)
    assert any('"round":3' in frame for frame in frames)


@pytest.mark.thorough
def test_the_page_retries_a_503_and_confirms_nothing_meanwhile(phone, ana, database):
    player = phone().join(ana, f"t/{ana.solo()}")
    player.at_round(1)
    with closing(sqlite3.connect(database.removeprefix("sqlite:///"))) as other:
        other.execute("BEGIN IMMEDIATE")
        with player.page.expect_response(lambda response: response.status == 503):
            player.move(1)
        player.sees("Sending…")
    player.at_round(2)
