"""YAML text with the place of every node and comment, and the small edits that keep it valid."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

import yaml
from attrs import Factory, define

from ...domain.files import Loader

Span = tuple[int, int]

_COMMENT = re.compile(r"#[^\r\n]*")
_LINE_END = re.compile(r"\r\n|\r|\n|\Z")
_VISIBLE = re.compile(r"\S|\Z")


@define
class Node:
    kind: Literal["scalar", "alias", "list", "mapping"]
    start: int
    end: int
    anchor: str | None  # the one that it defines or, in an alias, uses
    is_block: bool = False
    children: list[Node] = Factory(list)  # a mapping's keys and values in turn


class YamlText:
    def __init__(self, text: str) -> None:
        self.text = text
        self.newline = found[0] if (found := re.search(r"\r\n|\r|\n", text)) else "\n"
        self._comments: list[Span] = []
        self._edits: list[tuple[int, int, str]] = []
        self.root = self._parse()

    def _parse(self) -> Node:
        opened, scanned = [Node("list", 0, 0, None)], 0
        events: Iterable[Any] = yaml.parse(self.text, Loader)
        for event in events:
            start, end = event.start_mark.index, event.end_mark.index
            if isinstance(event, yaml.CollectionEndEvent):
                node = opened.pop()
                node.end = node.children[-1].end if node.is_block else end
            elif isinstance(event, yaml.CollectionStartEvent):
                is_list = isinstance(event, yaml.SequenceStartEvent)
                node = Node("list" if is_list else "mapping", start, end, event.anchor, not event.flow_style)
                opened[-1].children.append(node)
                opened.append(node)
            elif isinstance(event, yaml.NodeEvent):
                self._comments += [found.span() for found in _COMMENT.finditer(self.text, scanned, start)]
                scanned, end = end, start + len(self.text[start:end].rstrip(" \t\r\n"))
                is_alias = isinstance(event, yaml.AliasEvent)
                opened[-1].children.append(Node("alias" if is_alias else "scalar", start, end, event.anchor))
        self._comments += [found.span() for found in _COMMENT.finditer(self.text, scanned)]
        return opened[0].children[0]

    def edited(self) -> str:
        parts, done = [], 0
        for start, end, text in sorted(self._edits, key=lambda edit: edit[:2]):
            parts += [self.text[done:start], text]
            done = max(done, end)
        return "".join([*parts, self.text[done:]])

    def replace(self, node: Node, text: str, key: Node | None = None) -> None:
        """Write one line of YAML in place of a node. `key` is the key that it is the value of."""
        if node.is_block and key and self.text[key.end : node.start].strip() == ":":
            self._cut(key.end, node.end, f": {text}")
        elif node.is_block and key:  # a list may stand at its key's own indentation, and brackets may not
            self._cut(node.start, node.end, f"  {text}")
        else:
            self._cut(node.start, node.end, f" {text}" if node.start == node.end else text)

    def replace_with_lines(self, node: Node, lines: Sequence[str], key: Node) -> None:
        start = key.end if self.text[key.end : node.start].strip() == ":" else node.start
        self._cut(start, node.end, ":" if start == key.end else "")
        self._add_lines(node.end, self._column(key.start) + 2, lines)

    def splice(self, node: Node, removed: set[int], added: Mapping[int, list[str]]) -> None:
        """Remove some entries of a collection, but not all, and add lines after others. -1 is the front."""
        entries = self._entries(node)
        kept = [at for at in range(len(entries)) if at not in removed]
        for at in removed:
            (self._remove_block if node.is_block else self._remove_flow)(node, entries, at, at < kept[0])
        for after, lines in added.items():
            start, end = entries[max((at for at in kept if at <= after), default=kept[0])]
            column = self._column(start)
            on_own_line = not self.text[start - column : start].strip()
            gap = f"{self.newline}{' ' * column}" if node.is_block or on_own_line else " "
            gap = gap if node.is_block else f",{gap}"
            if after < kept[0]:
                self._edits.append((start, start, "".join(line + gap for line in lines)))
            elif node.is_block:
                self._add_lines(end, column, lines)
            else:
                self._edits.append((end, end, "".join(gap + line for line in lines)))

    def _entries(self, node: Node) -> list[Span]:
        children = node.children
        if node.kind == "mapping":
            return [(key.start, value.end) for key, value in zip(children[::2], children[1::2])]
        if not node.is_block:
            return [(child.start, child.end) for child in children]
        gaps = zip([node.start, *(child.end for child in children)], children)
        return [(self._last("-", start, child.start), child.end) for start, child in gaps]

    def _remove_block(self, node: Node, entries: list[Span], at: int, leading: bool) -> None:
        start, end = entries[at][0], self._line_end(entries[at][1])
        if comments := self._comments_in(start, end):
            self._edits.append((start, end, f"{self.newline}{' ' * self._column(start)}".join(comments)))
        elif leading:  # the next entry moves up, behind any dash on this line
            self._edits.append((start, _search(_VISIBLE, self.text, end), ""))
        else:
            line = start - self._column(start)
            self._edits.append((line - (2 if self.text.endswith("\r\n", 0, line) else 1), end, ""))

    def _remove_flow(self, node: Node, entries: list[Span], at: int, leading: bool) -> None:
        start, end = entries[at]
        gap = (end, entries[at + 1][0]) if leading else (entries[at - 1][1], start)
        if self._comments_in(*gap):
            comma = self._last(",", *gap)
            gap = (comma, comma + 1)
        self._edits.append((*gap, ""))
        self._cut(start, end, "")

    def _add_lines(self, after: int, column: int, lines: Sequence[str]) -> None:
        """Below the line that holds `after`, and below the comments that are indented under it."""
        inner_comments = re.compile(rf"(?:[\r\n]+ {{{column + 1},}}#[^\r\n]*)*").match(self.text, self._line_end(after))
        at = inner_comments.end() if inner_comments else self._line_end(after)
        self._edits.append((at, at, "".join(f"{self.newline}{' ' * column}{line}" for line in lines)))

    def _cut(self, start: int, end: int, text: str) -> None:
        """Replace a span, and keep the comments in it."""
        if comments := self._comments_in(start, end):
            gap = f"{self.newline}{' ' * (self._column(start) + 1)}"
            text += f"  {gap.join(comments)}{gap if self.text[end : self._line_end(end)].strip() else ''}"
        self._edits.append((start, end, text))

    def _comment_spans(self, start: int, end: int) -> list[Span]:
        return self._comments[bisect_left(self._comments, (start, 0)) : bisect_left(self._comments, (end, 0))]

    def _comments_in(self, start: int, end: int) -> list[str]:
        return [self.text[first:last] for first, last in self._comment_spans(start, end)]

    def _last(self, mark: str, start: int, end: int) -> int:
        """Where a dash or comma stands between two nodes, leaving out those in comments."""
        for first, last in reversed(self._comment_spans(start, end)):
            if mark in self.text[last:end]:
                break
            end = first
        return self.text.rindex(mark, start, end)

    def _column(self, at: int) -> int:
        return at - self.text.rfind(self.newline[-1], 0, at) - 1

    def _line_end(self, at: int) -> int:
        return _search(_LINE_END, self.text, at)


def _search(pattern: re.Pattern[Any], text: str, start: int) -> int:
    found = pattern.search(text, start)
    return found.start() if found else len(text)
