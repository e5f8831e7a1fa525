"""A bot's folder: its domain, and a way to understand what is typed."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from ...domain.project import FRAMES_FILES, domain_in, domain_of
from ...evaluation.conversations.misspellings import intent_problem
from ...model.errors import InputError, brief
from ...model.message import Message
from ...model.settings import Settings
from ...registry import import_object
from ..standin.payloads import parse_payload


def find_domain(given: Path | None) -> Path | None:
    """The domain that a path stands for. A bot's folder, by default the current one, stands for the domain in it."""
    folder = given or Path()
    inside = domain_in(folder) or next((path for name in FRAMES_FILES if (path := folder / name).is_file()), None)
    # A folder of a domain's parts may have a domain.yml too.
    is_bot = given is None or any((folder / name).exists() for name in ("config.yml", "data"))
    found = inside if is_bot and inside else given
    return found and domain_of(found)


class Interpreter:
    """Reads a payload itself, and plain text through the user's function or an NLU trained on the bot's data."""

    def __init__(self, settings: Settings, nlu: str | None) -> None:
        self.settings, self.name = settings, nlu
        self._parse = _imported(nlu, settings.folder) if nlu else None

    def message(self, text: str) -> Message:
        if text.startswith("/"):
            return self.checked(parse_payload(text))
        self._parse = self._parse or self._trained()
        try:
            return _as_message(self._parse(text), text)
        except Exception as error:
            raise InputError(f"The NLU {self.name or 'of the bot'} failed: {type(error).__name__}: {error}") from error

    def checked(self, message: Message) -> Message:
        """A mistyped intent would pass for one without frame settings."""
        command = {"back": ":undo", "restart": ":reset"}.get(message.intent or "")
        if command and message.intent not in self.settings.intents:
            raise InputError(f"Only Rasa carries out /{message.intent}. Use {command}.")
        if problem := intent_problem(message.intent, self.settings):
            raise InputError(problem)
        return message

    def _trained(self) -> Callable[[str], Any]:
        folder = self.settings.folder
        if folder is None or not (folder / "data").is_dir():
            raise InputError(
                "Plain text needs a data/ folder beside the domain, or --nlu module:function. "
                'Type a message such as /inform{"city": "Goa"}, or :help.'
            )
        from ..standin.nlu import Nlu

        return Nlu.from_project(folder).parse


def _imported(reference: str, folder: Path | None) -> Callable[[str], Any]:
    if ":" not in reference:
        raise InputError(f"The NLU {brief(reference)} names no function. Write it as module:function.")
    try:
        function: Callable[[str], Any] = import_object(reference, folder)
    except Exception as error:
        raise InputError(f"The NLU '{reference}' cannot be imported: {type(error).__name__}: {error}") from error
    if not callable(function):
        raise InputError(f"The NLU '{reference}' is not a function. Name one that takes the text.")
    return function


def _as_message(parsed: Any, text: str) -> Message:
    if isinstance(parsed, Message):
        return Message(parsed.intent, parsed.entities, parsed.text or text)
    if not isinstance(parsed, Mapping) or "intent" not in parsed:
        raise InputError(f"it returned {brief(parsed)}. Return a Message, or a dict with 'intent' and 'entities'.")
    intent = parsed["intent"]
    return Message(intent.get("name") if isinstance(intent, Mapping) else intent, parsed.get("entities"), text)
