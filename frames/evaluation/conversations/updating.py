"""Editing a conversation file that a person also edits: new expectations, and new conversations."""

from __future__ import annotations

import difflib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ...domain.files import locked, parse_yaml, read_bytes, replace_file, text_of
from ...model.errors import InputError
from ...model.values import key
from .checking import IMPOSSIBLE, ConversationResult, Difference
from .reading import Conversation, parse_file
from .repair import lacking, value_keys
from .writing import conversation_lines, format_conversations
from .yaml_patch import Entry, patched


def update_expectations(path: Path, results: Sequence[ConversationResult]) -> list[str]:
    """Write what was observed in place of each expectation that failed, and return the diff."""
    by_name: dict[str, list[ConversationResult]] = {}
    for result in results:
        by_name.setdefault(result.conversation.name, []).append(result)
    with locked(path):
        data = parse_yaml(content := read_bytes(path), str(path))
        entries = []
        for entry, conversation in zip(data["conversations"], parse_file(data, path).conversations):
            found = next((r for r in by_name.get(conversation.name, ()) if r.conversation == conversation), None)
            entries.append({**entry, "turns": _updated_turns(entry["turns"], found)} if found else entry)
        replace_file(path, edited := patched(path, content, data, {**data, "conversations": entries}))
    before, after = (text_of(each, str(path)).splitlines() for each in (content, edited))
    return list(difflib.unified_diff(before, after, str(path), str(path), n=2, lineterm=""))


def _updated_turns(turns: list[Any], result: ConversationResult) -> list[Any]:
    turns = list(turns)
    for failure in result.failures:
        if (first := failure.differences[0]).key == IMPOSSIBLE:
            raise InputError(f"{failure.turn.place}: {first.observed} The file is unchanged; edit this turn by hand.")
        turn = turns[failure.number]
        changes = {difference.key: _accepted(difference) for difference in failure.differences}
        turns[failure.number] = {**turn, "expect": {**turn["expect"], **changes}}
    return turns


def _accepted(difference: Difference) -> Any:
    """The observed value, spelt as the file spells whatever was right."""
    old, new = difference.expected, difference.observed
    if difference.key == "frames":
        right = {frozenset(value_keys(frame).items()): frame for frame in old}
        return [
            right.get(frozenset(value_keys(frame).items())) or _respelt(frame, old[idx] if idx < len(old) else {})
            for idx, frame in enumerate(new)
        ]
    if difference.key == "meant":
        return _partly(new, old)
    if difference.key == "collections":
        return {name: _partly(new[name], lines) for name, lines in old.items()}
    if difference.key == "question" and old and new:
        return {name: new[name] for name in old}
    return _respelt(new, old) if difference.key == "shared" else new


def _partly(new: Sequence[Mapping[str, Any]], old: Sequence[Mapping[str, Any]]) -> list[Mapping[str, Any]]:
    """The observed frames, with only the slots that the file cared about."""
    names = dict.fromkeys(name for each in old for name in each)
    right = ([each for each in (*old[at : at + 1], *old) if not lacking(frame, each)] for at, frame in enumerate(new))
    return [kept[0] if kept else {name: frame.get(name) for name in names or frame} for frame, kept in zip(new, right)]


def _respelt(new: Mapping[str, Any], old: Mapping[str, Any]) -> dict[str, Any]:
    return {**new, **{name: value for name, value in old.items() if key(value) == key(new.get(name))}}


def add_conversations(path: Path, domain: Path, conversations: Sequence[Conversation], replace: bool = False) -> None:
    """Add to the end of a file, or start it. With `replace`, a conversation takes the place of its namesake."""
    with locked(path):
        replace_file(path, _with_added(path, domain, conversations, replace))


def _with_added(path: Path, domain: Path, conversations: Sequence[Conversation], replace: bool) -> bytes:
    content = read_bytes(path) if path.is_file() else b""
    if not content.strip():
        content = format_conversations(path, domain, conversations).encode()
        parse_yaml(content, str(path))  # a file past the limits could not be read again
        return content
    data = parse_yaml(content, str(path))
    source = parse_file(data, path)
    if source.domain.resolve() != domain.resolve():
        raise InputError(f"{path}: holds tests of another domain, {source.domain}. Save to another file.")
    names = [each.name for each in source.conversations]
    entries = list(data["conversations"] or ())
    for conversation in conversations:
        entry = Entry(list(conversation_lines(conversation)))
        if conversation.name not in names:
            entries.append(entry)
        elif replace:
            entries[names.index(conversation.name)] = entry
        else:
            raise InputError(f"{path}: already has a conversation named '{conversation.name}'. Choose another name.")
    return patched(path, content, data, {**data, "conversations": entries})
