"""Finding a domain's files and merging them into one mapping, as Rasa does."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from ..model import limits
from ..model.errors import DomainError, brief, nearest
from .files import Located, parse_yaml, place, read_bytes, text_of

NAMED_LISTS = ("intents", "entities", "actions", "e2e_actions")
MAPPINGS = ("slots", "responses", "forms", "frames", "config", "session_config")
_DOMAIN_KEYS = (*NAMED_LISTS, *MAPPINGS, "templates")
_ESCAPED_PAIR = re.compile(r"(?<!\\)\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")


def at(mapping: object, key: object, problem: str) -> str:
    """A problem, after the place where it was written."""
    where = place(mapping, key)
    return f"{where}: {problem}" if where else problem


def as_list(value: Any) -> list[Any]:
    return [] if value is None else value if isinstance(value, list) else [value]


def name_of(entry: Any) -> str:
    """The name in an entry of a list such as `intents`, which is a name or `{name: options}`."""
    return str(next(iter(entry)) if isinstance(entry, Mapping) else entry)


def options_of(entry: Any) -> Any:
    return next(iter(entry.values())) if isinstance(entry, Mapping) else None


def read_domain(path: Path) -> dict[str, Any]:
    """The domain in a file or a directory, with every section present and under its version 3 name."""
    if path.is_dir():
        parts = [part for file in yaml_files(path) if is_domain(part := parse_yaml(domain_text(file), str(file)))]
        if not parts:
            raise DomainError(f"{path}: holds no domain file. Name domain.yml, or the folder of its parts.")
        return merge(parts)
    part = parse_yaml(domain_text(path), str(path))
    if not is_domain(part) and not (isinstance(part, Mapping) and set(part) == {"version"}):
        raise DomainError(f"{path}: is not a Rasa domain. A domain has sections such as 'intents' and 'slots'.")
    return merge([part])


def domain_text(path: Path) -> str:
    """Rasa reads an emoji that is escaped as in JSON, in two halves. YAML has no such escape."""
    return _ESCAPED_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), text_of(read_bytes(path), str(path)))


def yaml_files(folder: Path) -> Iterator[Path]:
    for root, folders, files in os.walk(folder, followlinks=True):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(files):
            if name.endswith((".yml", ".yaml")) and not name.startswith("."):
                yield Path(root, name)


def has_section(path: Path, names: Iterable[str]) -> bool:
    """Whether a file seems to have one of these sections, though it may be no valid YAML."""
    if not (path.is_file() and os.access(path, os.R_OK)):
        return False
    with path.open("rb") as file:
        data = file.read(limits.FILE_BYTES)
    text = data.decode(json.detect_encoding(data), errors="replace")
    name = rf"""["']?(?:{"|".join(names)})["']? *:"""
    first = re.search(r"^( *)(?!---)([^\s#%])", text, re.MULTILINE)
    return bool(first and re.search(name if first[2] == "{" else f"^{first[1]}{name}", text, re.MULTILINE))


def is_domain(part: object) -> bool:
    return isinstance(part, Mapping) and any(key in part for key in _DOMAIN_KEYS)


def merge(parts: list[Any]) -> dict[str, Any]:
    """The first part to define a name wins, except that an entry with options beats a bare name."""
    domain = _located_like(parts[0])
    named: dict[str, dict[str, Any]] = {section: {} for section in NAMED_LISTS}
    domain.update({section: _located_like(None) for section in MAPPINGS})
    for part in parts:
        for section, content in part.items():
            name = "responses" if section == "templates" else section
            if content is None:
                continue
            if name in NAMED_LISTS:
                for entry in _entries(part, section):
                    if not options_of(named[name].get(name_of(entry))):
                        named[name][name_of(entry)] = entry
            elif name in MAPPINGS:
                _merge_mapping(domain, name, _mapping(part, section))
            elif meant := nearest(section, ("frames", "slots", "intents"), 0.82):
                raise DomainError(at(part, section, f"unknown section '{section}'. Did you mean '{meant}'?"))
            else:
                domain.setdefault(name, content)
    domain.update({section: list(entries.values()) for section, entries in named.items()})
    return domain


def _merge_mapping(domain: dict[str, Any], section: str, content: Mapping[Any, Any]) -> None:
    if not domain[section]:
        domain[section] = _located_like(content)
    for name, value in content.items():
        domain[section].setdefault(name, value)


def _located_like(source: object) -> dict[Any, Any]:
    if not isinstance(source, Located):
        return {}
    result = Located()
    result.file, result.line, result.lines = source.file, source.line, source.lines
    return result


def _entries(part: Mapping[str, Any], section: str) -> list[Any]:
    entries = part[section]
    if not isinstance(entries, list):
        raise DomainError(at(part, section, f"'{section}' must be a list. Start each entry with '- '."))
    for entry in entries:
        if isinstance(entry, Mapping) and len(entry) > 1:
            problem = f"the options of '{name_of(entry)}' stand beside its name. Indent them further."
            raise DomainError(at(entry, None, problem))
        if isinstance(entry, list) or entry is None or entry == {}:
            raise DomainError(at(part, section, f"'{section}' holds {brief(entry)}. Write a name there."))
    return entries


def _mapping(part: Mapping[str, Any], section: str) -> Mapping[Any, Any]:
    content = part[section]
    if content == [] or section == "forms" and isinstance(content, list):  # version 1 lists its forms
        return {name_of(entry): options_of(entry) or {} for entry in _entries(part, section)}
    if not isinstance(content, Mapping):
        raise DomainError(at(part, section, f"'{section}' must be a mapping. Write 'name: ...' lines under it."))
    return content
