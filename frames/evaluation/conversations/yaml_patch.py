"""Changing the data in a YAML file by touching as little of its text as possible.

The text is walked in order beside its old data and the new. An anchor takes the new value of the place
where it is defined. An alias stays if that value is still the one wanted, and is written out if not.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from ...domain.files import parse_yaml
from ...domain.yaml_writing import flow
from ...model.errors import InputError
from .yaml_text import Node, YamlText

_BOM = "\ufeff"


class Entry(dict[str, Any]):
    """A new entry of a list, with the lines to write for it where the list is in block style."""

    def __init__(self, lines: Sequence[str]) -> None:
        super().__init__(parse_yaml("\n".join(lines), "a new entry")[0])
        self.lines = lines


def decoded(content: bytes) -> tuple[str, str]:
    """The text, with any byte-order mark, and its encoding."""
    encoding = str(yaml.reader.Reader(content).encoding)
    return content.decode(encoding), encoding


def patched(path: Path, content: bytes, old: Any, new: Any) -> bytes:
    """`content`, which holds the data `old`, with `new`. Comments, anchors, layout, line ends and encoding stay."""
    text, encoding = decoded(content)
    source = YamlText(text.removeprefix(_BOM))
    write = (lambda value: json.dumps(value, ensure_ascii=False)) if path.suffix == ".json" else flow
    _Patch(source, write).node(source.root, old, new)
    result = (_BOM * text.startswith(_BOM) + source.edited()).encode(encoding, errors="replace")
    try:
        is_right = _print(parse_yaml(result, str(path))) == _print(new)
    except InputError:
        is_right = False
    if not is_right:
        raise InputError(f"{path}: cannot be edited safely in its present layout, so it is unchanged. Edit it by hand.")
    return result


def _print(value: Any) -> Any:
    """Equal for equal data. `true` is not `1`, and a key that is null is as good as none."""
    if isinstance(value, Mapping):
        return frozenset((name, _print(each)) for name, each in value.items() if each is not None)
    if isinstance(value, list | tuple):
        return tuple(map(_print, value))
    return repr(value)


class _Patch:
    def __init__(self, source: YamlText, write: Callable[[Any], str]) -> None:
        self.source, self.write = source, write
        self.anchors: dict[str, Any] = {}  # the new value of each anchor that is still defined
        self.definitions: dict[str, Node] = {}
        self._find_definitions(source.root)

    def _find_definitions(self, node: Node) -> None:
        if node.anchor and node.kind != "alias":
            self.definitions[node.anchor] = node
        for child in node.children:
            self._find_definitions(child)

    def node(self, node: Node, old: Any, new: Any, key: Node | None = None, in_block: bool = False) -> None:
        if old is new and not self.definitions:
            return None
        if node.kind == "alias":
            return self._alias(node, new)
        if node.anchor:
            self.anchors[node.anchor] = new
        if node.kind == "list" and isinstance(old, list) and isinstance(new, list) and old and new:
            return self._list(node, old, new)
        if node.kind == "mapping" and isinstance(old, Mapping) and isinstance(new, Mapping):
            entries = [(self._value(name), name, value) for name, value in zip(node.children[::2], node.children[1::2])]
            if any(name in new or name == "<<" for name, _, _ in entries):
                return self._mapping(node, entries, old, new)
        if _print(old) == _print(new) and not node.children:
            return None
        if key and in_block and not node.anchor and isinstance(new, list) and new and isinstance(new[0], Entry):
            return self.source.replace_with_lines(node, [line for entry in new for line in entry.lines], key)
        return self.source.replace(node, f"&{node.anchor} " * bool(node.anchor) + self.write(new), key)

    def _alias(self, node: Node, new: Any) -> None:
        name = str(node.anchor)
        base = self.anchors.get(name)
        if name in self.anchors and (base is new or _print(base) == _print(new)):
            return
        if isinstance(base, Mapping) and isinstance(new, Mapping) and base.keys() <= new.keys():
            changes = {key: value for key, value in new.items() if _print(base.get(key)) != _print(value)}
            if len(changes) < len(new):
                self.source.replace(node, f"{{<<: *{name}, {self.write(changes)[1:]}")
                return
        self.source.replace(node, self.write(new))

    def _list(self, node: Node, old: list[Any], new: list[Any]) -> None:
        removed: set[int] = set()
        added: dict[int, list[str]] = {}
        for first, last, start, end in _alignment(old, new):
            for at, value in zip(range(first, last), new[start:end]):
                self.node(node.children[at], old[at], value)
            removed.update(range(first + end - start, last))
            for value in new[start + last - first : end]:
                lines = [f"- {self.write(value)}"] if node.is_block else [self.write(value)]
                added.setdefault(last - 1, []).extend(
                    value.lines if node.is_block and isinstance(value, Entry) else lines
                )
        if removed or added:
            self.source.splice(node, removed, added)

    def _mapping(
        self, node: Node, entries: list[tuple[Any, Node, Node]], old: Mapping[Any, Any], new: Mapping[Any, Any]
    ) -> None:
        inherited: dict[Any, Any] = {}
        removed = set()
        for at, (name, key, value) in enumerate(entries):
            if name == "<<":
                inherited = {**self._merged(value), **inherited}
            elif name in new:
                self.node(key, name, name)
                self.node(value, old.get(name), new[name], key, node.is_block)
            else:
                removed.add(at)
        written = {name for at, (name, _, _) in enumerate(entries) if at not in removed}
        lines = [
            self.write({name: new.get(name)})[1:-1]
            for name in {**new, **inherited}
            if name not in written and _print(inherited.get(name)) != _print(new.get(name))
        ]
        if removed or lines:
            self.source.splice(node, removed, {len(entries) - 1: lines} if lines else {})

    def _merged(self, node: Node) -> Mapping[Any, Any]:
        """What a `<<` brings in from now on."""
        if node.kind == "list":
            parts = [self._merged(child) for child in node.children]
            return {name: value for part in reversed(parts) for name, value in part.items()}
        is_defined = node.kind == "alias" and isinstance(self.anchors.get(str(node.anchor)), Mapping)
        value: Mapping[Any, Any] = self.anchors[str(node.anchor)] if is_defined else self._value(node)
        self.node(node, value, value)
        return value

    def _value(self, node: Node) -> Any:
        """A node's old value."""
        if node.kind == "alias":
            return self._value(self.definitions[str(node.anchor)])
        if node.kind == "scalar":
            return _scalar(self.source.text[node.start : node.end])
        values = [self._value(child) for child in node.children]
        if node.kind == "list":
            return values
        own = dict(zip(values[::2], values[1::2]))
        merged = own.pop("<<", [])
        parts = [own, *(merged if isinstance(merged, list) else [merged])]
        return {name: value for part in reversed(parts) for name, value in part.items()}


@lru_cache(maxsize=1000)
def _scalar(text: str) -> Any:
    return text if text == "<<" else parse_yaml(f"- {text}", "")[0]


def _alignment(old: list[Any], new: list[Any]) -> Iterator[tuple[int, int, int, int]]:
    """Stretches of `old` and of `new` that stand for each other."""
    if len(old) == len(new):
        yield 0, len(old), 0, len(new)
        return
    matcher = SequenceMatcher(None, list(map(_print, old)), list(map(_print, new)), autojunk=False)
    yield from (opcode[1:] for opcode in matcher.get_opcodes())
