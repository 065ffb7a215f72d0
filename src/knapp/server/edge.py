"""What every request and answer passes through: a size limit in, security headers out."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from knapp.server.refusals import TooLarge, refuse

LARGEST_BODY = 64 * 1024
LARGEST_IMPORT = 1024 * 1024

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
]


class Edge:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
                if all(name != b"cache-control" for name, _ in message["headers"]):
                    message["headers"].append((b"cache-control", b"no-store"))
            await send(message)

        largest = LARGEST_IMPORT if scope["path"].endswith("/history/import") else LARGEST_BODY
        body = bytearray()
        message: Message = {"more_body": True}
        while message.get("more_body"):
            message = await receive()
            if message["type"] == "http.disconnect":
                return None
            body += message.get("body", b"")
            if len(body) > largest:
                error = TooLarge("too_large", f"a body has at most {largest} bytes")
                return await refuse(error)(scope, receive, send_with_headers)
        unread = [{"type": "http.request", "body": bytes(body)}]

        async def receive_body() -> Message:
            return unread.pop() if unread else await receive()

        # Bodies are always JSON, whatever `curl -d` calls them. Keys, not cookies, authorise.
        scope["headers"] = [(b"content-type", b"application/json"), *scope["headers"]]
        return await self._app(scope, receive_body, send_with_headers)
