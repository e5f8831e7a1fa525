"""Moving the frame settings out of a domain's files and into a frames.yml, with their comments."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml
from attrs import evolve

from ..model.errors import InputError
from ..model.settings import FrameIntent, Settings
from .frames_file import VERSION, usual_collection, with_frames_file
from .parser import parse_settings
from .project import domain_parts, folder_of, parse_part
from .reader import as_list, domain_text, merge, name_of, options_of
from .roles import INTENT_KEYS, ROLES, keys_of
from .yaml_cutting import Cutter, pairs
from .yaml_writing import Comment, Keys, flow, variables_in, with_comments

_UNCHANGED = ("entities", "actions", "responses", "forms", "session_config", "config")


def migrated(domain: Path, texts: Mapping[Path, str]) -> tuple[str, dict[Path, str]]:
    """The text of the frames.yml, and the new texts of the domain's files, which mean what the old ones did."""
    parts = domain_parts(domain)
    old = merge(list(parts.values()))
    settings = parse_settings(old, folder_of(domain))
    results = {path: _without_settings(texts[path], part) for path, part in parts.items()}
    comments = [each._replace(keys=_new_keys(each.keys)) for _, moved in results.values() for each in moved]
    variables = {each for path in parts for each in variables_in(domain_text(path))}
    file = with_comments(_content(old, settings), comments, variables)
    new_texts = {path: text for path, (text, _) in results.items()}
    if not _means_the_same(file, new_texts, old, settings):
        raise InputError(
            f"{domain}: its settings cannot be cut out safely, so nothing was changed. Most likely an anchor (&name) "
            "or a merge (<<) joins them to the rest of the domain. Write that part out, and try again."
        )
    return file, new_texts


def _means_the_same(file: str, texts: Mapping[Path, str], old: Mapping[str, Any], settings: Settings) -> bool:
    try:
        plain = merge([parse_part(text, str(path)) or {} for path, text in texts.items()])
        new = with_frames_file(plain, parse_part(file, "frames.yml"))
        new_settings = parse_settings(new, settings.folder)
    except InputError:
        return False
    same_sections = all(old[name] == new[name] for name in ("frames", *_UNCHANGED))
    return same_sections and _in_effect(new_settings) == _in_effect(settings)


def _in_effect(settings: Settings) -> Settings:
    intents = {name: _intent_in_effect(intent) for name, intent in settings.intents.items()}
    return evolve(settings, intents=intents, catalogue=None)


def _intent_in_effect(intent: FrameIntent) -> FrameIntent:
    if not intent.can_contain_frame_ref:
        return FrameIntent(intent.name)
    return evolve(intent, on_frame_match_failed="stay") if intent.on_frame_ref_identified == "update" else intent


def _content(domain: Mapping[str, Any], settings: Settings) -> dict[str, Any]:
    counts = {each.count for each in settings.collections.values()}
    slots = {}
    for name, slot in settings.frame_slots.items():
        given = domain["slots"][name]["frame_slot"]
        slots[name] = dict(given) if isinstance(given, Mapping) else {}
        if name in counts:  # where frames.yml has the other default
            slots[name].pop("identifies", None)
            slots[name] |= {"identifies": True} if slot.identifies else {}
    collections = domain["frames"].get("collections") or {}
    intents = (_intent_in_effect(each) for each in settings.intents.values() if each.can_contain_frame_ref)
    roles = {intent.name: _role(intent, collections) for intent in intents}
    return {
        "version": VERSION,
        **domain["frames"],
        "frame_slots": {name: each or True for name, each in slots.items()},
        "roles": roles,
    }


def _role(intent: FrameIntent, collections: Mapping[str, Any]) -> Any:
    """Of the roles that wish or refer as the intent does, the one that needs the fewest overrides, with those."""
    usual = usual_collection(collections)

    def overrides(role: str) -> dict[str, Any]:
        # With no usual collection, one that is none of the bot's makes the key be written out.
        meant = FrameIntent(intent.name, **keys_of(role, usual or (" " if collections else None)))
        return {key: getattr(intent, key) for key in INTENT_KEYS if getattr(intent, key) != getattr(meant, key)}

    def distance(role: str) -> tuple[bool, int]:
        return FrameIntent(**keys_of(role, None)).states_wishes != intent.states_wishes, len(overrides(role))

    role = min(ROLES, key=distance)
    return {"role": role, **overrides(role)} if overrides(role) else role


def _without_settings(text: str, part: Mapping[str, Any]) -> tuple[str, list[Comment]]:
    cutter = Cutter(text)
    sections = {name: value for name, (_, value) in pairs(cutter.root).items()}
    if "frames" in sections:
        cutter.remove(cutter.root, ["frames"])
    slots = {str(name): options for name, options in dict(part.get("slots") or {}).items()}
    for name, (_, node) in pairs(sections.get("slots")).items():
        if "frame_slot" in pairs(node):
            required = {"type": "any", "mappings": "[]"}  # by Rasa, and they mean to us what their absence did
            lacking = [f"{key}: {value}" for key, value in required.items() if key not in slots.get(name, required)]
            cutter.remove(node, ["frame_slot"], lacking)
    if isinstance(intents := sections.get("intents"), yaml.SequenceNode):
        for node, entry in zip(intents.value, as_list(part["intents"]), strict=True):
            _cut_intent(cutter, node, entry)
    return cutter.result()


def _cut_intent(cutter: Cutter, node: Any, entry: Any) -> None:
    options = options_of(entry) or {}
    rest = {key: value for key, value in options.items() if key not in INTENT_KEYS}
    if len(rest) == len(options) or not pairs(node):
        return
    ((name, written),) = pairs(node).values()
    if not rest:
        cutter.replace(node, cutter.text_of(name))
    elif pairs(written).keys() == options.keys():
        cutter.remove(written, INTENT_KEYS)
    else:
        cutter.replace(node, flow({name_of(entry): rest}))


def _new_keys(keys: Keys) -> Keys:
    """Where in frames.yml the domain's entry is."""
    if keys[:1] == ("slots",):
        return ("frame_slots", *keys[1:2], *keys[3:])
    return ("roles", *keys[1:]) if keys[:1] == ("intents",) else keys[1:] if keys[:1] == ("frames",) else ()
