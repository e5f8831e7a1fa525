"""Reading YAML 1.2 and JSON files with errors that name the place, and replacing a file safely."""

from __future__ import annotations

import json
import os
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from ..model import limits
from ..model.errors import InputError
from .yaml_checks import check_events, syntax_message

_LOCK_SECONDS = 120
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


def located(content: Mapping[Any, Any], source: object, key: object = None) -> dict[Any, Any]:
    """A copy of `content` that has the places of the mapping `source`, or all lies at one `key` of it."""
    if not isinstance(source, Located):
        return dict(content)
    result = Located(content)
    result.file, result.line = source.file, source.lines.get(key, source.line)
    result.lines = source.lines if key is None else {}
    return result


class Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]  # PyYAML may lack its C part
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


def text_of(data: bytes, name: str) -> str:
    """Text in UTF-8 or UTF-16, with or without a byte-order mark."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise InputError(f"{name}, byte {error.start}: {error.reason}. Save the file as UTF-8 text.") from None


def parse_yaml(data: bytes | str, name: str) -> Any:
    text = (data if isinstance(data, str) else text_of(data, name)).lstrip("\ufeff")
    try:
        check_events(yaml.parse(text, Loader), text)
        loader = Loader(text)
        loader.file = name
        return loader.get_single_data()
    except yaml.MarkedYAMLError as error:
        raise InputError(syntax_message(error, name, text)) from None
    except yaml.reader.ReaderError as error:
        raise InputError(f"{name}, byte {error.position}: {error.reason}. Save the file as UTF-8 text.") from None
    except (ValueError, LookupError, AttributeError, TypeError) as error:  # PyYAML's answer to the likes of `!!int x`
        raise InputError(f"{name}: a value does not fit its !!tag ({error}). Remove the tag.") from None


def read_json(path: Path, limit: int = limits.FILE_BYTES) -> Any:
    text = text_of(read_bytes(path, limit), str(path))
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(
            f"{path}, line {error.lineno}, column {error.colno}: not valid JSON ({error.msg}). "
            "Check that the file is whole."
        ) from None
    except (RecursionError, ValueError):
        raise InputError(f"{path}: holds a number or nesting too large to read. Check the file.") from None


def replace_file(path: Path, data: bytes) -> None:
    """All of the new content, or else none of it. A link is followed, and permissions are kept."""
    target = path.resolve()
    if target.exists() and not target.is_file():  # such as /dev/stdout
        path.write_bytes(data)
        return
    scratch = target.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with scratch.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            target.open("ab").close()  # a read-only file is refused, though its folder would let us replace it
            shutil.copymode(target, scratch)
        scratch.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        if scratch.exists():
            scratch.unlink()


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold this from reading a file to replacing it, so that parallel commands lose none of each other's changes."""
    import hashlib
    import tempfile

    import filelock

    # Beside the file, the lock would be left behind in the user's project.
    name = hashlib.sha256(os.fsencode(Path.home()) + os.fsencode(path.resolve())).hexdigest()[:32]
    lock = filelock.FileLock(Path(tempfile.gettempdir(), f"frames-{name}.lock"), timeout=_LOCK_SECONDS)
    try:
        with lock:
            yield
    except filelock.Timeout:
        raise InputError(f"{path}: another command has been writing it for {_LOCK_SECONDS} s. Try again.") from None
