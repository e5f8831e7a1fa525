"""The editable file of the `phrases` policy."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from attrs import frozen

from frames import InputError
from frames.toolkit import as_list, at, brief, flow, locked, read_yaml, replace_file, suggest

from .meanings import FORMS, Holding, Meaning, name_of, parse_meaning, written
from .patterns import Key, key_of

VERSION = 2  # adds {SLOT: VALUE}. A file without that is written as version 1, which release 1.0 reads too.
_KEYS = ("pattern", "means", "examples")
_HEADER = f"""\
# Phrases that point at frames, for the `phrases` policy. Edit them freely.
# pattern: a message, or three or more words of one. {{entity}} stands for any value of that entity.
# means: {FORMS}.
#   With several, the examples fit them all, and the policy acts only where they pick the same frames.
#   With none, the examples disagree or are too few, and the turn is passed on.
# examples: marks a learned entry, which training replaces. Leave it out, and training keeps your entry.
"""


@frozen
class Phrase:
    pattern: str
    means: tuple[Meaning, ...]
    examples: int = 0

    def __str__(self) -> str:
        return f'"{self.pattern}" means {" or ".join(map(name_of, self.means))}'


def hand_written(phrases: Mapping[Key, Phrase]) -> dict[Key, Phrase]:
    return {key: phrase for key, phrase in phrases.items() if not phrase.examples}


@contextmanager
def editing(path: Path) -> Iterator[dict[Key, Phrase]]:
    """The file's phrases, which are written back afterwards. Other writers wait until then."""
    with locked(path):
        phrases = read_phrases(path) if path.is_file() else {}
        yield phrases
        has_values = any(isinstance(meaning, Holding) for phrase in phrases.values() for meaning in phrase.means)
        lines = [f"{_HEADER}version: {VERSION if has_values else 1}", "phrases:"]
        for phrase in sorted(phrases.values(), key=lambda p: (bool(p.examples), not p.means, -p.examples)):
            lines += [f"  - pattern: {flow(phrase.pattern)}", f"    means: {flow(list(map(written, phrase.means)))}"]
            lines += [f"    examples: {phrase.examples}"] if phrase.examples else []
        replace_file(path, "\n".join([*lines, ""]).encode())


def read_phrases(path: Path) -> dict[Key, Phrase]:
    if not path.exists():
        raise InputError(f"{path}: there is no such phrase file. Check the path or, to start one, create it empty.")
    data = read_yaml(path)
    if data is None:
        return {}
    if not isinstance(data, Mapping) or "phrases" not in data:
        raise InputError(f"{path}: is not a phrase file. Name one that `frames train --policy phrases` made.")
    if str(version := data.get("version", VERSION)) not in ("1", "2"):
        problem = f"version {brief(version)} is unknown: this release reads up to {VERSION}. Upgrade frames-for-rasa."
        raise InputError(at(data, "version", problem))
    phrases: dict[Key, Phrase] = {}
    for entry in as_list(data["phrases"]):
        if not isinstance(entry, Mapping):
            raise InputError(at(data, "phrases", f"{brief(entry)} needs the keys 'pattern' and 'means'."))
        phrase = _phrase(entry)
        if phrases.setdefault(key_of(phrase.pattern), phrase) is not phrase:
            raise InputError(at(entry, "pattern", f"the pattern {brief(phrase.pattern)} is given twice. Keep one."))
    return phrases


def _phrase(entry: Mapping[str, Any]) -> Phrase:
    for key in entry:
        if key not in _KEYS:
            raise InputError(at(entry, key, f"the key {brief(key)} is unknown here. {suggest(key, _KEYS)}"))
    pattern, examples = entry.get("pattern"), entry.get("examples") or 0
    if not isinstance(pattern, str) or not key_of(pattern):
        raise InputError(at(entry, "pattern", f"'pattern' is {brief(pattern)}. Write its words, in quotes."))
    if "means" not in entry:
        raise InputError(at(entry, None, f"the pattern {brief(pattern)} needs 'means': {FORMS}."))
    if not str(examples).isdecimal():
        raise InputError(at(entry, "examples", f"'examples' is {brief(examples)}. Write a number, or leave it out."))
    try:
        return Phrase(pattern, tuple(map(parse_meaning, as_list(entry["means"]))), int(examples))
    except InputError as error:
        raise InputError(at(entry, "means", str(error))) from None
