"""Changing the data in a YAML file by touching as little of its text as possible.

The text is walked in order beside the new data. An anchor takes the new value of the place where it is defined.
An alias stays if that value is still the one wanted, and is written out if not.
"""

from __future__ import annotations

import json
import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

import yaml
from attrs import Factory, define

from ...domain.files import Loader, parse_yaml
from ...domain.yaml_writing import flow
from ...model.errors import InputError

_COMMENT = re.compile(r"#[^\r\n]*")
_LINE = r"[^\r\n]*"
_UP_TO_DASH = r"(?:[^-#&]|#[^\r\n]*|&\S*)*"


class Entry(dict[str, Any]):
    """A new entry of a list, with the lines to write for it where the list is in block style."""

    def __init__(self, lines: Sequence[str]) -> None:
        super().__init__(parse_yaml("\n".join(lines), "a new entry")[0])
        self.lines = lines


def patched(path: Path, content: bytes, old: Any, new: Any) -> bytes:
    """`content`, which holds the data `old`, with `new`. Comments, anchors, layout, line ends and encoding stay."""
    encoding = json.detect_encoding(content)
    write = (lambda value: json.dumps(value, ensure_ascii=False)) if path.suffix == ".json" else flow
    result = _Patch(content.decode(encoding), write).edited(old, new).encode(encoding, errors="replace")
    with suppress(InputError):
        if _comparable(parse_yaml(result, str(path))) == _comparable(new):
            return result
    raise InputError(f"{path}: cannot be edited safely in its present layout, so it is unchanged. Edit it by hand.")


def _comparable(value: Any) -> Any:
    """Equal for equal data. `true` is not `1`, and a key that is null is as good as none."""
    if isinstance(value, Mapping):
        return frozenset((name, _comparable(each)) for name, each in value.items() if each is not None)
    return tuple(map(_comparable, value)) if isinstance(value, list | tuple) else repr(value)


@define
class _Node:
    event: Any  # the parser's event that opens it
    start: int
    end: int
    is_block: bool = False
    children: list[_Node] = Factory(list)  # a mapping's keys and values in turn


