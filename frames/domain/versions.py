"""Bringing the slots and forms of domain versions 1 and 2 up to version 3."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

_SLOT_TYPES = {
    "unfeaturized": "any",
    "UnfeaturizedSlot": "any",
    "AnySlot": "any",
    "TextSlot": "text",
    "BooleanSlot": "bool",
    "FloatSlot": "float",
    "ListSlot": "list",
    "CategoricalSlot": "categorical",
}


BUILT_IN_TYPES = ("text", "bool", "float", "list", "categorical", "any")


def slot_type(written: object) -> str:
    """The short name of a slot type. A custom slot class keeps its path."""
    name = str(written or "any")
    return _SLOT_TYPES.get(name.rpartition(".")[2] if name.startswith("rasa.") else name, name)


def _required(form: Any) -> Any:
    if not isinstance(form, Mapping):
        return []
    if "required_slots" in form:
        return form["required_slots"] or []
    return {name: mappings for name, mappings in form.items() if name != "ignored_intents"}


def required_slots(form: Any) -> list[str]:
    required = _required(form)
    return [str(name) for name in required] if isinstance(required, list | Mapping) else []


def mappings_in_forms(domain: Mapping[str, Any], slot: str) -> list[dict[str, Any]]:
    """Version 2 keeps a slot's mappings inside its forms; version 3 writes that as a condition."""
    lifted = []
    for name, form in domain["forms"].items():
        required = _required(form)
        mappings = required.get(slot) if isinstance(required, Mapping) else None
        for mapping in mappings if isinstance(mappings, list) else ():
            if isinstance(mapping, Mapping):
                condition = {"active_loop": name}
                if mapping.get("type") not in ("from_entity", "from_trigger_intent"):
                    condition["requested_slot"] = slot
                lifted.append({**mapping, "conditions": [condition]})
    return lifted
