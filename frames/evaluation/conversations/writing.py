"""Conversations as the text of a conversation file: a line for each turn, where it fits."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from attrs import asdict

from ...domain.yaml_writing import flow
from ...engine.bot_turn import Edit
from ...model.events import FrameSwitched, FrameUpdated
from ...model.message import Message
from .reading import BOT_KEYS, EXPECT_KEYS, VERSION, BotTurn, Conversation, UserTurn

WIDTH = 120
_EMPTY: tuple[Any, ...] = (None, "", (), [], {})


def format_conversations(path: Path, domain: Path, conversations: Iterable[Conversation], comment: str = "") -> str:
    """The text for a new file at `path`, under a comment."""
    relative = Path(os.path.relpath(domain.resolve(), path.parent.resolve())).as_posix()
    body = [f"  {line}" for conversation in conversations for line in conversation_lines(conversation)]
    head = [f"# {line}".rstrip() for line in comment.splitlines()]
    head += [f"version: {VERSION}", f"domain: {flow(relative)}", "conversations:" if body else "conversations: []"]
    return "\n".join([*head, *body, ""])


def conversation_lines(conversation: Conversation) -> Iterator[str]:
    """One entry of `conversations`, its dash in the first column."""
    yield f"- name: {flow(conversation.name)}"
    if conversation.tags:
        yield f"  tags: {flow(conversation.tags)}"
    yield "  turns:" if conversation.turns else "  turns: []"
    for turn in conversation.turns:
        first, *rest = _block(turn_data(turn), WIDTH - 8)
        yield from (f"    - {first}", *(f"      {line}" for line in rest))


def turn_data(turn: UserTurn | BotTurn) -> dict[str, Any]:
    """A turn as a file holds it."""
    data: dict[str, Any]
    if isinstance(turn, UserTurn):
        data = {"user": turn.message.text, "intent": turn.message.intent}
        if turn.message.entities:
            data["entities"] = _entities(turn.message)
    else:
        parts = {**asdict(turn, recurse=False), "edit": list(map(_edit, turn.edits))}
        unsaid = {"start": (1,), "show": (None,), "refuse": (None,)}  # to show an empty list is to say something
        data = {"bot": {name: parts[name] for name in BOT_KEYS if parts[name] not in unsaid.get(name, _EMPTY)}}
    if turn.expect:
        data["expect"] = {name: turn.expect[name] for name in EXPECT_KEYS if name in turn.expect}
    return data


def _edit(edit: Edit) -> dict[str, Any]:
    if isinstance(edit, FrameUpdated):
        return {"update": edit.idx, "set": edit.slots}
    return {"switch" if isinstance(edit, FrameSwitched) else "remove": edit.idx}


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
        if len(line) > room and name in ("bot", "expect", "collections"):
            lines += [f"{flow(name)}:", *(f"  {inner}" for inner in _block(value, room - 2))]
        elif len(line) > room and isinstance(value, list | tuple):
            lines += [f"{flow(name)}:", *(f"  - {flow(each)}" for each in value)]
        else:
            lines.append(line)
    return lines
