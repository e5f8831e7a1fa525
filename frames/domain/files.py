"""Reading YAML 1.2 and JSON files within the limits, with errors that name the place, and replacing a file."""

from __future__ import annotations

import json
import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from ..model import limits
from ..model.errors import InputError

_TAG = "tag:yaml.org,2002:"
# YAML 1.2, as Rasa reads it: `yes`, `No`, `12:30` and dates are text. PyYAML's own rules are 1.1.
_SCALARS = (
    ("null", r"~|null|Null|NULL|", ["~", "n", "N", ""]),
    ("bool", r"true|True|TRUE|false|False|FALSE", list("tTfF")),
    ("int", r"[-+]?[0-9][0-9_]{0,99}|0o[0-7]{1,99}|0x[0-9a-fA-F]{1,99}", list("-+0123456789")),
    (
        "float",
        r"[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)(?:[eE][-+]?[0-9]+)?|[-+]?[0-9]+[eE][-+]?[0-9]+"
        r"|[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN)",
        list("-+0123456789."),
    ),
    ("merge", r"<<", ["<"]),
)


class Located(dict[Any, Any]):
    """A YAML mapping that remembers where it and its keys were written."""

    __slots__ = ("file", "line", "lines")
    file: str
    line: int
    lines: dict[Any, int]


def place(mapping: object, key: object = None) -> str:
    """`file, line N` for a mapping, or one key of it. Empty if it did not come from a file."""
    if not isinstance(mapping, Located):
        return ""
    return f"{mapping.file}, line {mapping.lines.get(key, mapping.line)}"


class Loader(yaml.CSafeLoader):
    yaml_implicit_resolvers: dict[Any, Any] = {}
    file = ""

    def located_mapping(self, node: yaml.MappingNode) -> Iterator[Located]:
        mapping = Located()
        yield mapping
        seen: dict[Any, int] = {}
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.tag != _TAG + "merge":
                if key.value in seen:
                    problem = f"'{key.value}' is given twice, first on line {seen[key.value]}; keep one"
                    raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
                seen[key.value] = key.start_mark.line + 1
        mapping.file, mapping.line, mapping.lines = self.file, node.start_mark.line + 1, seen
        mapping.update(self.construct_mapping(node))

    def flatten_mapping(self, node: yaml.MappingNode) -> None:
        # PyYAML keeps overridden keys after a merge, which would look like keys given twice.
        super().flatten_mapping(node)
        node.value = list({(k.value if isinstance(k.value, str) else k): (k, v) for k, v in node.value}.values())

    def integer(self, node: yaml.ScalarNode) -> int:
        text = node.value.replace("_", "")
        return int(text, 0 if text[:2] in ("0o", "0x") else 10)


def use_yaml_1_2(side: type[yaml.resolver.BaseResolver]) -> None:
    for name, pattern, first in _SCALARS:
        side.add_implicit_resolver(_TAG + name, re.compile(f"(?:{pattern})$"), first)


use_yaml_1_2(Loader)
Loader.add_constructor(_TAG + "map", Loader.located_mapping)
Loader.add_constructor(_TAG + "int", Loader.integer)


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}). Check the path.") from None
    if len(data) > limit:
        raise InputError(f"{path}: is larger than the limit of {limit // 1_000_000} MB. Split it.")
    return data


def read_yaml(path: Path) -> Any:
    return parse_yaml(read_bytes(path), str(path))


def parse_yaml(data: bytes | str, name: str) -> Any:
    try:
        _check_size(data)
        loader = Loader(data)
        loader.file = name
        return loader.get_single_data()
    except yaml.MarkedYAMLError as error:
        raise InputError(_syntax_message(error, name, data)) from None
    except yaml.reader.ReaderError as error:
        raise InputError(f"{name}, byte {error.position}: {error.reason}. Save the file as UTF-8 text.") from None
    except (ValueError, KeyError, AttributeError) as error:  # PyYAML's answer to the likes of `!!int x`
        raise InputError(f"{name}: a value does not fit its !!tag ({error}). Remove the tag.") from None


def _syntax_message(error: yaml.MarkedYAMLError, name: str, data: bytes | str) -> str:
    mark = error.problem_mark or error.context_mark
    where = f"{name}, line {mark.line + 1}, column {mark.column + 1}" if mark else name
    problem = f"{error.problem} ({error.context})" if error.context else str(error.problem)
    lines = (data if isinstance(data, str) else data.decode(errors="replace")).splitlines()
    around = "".join(lines[max(mark.line - 1, 0) : mark.line + 1]) if mark else ""
    if "\u00a0" in around and type(error) is not yaml.MarkedYAMLError:
        return f"{where}: {problem}. This line or the one above holds a no-break space; type a plain one."
    if "```" in around:
        return f"{where}: {problem}. Remove the ``` lines, which are Markdown."
    if "tab" in problem.split() or "cannot start any token" in problem:
        return f"{where}: {problem}. Indent with spaces, not tabs, and quote text that starts with a symbol."
    if "another document" in problem:
        return f"{where}: a second YAML document starts here. Remove the '---', or split the file."
    if type(error) is yaml.MarkedYAMLError:
        return f"{where}: {problem}."
    return f"{where}: {problem}. Check the indentation, quotes and brackets here."


def _check_size(data: bytes | str) -> None:
    """Refuse deep nesting and alias bombs from the event stream, before anything is built."""
    anchors: dict[str, tuple[int, int]] = {}  # the nodes and the levels that an alias stands for
    opened: list[list[Any]] = []  # anchor, nodes before it, levels below it
    nodes = aliased = 0
    for event in yaml.parse(data, Loader):
        problem, levels = "", 0
        if isinstance(event, yaml.ScalarEvent):
            nodes += 1
            if event.anchor:
                anchors[event.anchor] = (1 + len(event.value) // 100, 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append([event.anchor, nodes, 0])
            nodes += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before, below = opened.pop()
            levels = below + 1
            if anchor:
                anchors[anchor] = (nodes - before, levels)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                problem = f"undefined alias *{event.anchor}; define the anchor &{event.anchor} above it in this file"
            size, levels = anchors.get(str(event.anchor), (0, 0))
            nodes += size
            aliased += size
            if aliased > limits.ALIAS_NODES:
                problem = f"aliases expand past the limit of {limits.ALIAS_NODES:,} values; use fewer"
        if len(opened) + levels > limits.NESTING:
            problem = f"nesting is deeper than the limit of {limits.NESTING} levels; flatten it"
        if problem:
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)  # type: ignore[arg-type]
        if levels and opened:
            opened[-1][2] = max(opened[-1][2], levels)


def read_json(path: Path, limit: int = limits.FILE_BYTES) -> Any:
    data = read_bytes(path, limit)
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        raise InputError(
            f"{path}, line {error.lineno}, column {error.colno}: not valid JSON ({error.msg}). "
            "Check that the file is whole."
        ) from None
    except UnicodeDecodeError as error:
        raise InputError(f"{path}, byte {error.start}: {error.reason}. Save the file as UTF-8 text.") from None
    except (RecursionError, ValueError):
        raise InputError(f"{path}: holds a number or nesting too large to read. Check the file.") from None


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
