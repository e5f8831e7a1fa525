"""Taking entries out of YAML text, so that all else stays as it was typed and no comment is lost."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import Any

import yaml

from .files import Loader
from .yaml_writing import Comment, Keys

Pair = tuple[Any, Any]


class _Composer(yaml.composer.Composer, Loader):
    def __init__(self, text: str) -> None:
        # YAML refuses the halves of an escaped emoji. Here only their length matters.
        Loader.__init__(self, re.sub(r"\\u[dD]", r"\\u0", text))  # type: ignore[call-arg]
        yaml.composer.Composer.__init__(self)

    def compose_node(self, parent: Any, index: Any) -> Any:
        """An alias stands for its own text, and not for its anchor's."""
        if not self.check_event(yaml.AliasEvent):
            return super().compose_node(parent, index)
        alias = self.get_event()
        return yaml.ScalarNode("alias", "", alias.start_mark, alias.end_mark)


def pairs(node: Any) -> dict[str, Pair]:
    """A mapping's key and value nodes, by key. Any other node has none."""
    return {str(key.value): (key, value) for key, value in node.value} if isinstance(node, yaml.MappingNode) else {}


class Cutter:
    def __init__(self, text: str) -> None:
        self._text = text if text.endswith("\n") else f"{text}\n"
        self.root: Any = yaml.compose(self._text, _Composer)
        self._comments = dict(self._find_comments())
        self._cuts: list[tuple[int, int, str]] = []

    def text_of(self, first: Any, last: Any = None) -> str:
        return self._text[first.start_mark.index : _end(last or first)]

    def replace(self, node: Any, text: str) -> None:
        end = _end(node)
        if self._text.count("\n", node.start_mark.index, end):  # a comment on the last line was about that line
            end += len(found[0]) if (found := re.match(r" +#.*", self._text[end:])) else 0
        self._cuts.append((node.start_mark.index, end, text))

    def remove(self, mapping: Any, keys: Collection[str], instead: Sequence[str] = ()) -> None:
        """Take these keys out of a mapping. `instead` are entries, as text, that take the place of the first."""
        if mapping.flow_style:
            kept = [self.text_of(*pair) for name, pair in pairs(mapping).items() if name not in keys]
            start = self._text.index("{", mapping.start_mark.index)
            self._cuts.append((start, _end(mapping), f"{{{', '.join([*kept, *instead])}}}"))
            return
        for key, value in (pair for name, pair in pairs(mapping).items() if name in keys):
            lines = "".join(f"{' ' * key.start_mark.column}{entry}\n" for entry in instead)
            self._cuts.append((self._top_of(key), self._text.index("\n", _end(value) - 1) + 1, lines))
            instead = ()

    def result(self) -> tuple[str, list[Comment]]:
        """The new text, and the comments that went with what was cut."""
        text = self._text
        for start, end, instead in sorted(self._cuts, reverse=True):
            leaves_two_blank_lines = not instead and (start == 0 or text[:start].endswith("\n\n"))
            text = text[:start] + instead + (text[end:].lstrip("\n") if leaves_two_blank_lines else text[end:])
        return text, [each for at, each in self._comments.items() if any(a <= at < b for a, b, _ in self._cuts)]

    def _line_start(self, index: int) -> int:
        return self._text.rfind("\n", 0, index) + 1

    def _top_of(self, key: Any) -> int:
        """Where the key's line starts, or the comments right above it."""
        top = self._line_start(key.start_mark.index)
        while top and (above := self._line_start(top - 1)) + key.start_mark.column in self._comments:
            if self._comments[above + key.start_mark.column].is_trailing:
                break
            top = above
        return top

    def _find_comments(self) -> Iterator[tuple[int, Comment]]:
        keys = list(_keys(self.root, ()))
        tokens: Iterator[Any] = yaml.scan(self._text, _Composer)
        for before, after in pairwise(tokens):
            for found in re.compile("#.*").finditer(self._text, before.end_mark.index, after.start_mark.index):
                line = self._line_start(found.start())
                on_its_line = [way for at, way in keys if line <= at < found.start()]
                below = (way for at, way in keys if at > found.start())
                above = (way for at, way in reversed(keys) if at < found.start())
                is_trailing = bool(self._text[line : found.start()].strip())
                way = on_its_line[0] if on_its_line else next(above if is_trailing else below, ())
                yield found.start(), Comment(found[0].rstrip(), way, is_trailing)


def _keys(node: Any, way: Keys) -> Iterator[tuple[int, Keys]]:
    for name, (key, value) in pairs(node).items():
        yield key.start_mark.index, (*way, name)
        yield from _keys(value, (*way, name))
    for item in node.value if isinstance(node, yaml.SequenceNode) else ():
        yield from _keys(item, way)


def _end(node: Any) -> int:
    """A block's own end lies after the comments and blank lines that follow it."""
    if isinstance(node, yaml.ScalarNode) or node.flow_style:
        return int(node.end_mark.index)
    last = node.value[-1]
    return _end(last[1] if isinstance(node, yaml.MappingNode) else last)
