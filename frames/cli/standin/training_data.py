"""Reading a bot's NLU data: examples with their entities, lookup tables, synonyms and regexes."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from attrs import Factory, frozen

from ...domain.files import read_yaml
from ...domain.reader import at
from ...model.errors import InputError, brief
from ...model.message import Entity, Message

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
    for path in sorted(path for path in (folder / "data").rglob("*") if path.suffix in (".yml", ".yaml")):
        content = read_yaml(path)
        entries = content.get(name) or [] if isinstance(content, Mapping) else []
        if not isinstance(entries, list) or not all(isinstance(entry, Mapping) for entry in entries):
            raise InputError(at(content, name, f"'{name}' must be a list of mappings. Start each with '- '."))
        yield from entries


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
