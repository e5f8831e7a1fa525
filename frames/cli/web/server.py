"""Serves the playground to the one browser that has its address.

It uses Python's own server: Sanic comes with rasa-sdk, but in versions too far apart, and one user needs no more.
"""

from __future__ import annotations

import re
import secrets
import threading
import webbrowser
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib import resources
from queue import Empty, Queue
from urllib.parse import parse_qsl, urlsplit

from ...model.errors import FramesError, InputError
from .. import terminal
from ..shell.arguments import yaml_path
from .page import render
from .playground import Playground

_LOOPBACK = "127.0.0.1"
_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?")  # any port, since a tunnel may change it
_POLL_SECONDS = 0.1
_MOST_BYTES = 1_000_000
_FILES = {"page.css": "text/css", "page.js": "text/javascript"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src data:; form-action 'none'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}

_Job = tuple[Callable[[Playground], str], Future[str]]


def serve(playground: Playground, port: int | None) -> None:
    with Server(playground, port) as server, suppress(KeyboardInterrupt):
        terminal.say(f"The playground is at {server.url}\nPress Ctrl-C to end it.")
        # Opening may not return until the browser is closed.
        threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.run()


class Server(ThreadingHTTPServer):
    def __init__(self, playground: Playground, port: int | None = None) -> None:
        try:
            super().__init__((_LOOPBACK, port or 0), _Handler)
        except OSError as error:
            raise InputError(f"Port {port} cannot be used ({error.strerror}). Give another, or no --port.") from None
        self._playground = playground
        self._jobs: Queue[_Job | None] = Queue()
        # The page writes files, so the machine's other users must not be able to guess its address.
        self.secret = secrets.token_urlsafe(12)
        self.url = f"http://{_LOOPBACK}:{self.server_port}/{self.secret}/"

    def run(self) -> None:
        """Other threads carry the requests. The bot stays in this one, as a user's SQLite connection demands."""
        threading.Thread(target=self.serve_forever, args=[_POLL_SECONDS], daemon=True).start()
        try:
            for job, result in iter(self._next_job, None):
                try:
                    result.set_result(job(self._playground))
                except Exception as error:
                    result.set_exception(error)
        finally:
            self.shutdown()

    def _next_job(self) -> _Job | None:
        """An endless wait could miss Ctrl-C."""
        while True:
            with suppress(Empty):
                return self._jobs.get(timeout=_POLL_SECONDS)

    def stop(self) -> None:
        self._jobs.put(None)

    def in_turn(self, job: Callable[[Playground], str]) -> str:
        result: Future[str] = Future()
        self._jobs.put((job, result))
        return result.result()


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 60

    def do_GET(self) -> None:
        if (name := self._admitted()) is None:
            return
        if name in _FILES:
            self._answer(200, resources.files(__package__).joinpath(name).read_text("utf-8"), _FILES[name])
        elif name:
            self._answer(404, "There is no such page.")
        else:
            at = re.fullmatch(r"at=(\d{1,9})", urlsplit(self.path).query)
            page = self.server.in_turn(lambda playground: render(playground, int(at[1]) if at else None))
            self._answer(200, page, "text/html")

    def do_POST(self) -> None:
        if (name := self._admitted()) is None:
            return
        try:
            form = self._form()
            page = self.server.in_turn(lambda playground: render(playground, notice=_carry_out(playground, name, form)))
        except FramesError as error:
            self._answer(400, terminal.printable(str(error)))
        except OSError as error:
            self._answer(400, terminal.printable(f"{error.filename}: {error.strerror}."))
        else:
            self._answer(200, page, "text/html")

    def _admitted(self) -> str | None:
        """What the request asks for. One for another host, from another origin or without the secret is refused."""
        host = self.headers.get("Host", "")
        secret, slash, name = urlsplit(self.path).path.removeprefix("/").partition("/")
        if not _HOST.fullmatch(host) or self.headers.get("Origin", f"http://{host}") != f"http://{host}":
            self._answer(403, "The playground answers only its own page, on this machine.")
        elif not (slash and secrets.compare_digest(secret.encode(), self.server.secret.encode())):
            self._answer(403, "Open the whole address that the terminal shows. It changes at every start.")
        else:
            return name
        return None

    def _form(self) -> dict[str, str]:
        length = self.headers.get("Content-Length", "0")
        if not re.fullmatch(r"[0-9]{1,9}", length) or int(length) > _MOST_BYTES:
            raise InputError(f"That is longer than the limit of {_MOST_BYTES:,} bytes.")
        return {name: text.strip() for name, text in parse_qsl(self.rfile.read(int(length)).decode(errors="replace"))}

    def _answer(self, status: int, text: str, kind: str = "text/plain") -> None:
        body = text.encode()
        self.send_response(status)
        for name, value in {**_HEADERS, "Content-Type": f"{kind}; charset=utf-8", "Content-Length": len(body)}.items():
            self.send_header(name, str(value))
        with suppress(ConnectionError):  # the tab was closed
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """The terminal keeps to the address."""


def _carry_out(playground: Playground, name: str, form: dict[str, str]) -> str:
    """Returns what the page should tell the user."""
    if name == "say" and form.get("line"):
        playground.enter(form["line"])
        return ""
    if name == "press" and form.get("payload"):
        playground.press(form["payload"], form.get("title") or form["payload"])
        return ""
    if name == "save" and form.get("file") and form.get("name"):
        return playground.save(yaml_path(form["file"]), form["name"])
    raise InputError("A test needs a file and a name." if name == "save" else "Type a message first.")
