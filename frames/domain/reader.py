"""Telling a domain's parts from other files, and merging them into one mapping as Rasa does."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from ..model import limits
from ..model.errors import DomainError, brief, nearest
from .files import located, place, read_bytes, text_of

NAMED_LISTS = ("intents", "entities", "actions", "e2e_actions")
MAPPINGS = ("slots", "responses", "forms", "frames", "config", "session_config")
# To Rasa, a file with nothing but `config` is no part of a domain. Many other tools have such a section.
DOMAIN_SECTIONS = (*NAMED_LISTS, *(name for name in MAPPINGS if name != "config"), "templates")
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


def domain_text(path: Path) -> str:
    return with_emoji(text_of(read_bytes(path), str(path)))


def with_emoji(text: str) -> str:
    """Rasa reads an emoji that is escaped as in JSON, in two halves. YAML has no such escape."""
    return _ESCAPED_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), text)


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
    text = data.decode(json.detect_encoding(data), errors="replace").lstrip("\ufeff").replace("\r", "\n")
    name = rf"""["']?(?:{"|".join(names)})["']? *:"""
    first = re.search(r"""^(?P<indent> *)(?!---)(?:(?P<bracket>\{\s*["'\w])|[^\s#%])""", text, re.MULTILINE)
    return bool(first and re.search(name if first["bracket"] else f"^({first['indent']})?{name}", text, re.MULTILINE))


def is_domain(part: object) -> bool:
    if not isinstance(part, Mapping):
        return False
    sections = {name for name in DOMAIN_SECTIONS if name in part}
    if sections == {"templates"}:  # version 1's responses, or another tool's templates
        return isinstance(part["templates"], Mapping) and any("utter_" in str(name) for name in part["templates"])
    return bool(sections)


def merge(parts: list[Any]) -> dict[str, Any]:
    """The first part to define a name wins, except that an entry with options beats a bare name."""
    domain = located({}, parts[0])
    named: dict[str, dict[str, Any]] = {section: {} for section in NAMED_LISTS}
    domain.update({section: {} for section in MAPPINGS})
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
            elif section == "frame_slots":
                raise DomainError(at(part, section, "'frame_slots' belongs in frames.yml, beside the domain. Move it."))
            elif meant := nearest(section, ("frames", "slots", "intents"), 0.82):
                raise DomainError(at(part, section, f"unknown section '{section}'. Did you mean '{meant}'?"))
            else:
                domain.setdefault(name, content)
    domain.update({section: list(entries.values()) for section, entries in named.items()})
    return domain


def _merge_mapping(domain: dict[str, Any], section: str, content: Mapping[Any, Any]) -> None:
    if not domain[section]:
        domain[section] = located({}, content)
    for name, value in content.items():
        domain[section].setdefault(name, value)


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
