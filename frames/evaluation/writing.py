"""Conversations as the text of a conversation file: a line for each turn, where it fits."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from ..files import Dumper
from ..message import Message
from .conversations import EXPECT_KEYS, VERSION, BotTurn, Conversation, UserTurn

WIDTH = 120


def write_conversations(path: Path, domain: Path, conversations: Iterable[Conversation], comment: str = "") -> None:
    """Write a whole file, in place of any that is there."""
    replace_file(path, format_conversations(relative_domain(domain, path), conversations, comment).encode())


def format_conversations(domain: str, conversations: Iterable[Conversation], comment: str = "") -> str:
    """`domain` is written as it is given, and `comment` heads the file."""
    body = [f"  {line}" for conversation in conversations for line in conversation_lines(conversation)]
    head = [f"# {line}".rstrip() for line in comment.splitlines()]
    head += [f"version: {VERSION}", f"domain: {flow(domain)}", "conversations:" if body else "conversations: []"]
    return "\n".join([*head, *body, ""])


def relative_domain(domain: Path, file: Path) -> str:
    """The domain's path as the conversation file `file` names it."""
    return Path(os.path.relpath(domain.resolve(), file.parent.resolve())).as_posix()


def replace_file(path: Path, data: bytes) -> None:
    """All of the new content, or else none of it. A link is followed, and permissions are kept."""
    target = path.resolve()
    if target.exists() and not target.is_file():  # such as /dev/stdout
        path.write_bytes(data)
        return
    scratch = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        scratch.write_bytes(data)
        if target.exists():
            target.open("ab").close()  # a read-only file is refused, though its folder would let us replace it
            shutil.copymode(target, scratch)
        scratch.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        if scratch.exists():
            scratch.unlink()


def conversation_lines(conversation: Conversation) -> Iterator[str]:
    """One entry of `conversations`, its dash in the first column."""
    yield f"- name: {flow(conversation.name)}"
    if conversation.tags:
        yield f"  tags: {flow(conversation.tags)}"
    yield "  turns:" if conversation.turns else "  turns: []"
    for turn in conversation.turns:
        yield from (f"    {line}" for line in _dashed(_block(turn_data(turn), WIDTH - 8)))


def turn_data(turn: UserTurn | BotTurn) -> dict[str, Any]:
    """A turn as a file holds it."""
    data: dict[str, Any]
    if isinstance(turn, UserTurn):
        data = {"user": turn.message.text, "intent": turn.message.intent}
        if turn.message.entities:
            data["entities"] = _entities(turn.message)
    else:
        parts = {"set": turn.set, "create": turn.create, "ask": turn.ask, "say": turn.say}
        data = {"bot": {name: part for name, part in parts.items() if part}}
    if turn.expect:
        data["expect"] = {name: turn.expect[name] for name in EXPECT_KEYS if name in turn.expect}
    return data


def _entities(message: Message) -> Any:
    listed = [entity.as_dict() for entity in message.entities]
    short = {entity.entity: entity.value for entity in message.entities}
    is_plain = all(len(entity) == 2 and not isinstance(entity["value"], list) for entity in listed)
    return short if is_plain and len(short) == len(listed) else listed


def _block(data: Mapping[str, Any], room: int) -> list[str]:
    """A mapping on one line if it fits, else with a line for each key, and for each frame of a long list."""
    if len(data) > 1 and len(line := flow(data)) <= room:
        return [line]
    lines = []
    for name, value in data.items():
        line = f"{flow(name)}: {flow(value)}"
        if len(line) > room and name in ("bot", "expect"):
            lines += [f"{name}:", *(f"  {inner}" for inner in _block(value, room - 2))]
        elif len(line) > room and isinstance(value, list | tuple):
            lines += [f"{name}:", *(f"  - {flow(each)}" for each in value)]
        else:
            lines.append(line)
    return lines


def _dashed(lines: list[str]) -> list[str]:
    return [f"- {lines[0]}", *(f"  {line}" for line in lines[1:])]


def flow(value: Any) -> str:
    """A value as YAML on one line.

    >>> flow({"city": "Goa", "note": "no", "days": [1, "2"]})
    '{city: Goa, note: "no", days: [1, "2"]}'
    """
    if isinstance(value, str | int | float | None):
        return _scalar(value)
    if isinstance(value, Mapping):
        return "{" + ", ".join([f"{_scalar(name)}: {flow(each)}" for name, each in value.items()]) + "}"
    return "[" + ", ".join(map(flow, value)) + "]"


# PyYAML's emitter is slow, and a file repeats few values many times.
@lru_cache(maxsize=10_000, typed=True)
def _scalar(value: str | float | None) -> str:
    def dumped(style: str | None) -> str:
        options: dict[str, Any] = {"default_flow_style": True, "allow_unicode": True, "width": float("inf")}
        return str(yaml.dump([value], Dumper=Dumper, default_style=style, **options))[1:-2]

    if isinstance(value, str):
        value = value.encode(errors="replace").decode()  # YAML cannot hold half of a surrogate pair
    text = dumped(None)
    holds_double_quotes = '"' in text and text.isprintable()  # as a payload does
    return dumped('"') if text.startswith("'") and not holds_double_quotes else text
