"""Settings that are spelt right but can have no effect."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator, Mapping
from typing import Any

from ..model.errors import brief, nearest, suggest
from ..model.settings import REF_SLOT, FrameIntent, Settings, Slot, SlotMapping
from ..model.values import key
from .reader import at, name_of, options_of
from .roles import INTENT_KEYS

_RASAS_INTENT_KEYS = ("use_entities", "ignore_entities", "used_entities", "triggers", "is_retrieval_intent")
_PRICE = re.compile(r"(?<![a-z])(price|cost|fare|fee|precio|amount.of.money)(?![a-z])", re.IGNORECASE)
_LIMIT = re.compile(r"max|min|limit|range|budget|level", re.IGNORECASE)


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
    yield from _section_problems(domain["frames"], settings, words)
    asks = any(i.can_contain_frame_ref and i.on_frame_ambiguous == "ask" for i in settings.intents.values())
    if "threshold" in domain["frames"] and not asks:
        problem = "'threshold' has no effect, as no intent asks. Set 'on_frame_ambiguous: ask' on one."
        yield at(domain["frames"], "threshold", problem)


def warnings(domain: Mapping[str, Any], settings: Settings) -> Iterator[str]:
    """What may be meant, but seldom is."""
    for entry in domain["intents"]:
        if not settings.intents[name_of(entry)].can_contain_frame_ref:
            for setting, problem in _unknown_keys(options := options_of(entry) or {}):
                yield at(options, setting, f"intent '{name_of(entry)}': {problem}")
    for name, collection in settings.collections.items():
        if collection.count and settings.slots[collection.count].identifies:
            problem = f"collection '{name}' counts in '{collection.count}', so 'add two' would pick a frame that has 2."
            yield at(domain["frames"]["collections"], name, f"{problem} Give that slot 'identifies: false'.")
    for name, values in settings.catalogue.choices.items() if settings.catalogue else ():
        listed = {key(value) for value in settings.slots[name].values}
        if listed and (strays := [value for each, value in values.items() if each not in listed]):
            yield f"The catalogue allows {brief(strays)} for slot '{name}', whose 'values' lack them. Add them there."
    for name in _open_prices(settings):
        problem = f"a message could overwrite the price in slot '{name}'. If only your backend sets it,"
        yield at(domain["slots"][name]["frame_slot"], None, f"{problem} give it 'fixed: true'.")
    if not settings.frame_slots:
        yield "The bot has no frame slots. List those that describe one item under 'frame_slots' in frames.yml."
    elif not any(intent.can_contain_frame_ref for intent in settings.intents.values()):
        yield "No intent has a role or 'can_contain_frame_ref: true', so no message can create or switch frames."
    if settings.frame_slots and REF_SLOT in settings.slots:
        yield "The bot fills its own slot 'ref', so frames leave it alone. Read tracker.frames.ref instead."


def _open_prices(settings: Settings) -> Iterator[str]:
    """In a bot that keeps a cart or changes frames, the slots that look like a price and that a message may write."""
    if not (settings.collections or any(i.on_frame_ref_identified == "update" for i in settings.intents.values())):
        return
    for name, slot in settings.frame_slots.items():
        live = [mapping for mapping in slot.mappings if _may_write(mapping, slot, settings)]
        is_price = any(_PRICE.search(each or "") for each in (name, *(mapping.entity for mapping in live)))
        if live and is_price and not (slot.fixed or _LIMIT.search(name)):
            yield name


def _may_write(mapping: SlotMapping, slot: Slot, settings: Settings) -> bool:
    if mapping.entity and settings.entities and mapping.entity not in settings.entities:
        return False
    intents = (settings.intent(name) for name in mapping.intents or settings.intents if name not in mapping.not_intents)
    return any(
        each.on_frame_ref_identified in ("copy", "update") or each.states_wishes or not slot.identifies
        for each in intents
        if not each.searches
    )


def _unknown_keys(options: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for setting in options:
        if setting not in (*INTENT_KEYS, *_RASAS_INTENT_KEYS):
            yield setting, f"neither frames nor Rasa knows the key '{setting}'. {suggest(setting, INTENT_KEYS)}"


def _intent_problems(intent: FrameIntent, options: Mapping[str, Any], settings: Settings) -> Iterator[tuple[str, str]]:
    if not intent.can_contain_frame_ref:
        for setting in INTENT_KEYS[1:]:
            if setting in options:
                yield setting, f"'{setting}' has no effect without 'can_contain_frame_ref: true'. Add that."
        return
    yield from _unknown_keys(options)
    copies, wishes = intent.on_frame_ref_identified == "copy", intent.states_wishes or intent.policy_decides
    if intent.on_frame_ref_identified == "update" and options.get("on_frame_match_failed", "stay") != "stay":
        yield "on_frame_match_failed", f"'{intent.on_frame_match_failed}' has no effect with 'update'. Write stay."
    if intent.searches and not wishes:
        yield "searches", "'searches' has no effect, as the intent states no wish. Use create_new, or remove it."
    elif intent.searches and (intent.into or intent.within):
        yield "searches", "a search looks outside the collections, so 'into' and 'within' do not go with it. Keep one."
    if intent.into and intent.within and not (copies and not wishes):
        yield "within", "only a reference with 'copy' can use both 'into' and 'within'. Keep one."
    if intent.states_wishes and intent.on_frame_ref_identified == "remove":
        yield "on_frame_ref_identified", "'create_new' has no effect with 'remove'. Set on_frame_match_failed: stay."
    if intent.forget and not (wishes or copies):
        yield "forget", "'forget' has no effect, as the intent creates no frame. Use create_new or copy."
        return
    for name in intent.forget:
        if name not in settings.frame_slots:
            yield "forget", f"forgetting '{name}' has no effect, as it is shared. Make it a frame slot."
        elif not (copies or settings.slots[name].carry_over):
            yield "forget", f"forgetting '{name}' has no effect, as it does not carry over. Set carry_over."


def _section_problems(section: Mapping[str, Any], settings: Settings, words: dict[Hashable, str]) -> Iterator[str]:
    intents = settings.intents.values()
    filled = {i.into or i.within for i in intents if i.states_wishes or i.policy_decides}
    filled |= {i.into for i in intents if i.on_frame_ref_identified == "copy"}
    for name, collection in settings.collections.items():
        if name not in filled and not collection.slots and not settings.actions_may_edit:
            remedy = f"Give an intent 'into: {name}' with copy or create_new, or set 'actions_may_edit: true'."
            yield at(section["collections"], name, f"collection '{name}' can never get a frame. {remedy}")
        for phrase in collection.words:
            if (owner := words.setdefault(key(phrase), own := f"'words' of collection '{name}'")) != own:
                yield at(section["collections"], name, f"'{phrase}' is under {own} and under {owner}. Keep one.")
    for name in settings.key:
        if homes := settings.slots[name].collections:
            yield at(section, "key", f"'key' has no effect, as offers lack '{name}', a slot of '{homes[0]}' alone.")
    if catalogue := settings.catalogue:
        kinds = {name: set(slot.collections or [""]) for name, slot in settings.frame_slots.items()}
        for name in catalogue.choices:
            if kinds[name].isdisjoint(kinds[catalogue.by]):
                problem = f"the catalogue's '{name}' has no effect, as no frame has both it and '{catalogue.by}'."
                yield at(section, "catalogue", f"{problem} Check the collections' 'slots'.")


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
