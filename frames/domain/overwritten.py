"""Getting a bot's own domain back after `rasa interactive` has written the model's domain over it.

The model's domain has our slots and actions, and its frame slots' mappings are switched off. `frames.rasa` notes in it
what it added and changed. Only that is undone here, so later edits of the file count.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from .files import located
from .reader import as_list, name_of

SETTINGS_SLOT, ADDED = "frame_settings", "added"
HOOK = {"type": "custom", "action": "action_track_frames"}
NO_INTENT, AS_WRITTEN, IMPLIED = "filled_by_action_track_frames", "as_written", "implied"
EXAMPLES_CHANNEL = "frame_examples"


def additions(domain: Mapping[str, Any], stock: Mapping[str, Any]) -> dict[str, list[str]]:
    """The note to leave under `ADDED` in the settings slot."""
    own = {section: set(map(name_of, domain[section])) for section in ("entities", "slots", "actions")}
    return {section: [name for name in map(name_of, stock[section]) if name not in own[section]] for section in own}


def added_to(part: Mapping[str, Any]) -> Mapping[str, Any]:
    """That note, if this part of a domain is a model's."""
    try:
        return dict(json.loads(part["slots"][SETTINGS_SLOT]["initial_value"])[ADDED])
    except (LookupError, TypeError, ValueError):
        return {}


def restored(part: Mapping[str, Any]) -> Mapping[str, Any]:
    if not (added := added_to(part)):
        return part
    own: dict[str, Any] = {
        section: [entry for entry in as_list(part.get(section)) if name_of(entry) not in added[section]]
        for section in ("entities", "actions")
    }
    slots = {name: _slot(options) for name, options in part["slots"].items() if name not in added["slots"]}
    own["slots"] = located(slots, part["slots"])
    if isinstance(responses := part.get("responses"), Mapping):
        own["responses"] = {
            name: [each for each in as_list(texts) if not _holds_examples(each)] for name, texts in responses.items()
        }
    return located({**part, **own}, part)


def _holds_examples(variation: Any) -> bool:
    return isinstance(variation, Mapping) and variation.get("channel") == EXAMPLES_CHANNEL


def _slot(options: Any) -> Any:
    if not isinstance(options, Mapping) or "mappings" not in options:
        return options
    mappings = [_switched_on(each) for each in as_list(options["mappings"]) if each != HOOK]
    is_implied = len(mappings) == 1 and IMPLIED in mappings[0]
    return located({**options, "mappings": [] if is_implied else mappings}, options)


def _switched_on(mapping: Any) -> Any:
    if not isinstance(mapping, Mapping):
        return mapping
    rest = {key: value for key, value in mapping.items() if key != AS_WRITTEN and value != NO_INTENT}
    if mapping.get("type") == "custom" or mapping.get("intent") == NO_INTENT:
        return {**rest, **mapping.get(AS_WRITTEN, {})}
    return rest
