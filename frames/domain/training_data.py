"""Reading a bot's NLU data: examples with their entities, lookup tables, synonyms and regexes."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import Factory, frozen

from ..model.errors import InputError, brief
from ..model.message import Entity, Message
from .files import read_yaml
from .reader import at, has_section, yaml_files

# [text](entity), [text](entity:value), [text]{"entity": ...} and [text][{"entity": ...}, ...]
_ANNOTATION = re.compile(
    r"\[(?P<text>[^\[\]]+)\](?:\((?P<entity>[^:)]+)(?::(?P<value>[^)]+))?\)|(?P<json>\{[^}]+\}|\[\s*\{.*?\}\s*\]))"
)


@frozen
class TrainingData:
    examples: list[Message] = Factory(list)
    lookups: dict[str, list[str]] = Factory(dict)
    synonyms: dict[str, Any] = Factory(dict)
    """From a spelling, in lower case, to the value that it stands for."""
    regexes: dict[str, list[re.Pattern[str]]] = Factory(dict)


def sections(folder: Path, name: str) -> Iterator[Mapping[str, Any]]:
    """The entries under `nlu` or `rules` in every YAML file of a project's data/ folder."""
    for path in sorted(yaml_files(folder / "data")):
        if has_section(path, [name]):
            yield from _entries(read_yaml(path), name)


def _entries(content: Any, name: str) -> list[Mapping[str, Any]]:
    entries = content.get(name) or [] if isinstance(content, Mapping) else []
    if not isinstance(entries, list) or not all(isinstance(entry, Mapping) for entry in entries):
        raise InputError(at(content, name, f"'{name}' must be a list of mappings. Start each with '- '."))
    return entries


def readable_training_data(paths: Iterable[Path]) -> TrainingData:
    """What can be read of the NLU data in these files and folders. Rasa and `frames check` report the rest."""
    data = TrainingData()
    for path in sorted(file for each in paths for file in (yaml_files(each) if each.is_dir() else [each])):
        with suppress(InputError):
            for entry in _entries(read_yaml(path), "nlu") if has_section(path, ["nlu"]) else ():
                with suppress(InputError):
                    _add(data, entry)
    return data


def read_training_data(folder: Path) -> TrainingData:
    """The NLU data of the Rasa project in `folder`."""
    data = TrainingData()
    for entry in sections(folder, "nlu"):
        try:
            _add(data, entry)
        except InputError as error:
            raise InputError(at(entry, "examples", str(error))) from None
    return data


def _add(data: TrainingData, entry: Mapping[str, Any]) -> None:
    lines = _lines(entry.get("examples"))
    if "intent" in entry:
        intent = str(entry["intent"]).partition("/")[0]  # Rasa classifies faq/opening_hours as faq
        for example in (parse_example(line, intent) for line in lines):
            data.examples.append(example)
            said = ((example.text[e.start : e.end], e.value) for e in example.entities)
            data.synonyms.update({text.lower(): value for text, value in said if text != value})
    elif "lookup" in entry:
        data.lookups.setdefault(str(entry["lookup"]), []).extend(lines)
    elif "synonym" in entry:
        data.synonyms.update({line.lower(): entry["synonym"] for line in lines})
    elif "regex" in entry:
        data.regexes.setdefault(str(entry["regex"]), []).extend(map(_compiled, lines))


def _lines(examples: object) -> list[str]:
    if isinstance(examples, str):
        return [line.strip()[1:].strip() for line in examples.splitlines() if line.strip().startswith("-")]
    if isinstance(examples, list) and all(isinstance(each, Mapping) and "text" in each for each in examples):
        return [str(each["text"]).strip() for each in examples]
    if examples is None:
        return []
    raise InputError("'examples' must be a block of '- ' lines. Write 'examples: |' above them.")


def _compiled(pattern: str) -> re.Pattern[str]:
    try:
        return re.compile(pattern, re.IGNORECASE)
    except re.error as error:
        raise InputError(f"{brief(pattern)} is not a regular expression ({error}). Correct it.") from None


def parse_example(line: str, intent: str) -> Message:
    """An example without its annotations, which become entities.

    >>> parse_example("to [Bombay](city:Mumbai)", "inform").entities[0].as_dict()
    {'entity': 'city', 'value': 'Mumbai', 'start': 3, 'end': 9}
    """
    text, read = "", 0
    entities = []
    for found in _ANNOTATION.finditer(line):
        start = len(text) + found.start() - read
        text += line[read : found.start()] + found["text"]
        read = found.end()
        for label in _labels(found):
            value = found["text"] if label.get("value") is None else label["value"]
            entities.append(Entity(label["entity"], value, label.get("role"), label.get("group"), start, len(text)))
    return Message(intent, entities, text + line[read:])


def _labels(found: re.Match[str]) -> list[dict[str, Any]]:
    if found["entity"]:
        return [{"entity": found["entity"], "value": found["value"]}]
    try:
        written = json.loads(found["json"])
    except (ValueError, RecursionError):
        written = None
    labels = written if isinstance(written, list) else [written]
    if not all(isinstance(label, dict) and "entity" in label for label in labels):
        raise InputError(f'the annotation {brief(found[0])} is not JSON with an "entity". Check its quotes.')
    return labels
