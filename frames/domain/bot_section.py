"""The `frames` section of a domain: the settings for the whole bot."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..model import limits
from ..model.errors import brief
from ..model.labels import template_problem
from ..model.settings import Collection, Slot
from .catalogue import parse_catalogue
from .fields import Fields

_SECTION = "the 'frames' section"
_PLAIN = {
    "policy": (lambda v: isinstance(v, str) and v, "a policy's name or module:Class"),
    "policy_timeout": (lambda v: type(v) in (int, float) and 0 < v <= 3600, "a number of seconds, up to 3600"),
    "max_frames": (
        lambda v: type(v) is int and 1 <= v <= limits.MAX_FRAMES,
        f"a whole number from 1 to {limits.MAX_FRAMES}",
    ),
    "threshold": (lambda v: type(v) in (int, float) and 0 <= v <= 1, "a number from 0 to 1"),
    "label": (lambda v: isinstance(v, str) and v, 'a template, such as "{name} in {colour}"'),
    "read_text": (lambda v: isinstance(v, bool), "true or false"),
    "actions_may_edit": (lambda v: isinstance(v, bool), "true or false"),
    "runs_in": (lambda v: v in ("action_server", "rasa"), "rasa or action_server"),
}
BOT_KEYS = (*_PLAIN, "policy_options", "words", "key", "collections", "catalogue", "examples")


def parse_bot_section(
    fields: Fields, options: Mapping[str, Any], frame_slots: Mapping[str, Slot], folder: Path | None
) -> dict[str, Any]:
    """Keyword arguments for `Settings`."""
    fields.known_keys(options, BOT_KEYS, _SECTION)
    collections = fields.mapping(options, "collections", "'collections'")
    result: dict[str, Any] = {
        "policy_options": dict(fields.mapping(options, "policy_options", "'policy_options'")),
        "key": fields.names(options, "key", _SECTION, frame_slots, "frame slot"),
        "collections": {str(name): _collection(fields, collections, name, frame_slots) for name in collections},
        "catalogue": parse_catalogue(fields, options, frame_slots, folder),
    }
    for key, (is_valid, expected) in _PLAIN.items():
        if key in options and is_valid(options[key]):  # type: ignore[no-untyped-call]
            result[key] = options[key]
        elif key in options:
            fields.mistake(options, key, f"'{key}' is {brief(options[key])}. Write {expected}.")
    if "label" in result and (problem := template_problem(result["label"], frame_slots)):
        fields.mistake(options, "label", f"'label' {problem}")
    _check_counts(fields, collections, result["collections"])
    return result


def _collection(fields: Fields, written: Mapping[Any, Any], name: Any, slots: Mapping[str, Slot]) -> Collection:
    what = f"collection '{name}'"
    if name is None or name == "":
        fields.mistake(written, name, "a collection has no name. Give it one, such as 'cart'.")
    options = fields.mapping(written, name, what)
    fields.known_keys(options, ("words", "count", "slots"), what)
    countable = [slot.name for slot in slots.values() if slot.type not in ("list", "bool")]
    return Collection(
        str(name),
        fields.phrases(options, "words", what),
        fields.name(options, "count", what, countable, "frame slot for a number"),
        fields.names(options, "slots", what, slots, "frame slot"),
    )


def _check_counts(fields: Fields, written: Mapping[Any, Any], collections: Mapping[str, Collection]) -> None:
    owned = {slot for each in collections.values() for slot in each.slots}
    for name, each in collections.items():
        if each.count and (each.count not in each.slots if each.slots else each.count in owned):
            problem = f"collection '{name}' counts in '{each.count}', which its frames do not have. Check 'slots'."
            fields.mistake(written, name, problem)
