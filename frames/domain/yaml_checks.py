"""Mistakes in YAML text: those that a parser reports obscurely, and those that it would silently accept."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

import yaml
from attrs import Factory, define

from ..model import limits
from ..model.errors import brief

_THOUSANDS = re.compile(r"(?<![\w.,])[-+]?[1-9]\d{0,2}(?:,\d{2,3}){0,9},\d{3}(?![\d])")


def syntax_message(error: yaml.MarkedYAMLError, name: str, text: str) -> str:
    mark = error.problem_mark or error.context_mark
    where = f"{name}, line {mark.line + 1}, column {mark.column + 1}" if mark else name
    problem = f"{error.problem} ({error.context})" if error.context else str(error.problem)
    around = "".join(text.splitlines()[max(mark.line - 1, 0) : mark.line + 1]) if mark else ""
    if type(error) is yaml.MarkedYAMLError:  # one of ours, which names its remedy
        return f"{where}: {problem}."
    if "\u00a0" in around:
        return f"{where}: {problem}. This line or the one above holds a no-break space; type a plain one."
    if "```" in around:
        return f"{where}: {problem}. Remove the ``` lines, which are Markdown."
    if "tab" in problem.split() or "cannot start any token" in problem:
        return f"{where}: {problem}. Indent with spaces, not tabs, and quote text that starts with a symbol."
    if "another document" in problem:
        return f"{where}: a second YAML document starts here. Remove the '---', or split the file."
    if "'?'" in problem:
        return f"{where}: {problem}. Put text that holds a question mark in quotes."
    return f"{where}: {problem}. Check the indentation, quotes and brackets here."


@define
class _Open:
    """A list or mapping whose end is still to come."""

    start: Any
    nodes_before: int
    levels_below: int = 0
    entries: list[Any] = Factory(list)  # inside brackets, the first event of each key, value or item


def check_events(events: Iterable[Any], text: str) -> None:
    """Refuse deep nesting, alias bombs and values cut at a comma, before anything is built."""
    anchors: dict[str, tuple[int, int]] = {}  # the nodes and the levels that an alias stands for
    opened: list[_Open] = []
    nodes = aliased = 0
    for event in events:
        levels = 0
        if opened and opened[-1].start.flow_style and isinstance(event, yaml.NodeEvent):
            opened[-1].entries.append(event)
        if isinstance(event, yaml.ScalarEvent):
            nodes += 1
            if event.anchor:
                anchors[event.anchor] = (1 + len(event.value) // 100, 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append(_Open(event, nodes))
            nodes += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            closed = opened.pop()
            levels = closed.levels_below + 1
            if closed.start.anchor:
                anchors[closed.start.anchor] = (nodes - closed.nodes_before, levels)
            (_check_pairs if isinstance(event, yaml.MappingEndEvent) else _check_items)(closed.entries, text)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                _refuse(event, f"undefined alias *{event.anchor}; define the anchor &{event.anchor} above it")
            size, levels = anchors[str(event.anchor)]
            nodes, aliased = nodes + size, aliased + size
            if aliased > limits.ALIAS_NODES:
                _refuse(event, f"aliases expand past the limit of {limits.ALIAS_NODES:,} values; use fewer")
        if len(opened) + levels > limits.NESTING:
            _refuse(event, f"nesting is deeper than the limit of {limits.NESTING} levels; flatten it")
        if levels and opened:
            opened[-1].levels_below = max(opened[-1].levels_below, levels)


def _check_pairs(entries: list[Any], text: str) -> None:
    """YAML reads `{price: 1,200}` as `{price: 1, 200: null}`, and `{price:900}` as one key with no value."""
    for at in range(0, len(entries), 2):
        key, value = entries[at : at + 2]
        if _unquoted(value) != "" or not _unquoted(key) or ":" in text[key.end_mark.index : value.start_mark.index]:
            continue
        if ":" in key.value:
            _refuse(key, f"{brief(key.value)} is read as a key with no value. Put a space after its colon")
        if at and _unquoted(entries[at - 1]):
            whole = text[entries[at - 1].start_mark.index : key.end_mark.index]
            _refuse(entries[at - 1], f"{brief(whole)} is cut at its comma. Put a value that holds a comma in quotes")


def _check_items(entries: list[Any], text: str) -> None:
    """`[900, 1,200]` and `[1,000]` hold thousands. `[600,750]` could be two numbers, and is read so."""
    if len(entries) < 2 or not all(map(_unquoted, entries)):
        return
    written = text[entries[0].start_mark.index : entries[-1].end_mark.index]
    for found in _THOUSANDS.finditer(written) if "#" not in written else ():
        if ",0" in found[0] or ", " in written:
            _refuse(entries[0], f"{found[0]} is cut at its comma. Leave the comma out, or put a space after it")


def _unquoted(event: Any) -> str | None:
    return str(event.value) if isinstance(event, yaml.ScalarEvent) and not event.style else None


def _refuse(event: Any, problem: str) -> None:
    raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)
