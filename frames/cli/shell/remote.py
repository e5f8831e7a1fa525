"""A session with a running Rasa. Its tracker is replayed here, to explain and to record it."""

from __future__ import annotations

import json
import uuid
from collections.abc import Iterator, Mapping
from http.client import HTTPException
from itertools import takewhile
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from ...evaluation.conversations.dumps import Dump
from ...evaluation.conversations.reading import BotTurn, UserTurn
from ...model import limits
from ...model.errors import InputError
from ...model.store import FrameStore
from ...tracker import FrameTracker
from .. import terminal
from .session import Session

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

    def send(self, text: str) -> list[Mapping[str, Any]]:
        replies = self._call("/webhooks/rest/webhook", {"sender": self.sender, "message": text})
        return [reply for reply in replies if isinstance(reply, Mapping)] if isinstance(replies, list) else []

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


class RemoteSession(Session):
    def __init__(self, url: str, domain: Path | None, policy: str | None) -> None:
        self.rasa = Rasa(url)
        self._dump = self.rasa.tracker()
        own = FrameTracker.from_domain(domain, policy) if domain else None
        # A server's settings choose no code and no file: only DOMAIN or --policy can.
        if own is None and (settings := self._dump.settings(str if policy else terminal.warn)):
            own = FrameTracker(settings, policy)
        if own is None or self._dump.frames(own) is None:
            raise InputError(
                f"The bot at {self.rasa.address} has no frame settings. Add FramesImporter to its config.yml and train."
            )
        super().__init__(own)

    @property
    def is_fixed(self) -> bool:
        """Whether the frames were put right here, which the bot knows nothing of."""
        return len(self._states) > 1

    @property
    def store(self) -> FrameStore:
        return (None if self.is_fixed else self._dump.frames(self.tracker)) or super().store

    def mismatch(self) -> str | None:
        return self._dump.mismatch(self.tracker, super().store)

    def send(self, text: str) -> Iterator[str]:
        """The bot's replies."""
        if self.is_fixed:
            raise InputError("The bot still has the frames from before your fix. Use :save, then :undo or :reset.")
        for reply in self.rasa.send(text):
            shown = [reply[kind] for kind in ("text", "image", "attachment", "custom") if reply.get(kind)]
            yield from (f"bot: {part}" for part in shown)
            yield from (f"  [{button.get('title')}] {button.get('payload')}" for button in reply.get("buttons") or ())
        self._follow()

    def take(self, turn: UserTurn | BotTurn) -> None:
        raise InputError("With --url, the bot's own actions make offers and set slots. Type a message.")

    def undo(self) -> None:
        if self.is_fixed or not any(isinstance(taken.turn, UserTurn) for taken in self.turns):
            super().undo()
        else:
            self.rasa.rewind()
            self._follow()

    def reset(self) -> None:
        self.rasa.start_again()
        self._follow()

    def _follow(self) -> None:
        self._dump = self.rasa.tracker()
        turns = self._dump.conversations(self.tracker.settings)[-1].turns
        # Turns that were replayed before are kept, since a policy may be slow or paid for.
        kept = [taken for taken, _ in takewhile(lambda pair: pair[0].turn == pair[1], zip(self._states[0], turns))]
        self._states = [self._after(kept, turns[len(kept) :])]