class _Patch:
    def __init__(self, text: str, write: Callable[[Any], str]) -> None:
        self.text, self.write = text, write
        self.newline = found[0] if (found := re.search(r"\r\n|\r|\n", text)) else "\n"
        self.anchors: dict[str, Any] = {}  # the new value of each anchor that is still defined
        self.comments: list[tuple[int, str]] = []
        self.edits: list[tuple[int, int, str]] = []

    def edited(self, old: Any, new: Any) -> str:
        self._node(self._parse(), old, new)
        parts, done = [], 0
        for start, end, text in sorted(self.edits, key=lambda edit: edit[:2]):
            parts += [self.text[done:start], text]
            done = max(done, end)
        return "".join([*parts, self.text[done:]])

    def _parse(self) -> _Node:
        opened, scanned = [_Node(None, 0, 0)], 0
        events: Iterable[Any] = yaml.parse(self.text, Loader)
        for event in events:
            start, end = event.start_mark.index, event.end_mark.index
            self.comments += [(found.start(), found[0]) for found in _COMMENT.finditer(self.text, scanned, start)]
            scanned = max(scanned, end if isinstance(event, yaml.ScalarEvent) else start)
            if isinstance(event, yaml.CollectionEndEvent):
                node = opened.pop()
                node.end = node.children[-1].end if node.is_block else end
            elif isinstance(event, yaml.NodeEvent):
                opened[-1].children.append(node := _Node(event, start, start + len(self.text[start:end].rstrip())))
                if isinstance(event, yaml.CollectionStartEvent):
                    node.is_block = not event.flow_style
                    opened.append(node)
        return opened[0].children[0]

    def _node(self, node: _Node, old: Any, new: Any, key: _Node | None = None, in_block: bool = False) -> None:
        anchor = node.event.anchor
        if isinstance(node.event, yaml.AliasEvent):
            return self._alias(node, new)
        if anchor:
            self.anchors[anchor] = new
        if not node.children and _comparable(old) == _comparable(new):
            return None
        if isinstance(old, list) and isinstance(new, list) and self._list(node, old, new):
            return None
        if isinstance(old, Mapping) and isinstance(new, Mapping) and self._mapping(node, old, new):
            return None
        text = f"&{anchor} " * bool(anchor) + self.write(new)
        if not key or self.text[key.end : node.start].strip() != ":":
            # A block list may stand at its key's own indentation, and brackets may not.
            return self._cut(node.start, node.end, "  " * bool(key and node.is_block) + text)
        if in_block and not anchor and isinstance(new, list) and new and isinstance(new[0], Entry):
            self._cut(key.end, node.end, ":")
            return self._add_lines(node.end, self._column(key.start) + 2, [line for e in new for line in e.lines])
        return self._cut(key.end, node.end, f": {text}")

    def _alias(self, node: _Node, new: Any) -> None:
        name, text = node.event.anchor, self.write(new)
        base = self.anchors.get(name)
        if isinstance(base, Mapping) and isinstance(new, Mapping) and base.keys() <= new.keys():
            changes = {key: value for key, value in new.items() if _comparable(base.get(key)) != _comparable(value)}
            text = f"{{<<: *{name}, {self.write(changes)[1:]}" if len(changes) < len(new) else text
        if name not in self.anchors or _comparable(base) != _comparable(new):
            self._cut(node.start, node.end, text)

    def _list(self, node: _Node, old: list[Any], new: list[Any]) -> bool:
        """Edit the list entry by entry. False if it must be written anew."""
        if not old or not new or (len(new) < len(old) and not node.is_block):
            return False
        stretches = [(0, len(old), 0, len(new))]
        if node.is_block and len(old) != len(new):
            matcher = SequenceMatcher(None, list(map(_comparable, old)), list(map(_comparable, new)), autojunk=False)
            stretches = [opcode[1:] for opcode in matcher.get_opcodes()]
        spans = [(child.start, child.end) for child in node.children]
        if node.is_block:  # an entry starts at its dash
            starts = [node.start, *(end for _, end in spans)]
            spans = [(self._end_of(_UP_TO_DASH, start), end) for start, (_, end) in zip(starts, spans)]
        for first, last, start, end in stretches:
            for at, value in zip(range(first, last), new[start:end]):
                self._node(node.children[at], old[at], value)
            for span in spans[first + end - start : last]:
                self._remove(*span, is_first=end == 0)
            lines: list[str] = []
            for value in new[start + last - first : end]:
                as_given = node.is_block and isinstance(value, Entry)
                lines += value.lines if as_given else ["- " * node.is_block + self.write(value)]
            self._add(node, spans[max(last - 1, 0)], lines, in_front=last == 0)
        return True

    def _mapping(self, node: _Node, old: Mapping[Any, Any], new: Mapping[Any, Any]) -> bool:
        """Edit the mapping key by key. False if it must be written anew."""
        names = {str(name): name for name in (*old, *new)}
        pairs = list(zip(node.children[::2], node.children[1::2]))
        entries = {names.get(getattr(key.event, "value", ""), "<<"): (key, value) for key, value in pairs}
        merged = entries["<<"][1].children or [entries["<<"][1]] if "<<" in entries else []
        bases = [self.anchors.get(each.event.anchor) for each in reversed(merged)]
        gone = entries.keys() - new.keys() - {"<<"}
        if not entries or None in bases or (gone and (not node.is_block or next(iter(entries)) in gone)):
            return False
        inherited = {name: value for base in bases for name, value in dict(base or {}).items()}
        for name, (key, value) in entries.items():
            if name in gone:
                self._remove(key.start, value.end, is_first=False)
            elif name in new:
                self._node(value, old[name], new[name], key, node.is_block)
        lines = [
            self.write({name: new.get(name)})[1:-1]
            for name in {**new, **inherited}
            if (name in gone or name not in entries) and _comparable(inherited.get(name)) != _comparable(new.get(name))
        ]
        self._add(node, (pairs[-1][0].start, pairs[-1][1].end), lines)
        return True

    def _add(self, node: _Node, beside: tuple[int, int], lines: Sequence[str], in_front: bool = False) -> None:
        (start, end), column = beside, self._column(beside[0])
        gap = self.newline + " " * column
        if in_front:
            self.edits.append((start, start, "".join(line + gap for line in lines)))
        elif node.is_block:
            self._add_lines(end, column, lines)
        else:
            gap = " " if self.text[start - column : start].strip() else gap
            self.edits.append((end, end, "".join(f",{gap}{line}" for line in lines)))

    def _add_lines(self, after: int, column: int, lines: Sequence[str]) -> None:
        """Below the line that holds `after`, and below the comments that are indented under it."""
        at = self._end_of(rf"[^\r\n]*(?:[\r\n]+ {{{column + 1},}}#[^\r\n]*)*", after)
        self.edits.append((at, at, "".join(f"{self.newline}{' ' * column}{line}" for line in lines)))

    def _remove(self, start: int, end: int, is_first: bool) -> None:
        """Take an entry out of a block, and keep its comments."""
        end, column = self._end_of(_LINE, end), self._column(start)
        if comments := self._comments_in(start, end):
            self.edits.append((start, end, (self.newline + " " * column).join(comments)))
        elif is_first:  # the next entry moves up, behind any dash on this line
            self.edits.append((start, self._end_of(r"\s*", end), ""))
        else:
            self.edits.append((start - column - (2 if self.text.endswith("\r\n", 0, start - column) else 1), end, ""))

    def _cut(self, start: int, end: int, text: str) -> None:
        """Replace a span, and keep the comments in it."""
        if comments := self._comments_in(start, end):
            gap = self.newline + " " * (self._column(start) + 1)
            text += f"  {gap.join(comments)}{gap if self.text[end : self._end_of(_LINE, end)].strip() else ''}"
        self.edits.append((start, end, text))

    def _comments_in(self, start: int, end: int) -> list[str]:
        first, last = (bisect_left(self.comments, (at, "")) for at in (start, end))
        return [comment for _, comment in self.comments[first:last]]

    def _column(self, at: int) -> int:
        return at - self.text.rfind(self.newline[-1], 0, at) - 1

    def _end_of(self, pattern: str, start: int) -> int:
        found = re.compile(pattern).match(self.text, start)
        return found.end() if found else start
