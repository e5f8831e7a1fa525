"""Reading lines from a terminal, with history and completion."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import click
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from ...model.settings import MENTION_ENTITY, Slot
from ...model.values import show
from .arguments import EDITS, FIXES
from .session import Session
from .usage import COMMANDS

_KEY = re.compile(r"""[{,]\s*(?P<typed>"?[\w-]*)$""")
_VALUE = re.compile(r"""[{,]\s*"?(?P<name>[\w-]+)"?\s*:\s+(?P<typed>"?[^"{}\[\],]*)$""")


def typed_lines(session: Session, prompt: str) -> Iterator[str]:
    """Ctrl-C drops the line, and Ctrl-D ends the input."""
    reader: PromptSession[str] = PromptSession(
        prompt, history=_history(), completer=ShellCompleter(session), complete_while_typing=False
    )
    while True:
        try:
            yield from reader.prompt().splitlines()  # a paste may hold several
        except KeyboardInterrupt:
            continue
        except EOFError:
            return


def _history() -> History:
    path = Path(click.get_app_dir("frames"), "shell_history")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
    except OSError:  # a read-only home
        return InMemoryHistory()
    return FileHistory(str(path))


class ShellCompleter(Completer):
    """Commands, intents, entities, slots, files, and the values that the domain and the frames know."""

    def __init__(self, session: Session) -> None:
        self.session, self.settings = session, session.tracker.settings

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        line = document.text_before_cursor.lstrip()
        if found := re.fullmatch(r":save\s+(\S*)", line):
            yield from PathCompleter(expanduser=True).get_completions(Document(found[1]), complete_event)
            return
        typed, choices = self._choices(line)
        for choice in dict.fromkeys(choices):
            if choice.strip('"').casefold().startswith(typed.strip('"').casefold()) and choice != typed:
                purpose = COMMANDS[choice[1:]][1] if choice[:1] == ":" and choice[1:] in COMMANDS else ""
                yield Completion(choice, -len(typed), display_meta=purpose)

    def _choices(self, line: str) -> tuple[str, Iterable[str]]:
        """The part of the line that is being typed, and what it could become."""
        if re.fullmatch(r":\w*", line):
            return line, (f":{name}" for name in COMMANDS)
        if re.fullmatch(r"/[^\s{]*", line):
            return line, (f"/{name}" for name in self.settings.intents)
        found = re.fullmatch(r":(fix\s+create|\w+)\s+([\w-]*)", line)
        if found and (words := self._words_after(found[1].split()[-1])):
            return found[2], words
        if line[:1] not in ("/", ":"):
            return "", ()
        slots = self._slots_by_name(is_payload=line[0] == "/")
        if found := _VALUE.search(line):
            return found["typed"], (_quoted(v) for slot in slots.get(found["name"], ()) for v in self._values(slot))
        if found := _KEY.search(line):
            quote = _quoted if line[0] == "/" or found["typed"][:1] == '"' else str
            return found["typed"], (f"{quote(name)}: " for name in slots)
        return "", ()

    def _words_after(self, command: str) -> Iterable[str]:
        settings = self.settings
        if command in ("show", "add", "clear", "create"):
            return settings.collections
        if command == "catalogue" and settings.catalogue:
            return map(show, settings.catalogue.names.values())
        if command == "accept":
            return "least", "most", "ordinal", "last", "other", "back", "all"
        if command == "ask":
            return settings.slots
        return {"fix": FIXES, "edit": EDITS, "meant": ("new", "none")}.get(command, ())

    def _slots_by_name(self, is_payload: bool) -> dict[str, list[Slot]]:
        slots = self.settings.slots.values()
        if not is_payload:
            return {slot.name: [slot] for slot in slots}
        read = [(mapping.entity, slot) for slot in slots for mapping in slot.mappings if mapping.entity]
        names = [*(name for name, _ in read), *self.settings.entities, MENTION_ENTITY]
        return {name: [slot for entity, slot in read if entity == name] for name in names}

    def _values(self, slot: Slot) -> Iterator[Any]:
        for value in (frame.get(slot.name) for frame in self.session.store):
            yield from value if isinstance(value, list) else [] if value is None else [value]
        yield from (*slot.values, *slot.aliases, *(value for group in slot.exclusive for value in group))
        if catalogue := self.settings.catalogue:
            yield from (catalogue.names if slot.name == catalogue.by else catalogue.choices.get(slot.name, {})).values()


def _quoted(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
