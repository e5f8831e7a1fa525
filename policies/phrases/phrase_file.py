"""The editable file of the `phrases` policy."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from attrs import frozen

from frames import InputError, Pointer
from frames.toolkit import as_list, at, brief, flow, read_yaml, replace_file, suggest

from .patterns import Key, key_of

VERSION = 1
_KEYS = ("pattern", "means", "examples")
_NAMED = {
    "last": Pointer("ordinal", rank=-1),
    "other": Pointer("other"),
    "back": Pointer("back"),
    "all": Pointer("all"),
}
_FORMS = "least SLOT, most SLOT, ordinal NUMBER, last, other, back or all"
_HEADER = f"""\
# Phrases that point at frames, for the `phrases` policy. Edit them freely.
# pattern: a message, or three or more words of one. {{entity}} stands for any value of that entity.
# means: {_FORMS}.
#   With several, the examples fit them all, and the policy acts only where they pick the same frames.
#   With none, the examples disagree or are too few, and the turn is passed on.
# examples: marks a learned entry, which training replaces. Leave it out, and training keeps your entry.
"""


@frozen
class Phrase:
    pattern: str
    means: tuple[Pointer, ...]
    examples: int = 0


def name_of(pointer: Pointer) -> str:
    if pointer.slot:
        return f"{pointer.kind} {pointer.slot}"
    return next((name for name, named in _NAMED.items() if named == pointer), f"ordinal {pointer.rank}")


def hand_written(phrases: Mapping[Key, Phrase]) -> dict[Key, Phrase]:
    return {key: phrase for key, phrase in phrases.items() if not phrase.examples}


def write_phrases(path: Path, phrases: Mapping[Key, Phrase]) -> None:
    """A file that is there must be a phrase file, and its hand-written entries stay."""
    kept = hand_written(read_phrases(path)) if path.is_file() and path.stat().st_size else {}
    lines = []
    for phrase in sorted({**phrases, **kept}.values(), key=lambda p: (bool(p.examples), not p.means, -p.examples)):
        lines += [f"  - pattern: {flow(phrase.pattern)}", f"    means: {flow(list(map(name_of, phrase.means)))}"]
        lines += [f"    examples: {phrase.examples}"] if phrase.examples else []
    replace_file(path, "\n".join([f"{_HEADER}version: {VERSION}", "phrases:", *lines, ""]).encode())


def read_phrases(path: Path) -> dict[Key, Phrase]:
    data = read_yaml(path)
    if not isinstance(data, Mapping) or "phrases" not in data:
        raise InputError(f"{path}: is not a phrase file. Name one that `frames train --policy phrases` made.")
    if str(version := data.get("version", VERSION)) != str(VERSION):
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
        raise InputError(at(entry, None, f"the pattern {brief(pattern)} needs 'means': {_FORMS}."))
    if type(examples) is not int:
        raise InputError(at(entry, "examples", f"'examples' is {brief(examples)}. Write a number, or leave it out."))
    return Phrase(pattern, tuple(_pointer(name, entry) for name in as_list(entry["means"])), examples)


def _pointer(name: Any, entry: Mapping[str, Any]) -> Pointer:
    match str(name).split(maxsplit=1):
        case [word] if word in _NAMED:
            return _NAMED[word]
        case ["least" | "most" as end, slot]:
            return Pointer(end, slot)
        case ["ordinal", rank] if re.fullmatch("[1-9][0-9]{0,4}", rank):
            return Pointer("ordinal", rank=int(rank))
    raise InputError(at(entry, "means", f"{brief(name)} is not a pointer. Write {_FORMS}."))
