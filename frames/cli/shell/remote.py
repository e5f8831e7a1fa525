"""Talking to a running Rasa."""

from __future__ import annotations

import json
import uuid
from collections.abc import Mapping
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from ...evaluation.conversations.dumps import Dump
from ...model import limits
from ...model.errors import InputError
from ...tracker import FrameTracker
from .. import terminal
from ..standin.replies import Reply
from .bot_session import BotSession

_SECONDS = 60
_REMEDIES = {
    401: "Add ?token=... to the URL.",
    404: "Give the server's own address, and run Rasa with --enable-api and the REST channel.",
    409: "Load a model into Rasa.",
}


class Rasa:
    """One conversation on a Rasa server."""

    def __init__(self, url: str) -> None:
        try:
            parts = urlsplit(url)
            is_usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not parts.username
        except ValueError:
            is_usable = False
        if not is_usable:
            raise InputError("--url needs the address of a Rasa server, as http://HOST:PORT.")
        path = parts.path.rstrip("/").removesuffix("/webhooks/rest/webhook")
        self.address = f"{parts.scheme}://{parts.netloc}{path}"
        self._query = f"?{parts.query}" if parts.query else ""  # may hold a token, so no message shows it
        self.start_again()

    def start_again(self) -> None:
        self.sender = f"frames-shell-{uuid.uuid4().hex[:12]}"

    def send(self, text: str) -> list[Reply]:
        replies = self._call("/webhooks/rest/webhook", {"sender": self.sender, "message": text})
        return [_reply(each) for each in replies if isinstance(each, Mapping)] if isinstance(replies, list) else []

    def tracker(self) -> Dump:
        return Dump.parse(self._call(f"/conversations/{self.sender}/tracker"), self.address)

    def rewind(self) -> None:
        # A rewind also takes back the listening before the message, without which no rule would match.
        events = [{"event": "rewind"}, {"event": "action", "name": "action_listen"}]
        self._call(f"/conversations/{self.sender}/tracker/events", events)

    def _call(self, path: str, body: Any = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        try:
            request = Request(self.address + path + self._query, data, {"Content-Type": "application/json"})
            with urlopen(request, timeout=_SECONDS) as response:
                return json.loads(response.read(limits.FILE_BYTES))
        except HTTPError as error:
            error.close()
            remedy = _REMEDIES.get(error.code, "See Rasa's log.")
            raise InputError(f"{self.address}{path} answered {error.code} {error.reason}. {remedy}") from None
        except OSError as error:
            reason = getattr(error, "reason", error)
            raise InputError(f"{self.address} cannot be reached ({reason}). Start `rasa run --enable-api`.") from None
        except (ValueError, RecursionError, HTTPException):
            raise InputError(f"{self.address} does not answer as Rasa does. Check the URL.") from None


def _reply(sent: Mapping[str, Any]) -> Reply:
    parts = [str(sent[kind]) for kind in ("text", "image", "attachment", "custom") if sent.get(kind)]
    buttons = [(str(button.get("title")), str(button.get("payload"))) for button in sent.get("buttons") or ()]
    return Reply("\n".join(parts), tuple(buttons))


def connect(url: str, domain: Path | None, policy: str | None) -> BotSession:
    rasa = Rasa(url)
    dump = rasa.tracker()
    own = FrameTracker.from_domain(domain, policy) if domain else None
    # A server's settings choose no code and no file: only DOMAIN or --policy can.
    if own is None and (settings := dump.settings(str if policy else terminal.warn)):
        own = FrameTracker(settings, policy)
    if own is None or dump.frames(own) is None:
        raise InputError(
            f"The bot at {rasa.address} has no frame settings. Add FramesImporter to its config.yml and train."
        )
    return BotSession(own, rasa)
