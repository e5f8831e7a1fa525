"""Settings that are spelt right but can have no effect."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from typing import Any

from ..model.errors import nearest
from ..model.settings import REF_SLOT, FrameIntent, Settings, Slot
from ..model.values import key
from .parser import INTENT_KEYS
from .reader import at, name_of, options_of


def ineffective_settings(domain: Mapping[str, Any], settings: Settings) -> Iterator[str]:
    for entry in domain["intents"]:
        options = options_of(entry) or {}
        for setting, problem in _intent_problems(settings.intents[name_of(entry)], options, settings):
            yield at(options, setting, f"intent '{name_of(entry)}': {problem}")
    words: dict[Hashable, str] = {}
    for name, options in domain["slots"].items():
        if slot := settings.frame_slots.get(str(name)):
            for setting, problem in _slot_problems(slot, settings, words):
                written = options if setting == "mappings" else options["frame_slot"]
                yield at(written, setting, f"slot '{name}': {problem}")
    asks = any(i.can_contain_frame_ref and i.on_frame_ambiguous == "ask" for i in settings.intents.values())
    if "threshold" in domain["frames"] and not asks:
        problem = "'threshold' has no effect, as no intent asks. Set 'on_frame_ambiguous: ask' on one."
        yield at(domain["frames"], "threshold", problem)


def warnings(settings: Settings) -> Iterator[str]:
    if not settings.frame_slots:
        yield "The domain has no frame slots. Add 'frame_slot: true' to the slots that describe one item."
    elif not any(intent.can_contain_frame_ref for intent in settings.intents.values()):
        yield "No intent has 'can_contain_frame_ref: true', so no message can create or switch frames."
    if settings.frame_slots and REF_SLOT in settings.slots:
        yield "The bot fills its own slot 'ref', so frames leave it alone. Read tracker.frames.ref instead."


def _intent_problems(intent: FrameIntent, options: Mapping[str, Any], settings: Settings) -> Iterator[tuple[str, str]]:
    if not intent.can_contain_frame_ref:
        for setting in INTENT_KEYS[1:]:
            if setting in options:
                yield setting, f"'{setting}' has no effect without 'can_contain_frame_ref: true'. Add that."
        return
    copies = intent.on_frame_ref_identified == "copy"
    if intent.states_wishes and intent.on_frame_ref_identified == "remove":
        yield "on_frame_ref_identified", "'create_new' has no effect with 'remove'. Set on_frame_match_failed: stay."
    if intent.forget and not (intent.states_wishes or copies):
        yield "forget", "'forget' has no effect, as the intent creates no frame. Use create_new or copy."
        return
    for name in intent.forget:
        if name not in settings.frame_slots:
            yield "forget", f"forgetting '{name}' has no effect, as it is shared. Make it a frame slot."
        elif not (copies or settings.slots[name].carry_over):
            yield "forget", f"forgetting '{name}' has no effect, as it does not carry over. Set carry_over."


def _slot_problems(slot: Slot, settings: Settings, words: dict[Hashable, str]) -> Iterator[tuple[str, str]]:
    if slot.exclusive and not slot.is_list:
        yield "exclusive", "'exclusive' has no effect outside a list slot. Set 'type: list', or remove it."
    elif any(len(group) < 2 for group in slot.exclusive):
        yield "exclusive", "an 'exclusive' group of one value has no effect. Write [[a, b], [c, d]]."
    for end, phrases in (("least", slot.least), ("most", slot.most)):
        if phrases and slot.type in ("list", "bool"):
            yield end, f"'{end}' has no effect on a {slot.type} slot, which has no order. Remove it."
        for phrase in phrases:
            owner = words.setdefault(key(phrase), f"'{end}' of slot '{slot.name}'")
            if owner != f"'{end}' of slot '{slot.name}'":
                yield end, f"'{phrase}' has no effect, as it is already under {owner}. Keep one."
    for main, others in slot.aliases.items():
        for alias in others:
            if slot.main_name(alias) != main:
                yield "aliases", f"'{alias}' has no effect under '{main}', as it names '{slot.main_name(alias)}' too."
    for old in slot.renamed_from:
        if old in settings.frame_slots:
            yield "renamed_from", f"'renamed_from' has no effect while '{old}' is a frame slot. Remove one."
    for mapping in slot.mappings:
        names = [] if mapping.any_role or not mapping.entity else [("entity", mapping.entity, settings.entities)]
        if settings.intents.keys().isdisjoint(mapping.intents):
            names += [("intent", name, tuple(settings.intents)) for name in mapping.intents]
        for kind, name, known in names:
            if known and name not in known:
                meant = nearest(name, known)
                remedy = f"Did you mean '{meant}'?" if meant else "Declare it."
                yield "mappings", f"a mapping has no effect, as the domain has no {kind} '{name}'. {remedy}"
