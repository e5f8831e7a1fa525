"""Handing slots over from Rasa's slot mappings to the hook.

If Rasa filled a frame slot itself, then whenever the hook failed, a message about Bali would overwrite the Goa frame.
So the hook fills these slots, and Rasa's copy of their mappings is switched off.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from ..domain.overwritten import AS_WRITTEN, HOOK, NO_INTENT
from ..domain.parser import MESSAGE_MAPPINGS
from ..model.settings import Settings


def handed_over(mappings: Iterable[Mapping[str, Any]], names_the_hook: bool) -> list[Any]:
    off = [_switched_off(each) if each["type"] in MESSAGE_MAPPINGS else each for each in mappings]
    return [HOOK, *off] if names_the_hook else off


def _switched_off(mapping: Mapping[str, Any]) -> dict[str, Any]:
    """No message meets the result, but a story's entities still set the slot, and rasa-sdk still sees its form."""
    if mapping["type"] == "from_entity":
        written = {AS_WRITTEN: {"intent": mapping["intent"]}} if "intent" in mapping else {}
        return {**mapping, "intent": NO_INTENT, **written}
    kept = {"conditions": mapping["conditions"]} if mapping.get("conditions") else {}
    return {"type": "custom", **kept, AS_WRITTEN: {key: value for key, value in mapping.items() if key not in kept}}


def status_mappings(settings: Settings) -> list[Any]:
    """The mappings of the status slot, which make Rasa run the hook for every message."""
    ignored = sorted({intent for form in settings.forms.values() for intent in form.ignored_intents})
    return [
        HOOK,
        # Under a form's `ignored_intents`, Rasa applies only the mappings that name the intent.
        *([{**HOOK, "intent": ignored}] if ignored else []),
        # While the action server is down, an old status would keep our rule in the way of /restart and /back.
        {"type": "from_intent", "intent": ["restart", "back"], "value": ""},
    ]


def slots_for_the_hook(settings: Settings) -> set[str]:
    """The frame slots, and the shared slots that Rasa would fill wrongly without them.

    When a form's `nights` and `adults` both take the entity `number`, Rasa fills only the one that it asked for. It
    cannot see that once `nights` is handed over, so `adults` goes too. And a message that the catalogue refuses must
    fill none of a form's slots, or the form would take the turn and the refusal would go unsaid.
    """
    forms = [
        [settings.slots[name] for name in form.required_slots if name in settings.slots]
        for form in settings.forms.values()
    ]
    names = {*settings.frame_slots, *(slot.name for form in forms for slot in form if settings.catalogue)}
    while True:
        rivals = {
            slot.name
            for form in forms
            for taken in [{m.written for slot in form if slot.name in names for m in slot.mappings if m.entity}]
            for slot in form
            if any(mapping.written in taken for mapping in slot.mappings)
        }
        if rivals <= names:
            return names
        names |= rivals


def is_handed_over(domain: Mapping[str, Any] | None, slot: str) -> bool:
    """Whether the model's own domain leaves this shared slot to the hook."""
    return HOOK in ((domain or {}).get("slots") or {}).get(slot, {}).get("mappings", ())
