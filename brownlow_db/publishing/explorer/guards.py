"""ASGI wrappers that keep the warehouse on this machine and its text out of formulas."""

import csv
import io
import re
from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any

from brownlow_db.spreadsheets import defuse

Message = MutableMapping[str, Any]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Message, Callable[[], Awaitable[Message]], Send], Awaitable[None]]

_LOOPBACK = re.compile(rb"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?", re.IGNORECASE)
_NUMBER = re.compile(r"-[\d.]+(e[-+]\d+)?")


def only_by_loopback_names(app: App) -> App:
    """Another site could point its own name at 127.0.0.1 and read us through the browser."""

    async def guarded(scope: Message, receive: Any, send: Send) -> None:
        if scope["type"] != "http" or _LOOPBACK.fullmatch(dict(scope["headers"]).get(b"host", b"")):
            await app(scope, receive, send)
            return
        headers = [(b"content-type", b"text/plain")]
        await send({"type": "http.response.start", "status": 403, "headers": headers})
        await send({"type": "http.response.body", "body": b"Open this as 127.0.0.1 or localhost."})

    return guarded


def with_defused_csv(app: App) -> App:
    async def guarded(scope: Message, receive: Any, send: Send) -> None:
        is_csv = False

        async def send_defused(message: Message) -> None:
            nonlocal is_csv
            if message["type"] == "http.response.start":
                kind = dict(message["headers"]).get(b"content-type", b"")
                is_csv = message["status"] == 200 and kind.startswith((b"text/csv", b"text/plain"))
            elif is_csv and message.get("body"):
                # Datasette sends each row as a message of its own.
                message = {**message, "body": _defused(message["body"].decode()).encode()}
            await send(message)

        asks_for_csv = scope.get("path", "").endswith(".csv")
        await app(scope, receive, send_defused if asks_for_csv else send)

    return guarded


def _defused(text: str) -> str:
    rows = csv.reader(io.StringIO(text, newline=""))
    defused = io.StringIO()
    csv.writer(defused).writerows(
        [cell if _NUMBER.fullmatch(cell) else defuse(cell) for cell in row] for row in rows
    )
    return defused.getvalue()
