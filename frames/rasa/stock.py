"""A domain with frame settings, rewritten as one that stock Rasa accepts, and the rules that go with it."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..domain import versions
from ..domain.parser import INTENT_KEYS, folder_of, parse_settings, word_lists
from ..domain.reader import as_list, at, name_of, options_of, read_domain
from ..model.errors import DomainError
from ..model.settings import FRAME_ID_ENTITY, REF_SLOT, Settings
from . import names

SETTINGS_VERSION = 1

_HOOK = {"type": "custom", "action": names.TRACK_ACTION}
_READ_BY_THE_HOOK = ("from_entity", "from_text", "from_intent")
_RASAS_OWN_INTENTS = ("restart", "back", "session_start")  # a rule for one of these stops training
# Of two rules that apply, Rasa takes the one whose features are longer as text. These unused values
# lengthen the status slot's, so that asking beats a bot's own rules, even those with conditions.
_PADDING = [f"unused_{number}" for number in range(80)]


def load_stock_domain(path: Path) -> dict[str, Any]:
    return stock_domain(read_domain(path), folder_of(path))


def stock_domain(domain: Mapping[str, Any], folder: Path | None = None) -> dict[str, Any]:
    """`domain` is merged, as `read_domain` returns it."""
    for name in names.OUR_SLOTS:
        if name in domain["slots"]:
            problem = (
                f"the slot '{name}' belongs to frames. Remove it, or use the domain that this one was exported from."
            )
            raise DomainError(at(domain["slots"], name, problem))
    settings = parse_settings(domain, folder)
    ours = [{action: {"send_domain": True}} for action in (names.TRACK_ACTION, names.ASK_ACTION, names.RESUME_ACTION)]
    taken = {*map(name_of, ours), *domain["forms"]}
    sections = {
        "intents": [_intent(entry) for entry in domain["intents"]],
        "entities": [
            *(entry for entry in domain["entities"] if name_of(entry) != FRAME_ID_ENTITY),
            {FRAME_ID_ENTITY: {"influence_conversation": False}},
        ],
        "slots": _slots(domain, settings, folder),
        "responses": {
            **{name: [_response(each) for each in as_list(texts)] for name, texts in domain["responses"].items()},
            names.ASK_RESPONSE: domain["responses"].get(names.ASK_RESPONSE)
            or [{"text": "Which one do you mean: {frame_options}?"}],
        },
        "actions": [*(entry for entry in domain["actions"] if name_of(entry) not in taken), *ours],
        "forms": {name: _form(form) for name, form in domain["forms"].items()},
    }
    rest = {key: part for key, part in domain.items() if key not in ("version", "frames")}
    return {key: part for key, part in {"version": "3.1", **sections, **rest, **sections}.items() if part}


def stock_rules(stock: Mapping[str, Any]) -> dict[str, Any]:
    """A rule must name its intents to beat a bot's own, and an answer may come under any of them."""
    intents = dict.fromkeys([*map(name_of, stock.get("intents", ())), "nlu_fallback"])

    def steps(status: str, action: str) -> list[dict[str, Any]]:
        anything = {"or": [{"intent": name} for name in intents if name not in _RASAS_OWN_INTENTS]}
        return [anything, {"slot_was_set": [{names.STATUS_SLOT: status}]}, {"action": action}]

    return {
        "version": "3.1",
        "rules": [
            {"rule": "frames: ask which one", "steps": steps(names.AMBIGUOUS, names.ASK_ACTION)},
            {
                "rule": "frames: resume after the question",
                "steps": steps(names.RESUME, names.RESUME_ACTION),
                "wait_for_user_input": False,
            },
        ],
    }


def filled_by_entities(settings: Settings) -> dict[str, Any]:
    """The frame slots that an entity in a story would set, had they kept their mappings."""
    slots = {}
    for name, slot in settings.frame_slots.items():
        mappings = [
            {"type": "from_entity", "entity": mapping.entity, "role": mapping.role, "group": mapping.group}
            for mapping in slot.mappings
            if mapping.entity and not (mapping.conditions and mapping.conditions[0][0])
        ]
        if mappings:
            slots[name] = {"type": "list" if slot.is_list else "text", "mappings": mappings}
    return slots


def _intent(entry: Any) -> Any:
    options = {key: value for key, value in (options_of(entry) or {}).items() if key not in INTENT_KEYS}
    if "use_entities" in options and options["use_entities"] is None:  # version 1's way to say "none"
        options["use_entities"] = []
    return {name_of(entry): options} if options else name_of(entry)


def _response(variation: Any) -> Any:
    return variation if isinstance(variation, Mapping) else {"text": str(variation)}


def _form(form: Any) -> dict[str, Any]:
    ignored = form.get("ignored_intents") if isinstance(form, Mapping) else None
    return {**({"ignored_intents": ignored} if ignored else {}), "required_slots": versions.required_slots(form)}


def _slots(domain: Mapping[str, Any], settings: Settings, folder: Path | None) -> dict[str, Any]:
    def hidden(**options: Any) -> dict[str, Any]:
        return {"type": "any", "influence_conversation": False, **options, "mappings": [_HOOK]}

    slots = {name: _slot(domain, settings, name) for name in domain["slots"]}
    if REF_SLOT not in settings.slots:
        slots[REF_SLOT] = {**slots.get(REF_SLOT, hidden()), "mappings": [_HOOK]}
    slots.update({name: hidden() for name in names.OUR_SLOTS})
    # As an initial value the settings reach every action, by any transport, and are never stored.
    slots[names.SETTINGS_SLOT] = hidden(initial_value=_settings_text(domain, settings, folder))
    values = [names.AMBIGUOUS, names.NO_MATCH, names.RESUME, *_PADDING]
    slots[names.STATUS_SLOT] = hidden(type="categorical", influence_conversation=True, values=values)
    return slots


def _slot(domain: Mapping[str, Any], settings: Settings, name: str) -> dict[str, Any]:
    written = domain["slots"][name] or {}
    options = {key: value for key, value in written.items() if key not in ("frame_slot", "auto_fill")}
    options["type"] = versions.slot_type(written.get("type"))
    mappings = [*as_list(written.get("mappings")), *versions.mappings_in_forms(domain, name)]
    if name in settings.frame_slots:
        # With live mappings, a message during an outage would write the new item's values into the old frame.
        mappings = [_HOOK, *(mapping for mapping in mappings if mapping["type"] not in _READ_BY_THE_HOOK)]
    elif (
        name in settings.slots and name in settings.entities and any(m.any_role for m in settings.slots[name].mappings)
    ):
        mappings.insert(0, {"type": "from_entity", "entity": name})
    return {**options, "mappings": mappings}


def _settings_text(domain: Mapping[str, Any], settings: Settings, folder: Path | None) -> str:
    """The part of the domain that the engine reads, as versioned JSON."""
    kept = ("type", "initial_value", "frame_slot", "auto_fill", "mappings")
    intents = [
        {name_of(entry): {key: value for key, value in options_of(entry).items() if key in INTENT_KEYS}}
        for entry in domain["intents"]
        if settings.intents[name_of(entry)].can_contain_frame_ref
    ]
    essentials = {
        "version": SETTINGS_VERSION,
        "intents": intents,
        "slots": {
            name: {key: value for key, value in (options or {}).items() if key in kept}
            for name, options in domain["slots"].items()
        },
        "forms": domain["forms"],
        "frames": {**domain["frames"], "words": word_lists(domain, folder)},
    }
    # Rasa would expand ${NAME} here, and a value could break the JSON.
    return json.dumps(essentials, separators=(",", ":")).replace("${", "\\u0024{")
