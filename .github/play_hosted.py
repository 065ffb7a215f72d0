"""Plays a game against a bot on a knapp behind HTTPS. Takes its address and root certificate."""

import json
import ssl
import sys
import time
from typing import Any
from urllib.request import Request, urlopen

address, root = sys.argv[1:]
trust = ssl.create_default_context(cafile=root)
deadline = time.monotonic() + 600  # The bot waits until the engine has compiled.
headers: dict[str, str] = {}


def send(method: str, path: str, body: object = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    request = Request(f"{address}api/{path}", data, headers, method=method)
    with urlopen(request, context=trust, timeout=30) as answer:
        return json.load(answer)


assert send("GET", "server")["urls"] == [address]
headers["Authorization"] = "Bearer " + send("POST", "devices")["key"]
table = "tables/" + send("POST", "tables", {})["code"]
send("PUT", f"{table}/seats/red", {"name": "Red"})
send("PUT", f"{table}/seats/blue", {"bot": "champion"})
view = send("POST", f"{table}/start", {})
while view["phase"] != "finished":
    assert time.monotonic() < deadline, f"still in round {view['round']}"
    if not (own := view["seats"][0])["moved"]:
        send("PUT", f"{table}/rounds/{view['round']}/moves/red", own["legal"][0])
    time.sleep(0.1)
    view = send("GET", table)
print(f"{address}api/{table}")
