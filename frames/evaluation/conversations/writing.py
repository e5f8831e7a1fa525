"""Conversations as the text of a conversation file: a line for each turn, where it fits."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from ...domain.files import replace_file
from ...domain.yaml_writing import flow
from ...model.message import Message
from .reading import EXPECT_KEYS, VERSION, BotTurn, Conversation, UserTurn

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
