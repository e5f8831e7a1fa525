"""Turning a merged domain into `Settings`, and naming every mistake on the way."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from attrs import evolve

from ..model.errors import DomainError, InputError, brief, nearest, suggest
from ..model.settings import (
    NUMBERED_LISTS,
    REF_SLOT,
    REQUESTED_SLOT,
    Collection,
    Form,
    FrameIntent,
    Settings,
    Slot,
    SlotMapping,
    WordLists,
)
from ..model.values import checked
from . import versions
from .bot_section import parse_bot_section
from .examples import parse_examples
from .fields import Fields
from .files import read_yaml
from .project import as_domain, folder_of, read_domain
from .reader import as_list, at, name_of, options_of
from .roles import FIRST_INTENT_KEYS, INTENT_CHOICES, INTENT_KEYS
from .training_data import TrainingData, readable_training_data
from .word_lists import built_in, languages, stemmers

_FIRST_SLOT_KEYS = ("carry_over", "aliases", "least", "most", "exclusive", "renamed_from", "identifies")
FRAME_SLOT_KEYS = (*_FIRST_SLOT_KEYS, "fixed", "starts_item")
MESSAGE_MAPPINGS = ("from_entity", "from_text", "from_intent", "from_trigger_intent")
_OTHER_MAPPINGS = ("custom", "from_llm", "controlled")
# Rasa allows keys of its own and of other add-ons here, so only a close miss counts as misspelt.
_CLOSE = 0.8


def load_settings(source: str | Path | Mapping[str, Any]) -> Settings:
    """The settings in a domain's file or directory, in a frames.yml, or in a mapping shaped like either."""
    if isinstance(source, Mapping):
        return parse_settings(as_domain(source))
    folder = folder_of(Path(source))
    return parse_settings(read_domain(Path(source)), folder, readable_training_data([folder / "data"]))


def parse_settings(domain: Mapping[str, Any], folder: Path | None = None, data: TrainingData | None = None) -> Settings:
    parser = _Parser(domain, folder)
    settings = parser.settings(data or TrainingData())
    if parser.mistakes:
        raise DomainError("\n".join(parser.mistakes))
    return settings


def is_our_ref(name: str, options: Any) -> bool:
    """Whether a slot is the `ref` that frames fill, and not a bot's own slot of that name."""
    if name != REF_SLOT:
        return False
    options = options if isinstance(options, Mapping) else {}
    mappings = [m for m in as_list(options.get("mappings")) if isinstance(m, Mapping)]
    return bool(options.get("frame_slot")) or all(
        m.get("type") == "custom" and m.get("action") in (None, "action_track_frames") for m in mappings
    )


def word_lists(domain: Mapping[str, Any], folder: Path | None) -> Any:
    """What `frames.words` says, with a file's name replaced by its content."""
    given = domain["frames"].get("words", "en")
    if isinstance(given, str) and given.lower().endswith((".yml", ".yaml")):
        return read_yaml((folder or Path()) / given.replace("\\", "/")) or {}
    return given


def _texts(value: Any) -> tuple[str, ...]:
    return tuple(str(each) for each in as_list(value))


def _json(mapping: Mapping[Any, Any]) -> str:
    return json.dumps(sorted(mapping.items(), key=lambda pair: str(pair[0])), default=str, skipkeys=True)


def _optional(value: Any) -> str | None:
    return None if value is None else str(value)


class _Parser(Fields):
    def __init__(self, domain: Mapping[str, Any], folder: Path | None) -> None:
        self.domain, self.folder = domain, folder
        super().__init__()

    def settings(self, data: TrainingData) -> Settings:
        slots = {
            str(name): self.slot(str(name), self.mapping(self.domain["slots"], name, f"slot '{name}'"))
            for name, options in self.domain["slots"].items()
            if name != REQUESTED_SLOT and not is_our_ref(name, options)
        }
        framed = {name: slot for name, slot in slots.items() if slot.in_frame}
        bot = parse_bot_section(self, self.domain["frames"], framed, self.folder)
        collections: Mapping[str, Collection] = bot["collections"]
        for collection in collections.values():
            for name in collection.slots:
                slots[name] = evolve(slots[name], collections=(*slots[name].collections, collection.name))
        slots |= {name: evolve(slots[name], fixed=True) for name in bot["key"]}
        intents = {name_of(entry): self.intent(entry, slots, collections) for entry in self.domain["intents"]}
        bot["examples"] = parse_examples(self, self.domain["frames"], intents, data)
        forms = {
            str(name): Form(
                tuple(versions.required_slots(form)),
                _texts(form.get("ignored_intents")) if isinstance(form, Mapping) else (),
            )
            for name, form in self.domain["forms"].items()
        }
        entities = tuple(name_of(entry) for entry in self.domain["entities"])
        return Settings(slots, intents, self.words(slots, collections), entities, forms, folder=self.folder, **bot)

    def slot(self, name: str, options: Mapping[str, Any]) -> Slot:
        what = f"slot '{name}'"
        for key in options:
            if key in FRAME_SLOT_KEYS:
                self.mistake(options, key, f"{what}: '{key}' belongs inside 'frame_slot'. Indent it there.")
            elif key != "frame_slot" and nearest(key, ["frame_slot"], _CLOSE):
                self.mistake(options, key, f"{what} has the unknown key '{key}'. Did you mean 'frame_slot'?")
        given = options.get("frame_slot")
        ours = given if isinstance(given, Mapping) else {}
        in_frame = isinstance(given, Mapping) or self.flag(options, "frame_slot", what)
        self.known_keys(ours, FRAME_SLOT_KEYS, f"frame {what}")
        aliases = self.mapping(ours, "aliases", f"'aliases' of {what}")
        kind = versions.slot_type(options.get("type"))
        is_class = "." in kind and all(part.isidentifier() for part in kind.split("."))
        if (
            kind not in versions.BUILT_IN_TYPES
            and not is_class
            and (in_frame or nearest(kind, versions.BUILT_IN_TYPES))
        ):
            self.mistake(
                options, "type", f"{what} has the unknown type '{kind}'. {suggest(kind, versions.BUILT_IN_TYPES)}"
            )
        initial = self.value(options, "initial_value", name)
        return Slot(
            name,
            kind,
            in_frame,
            as_list(initial) if kind == "list" and initial is not None else initial,
            self.flag(ours, "carry_over", what),
            {main: self.scalars(aliases, main, others, what) for main, others in aliases.items()},
            self.phrases(ours, "least", what),
            self.phrases(ours, "most", what),
            self.exclusive(ours, what),
            self.phrases(ours, "renamed_from", what),
            self.slot_mappings(name, options, in_frame),
            tuple(as_list(options.get("values"))),
            self.flag(ours, "identifies", what, default=True),
            fixed=self.flag(ours, "fixed", what),
            starts_item=self.flag(ours, "starts_item", what),
        )

    def value(self, mapping: Mapping[str, Any], key: str, name: str) -> Any:
        try:
            return checked(mapping.get(key), name)
        except InputError as error:
            return self.mistakes.append(at(mapping, key, str(error)))

    def exclusive(self, ours: Mapping[str, Any], what: str) -> tuple[tuple[Any, ...], ...]:
        groups = as_list(ours.get("exclusive"))
        if groups and not any(isinstance(group, list) for group in groups):
            groups = [groups]
        return tuple(self.scalars(ours, "exclusive", group, what) for group in groups)

    def slot_mappings(self, name: str, options: Mapping[str, Any], in_frame: bool) -> tuple[SlotMapping, ...]:
        written = as_list(options.get("mappings"))
        found = []
        if not written and (in_frame or "mappings" not in options) and options.get("auto_fill") is not False:
            found.append(
                SlotMapping("from_entity", name, any_role=True, written=_json({"type": "from_entity", "entity": name}))
            )
        for mapping in [*written, *versions.mappings_in_forms(self.domain, name)]:
            kind = mapping.get("type") if isinstance(mapping, Mapping) else mapping
            if not isinstance(mapping, Mapping) or kind not in (*MESSAGE_MAPPINGS, *_OTHER_MAPPINGS):
                remedy = suggest(kind, (*MESSAGE_MAPPINGS, *_OTHER_MAPPINGS))
                self.mistake(options, "mappings", f"slot '{name}' has a mapping with no known 'type'. {remedy}")
            elif kind == "from_entity" and not mapping.get("entity"):
                self.mistake(mapping, None, f"slot '{name}' has a from_entity mapping. Give its 'entity'.")
            elif kind in MESSAGE_MAPPINGS:
                found.append(self.slot_mapping(name, mapping))
        return tuple(found)

    def slot_mapping(self, name: str, mapping: Mapping[str, Any]) -> SlotMapping:
        conditions = [each for each in as_list(mapping.get("conditions")) if isinstance(each, Mapping)]
        return SlotMapping(
            mapping["type"],
            _optional(mapping.get("entity")),
            _optional(mapping.get("role")),
            _optional(mapping.get("group")),
            value=self.value(mapping, "value", name),
            intents=_texts(mapping.get("intent")),
            not_intents=_texts(mapping.get("not_intent")),
            conditions=tuple(
                (_optional(each.get("active_loop")), _optional(each.get("requested_slot"))) for each in conditions
            ),
            written=_json(mapping),
        )

    def intent(self, entry: Any, slots: Mapping[str, Slot], collections: Mapping[str, Collection]) -> FrameIntent:
        name = name_of(entry)
        if options_of(entry) is None:
            return FrameIntent(name)
        what = f"intent '{name}'"
        options = self.mapping(entry, next(iter(entry)), what)
        # A bot's own key on a plain intent, such as `intro`, is no slip for `into`.
        likely = INTENT_KEYS if options.get("can_contain_frame_ref") else FIRST_INTENT_KEYS
        for key in options:
            cutoff = 0.5 if "frame" in str(key).lower() else _CLOSE
            if key not in INTENT_KEYS and (meant := nearest(key, likely, cutoff)):
                self.mistake(options, key, f"{what} has the unknown key '{key}'. Did you mean '{meant}'?")
        chosen = {key: options[key] for key in INTENT_CHOICES if key in options}
        for key, value in chosen.items():
            if value not in INTENT_CHOICES[key]:
                remedy = suggest(value, INTENT_CHOICES[key])
                self.mistake(options, key, f"{what}: '{key}' cannot be {brief(value)}. {remedy}")
        forget = self.phrases(options, "forget", what)
        for slot in forget:
            if slot not in slots:
                self.mistake(options, "forget", f"{what} forgets the unknown slot '{slot}'. {suggest(slot, slots)}")
        if self.flag(options, "can_contain_frame_ref", what):
            chosen |= {key: self.name(options, key, what, collections, "collection") for key in ("into", "within")}
            chosen |= {key: self.flag(options, key, what) for key in ("searches", "policy_decides")}
        return FrameIntent(name, options.get("can_contain_frame_ref") is True, forget=forget, **chosen)

    def words(self, slots: Mapping[str, Slot], collections: Mapping[str, Collection]) -> WordLists:
        given = word_lists(self.domain, self.folder)
        lists = dict(built_in(given if given in languages() else "en"))
        if isinstance(given, Mapping):
            self.known_keys(given, built_in("en"), "'words'")
            for kind, content in given.items():
                if kind in NUMBERED_LISTS:
                    rows = as_list(content)
                    lists[kind] = [list(map(str, self.scalars(given, kind, row, "'words'"))) for row in rows]
                else:
                    lists[kind] = self.phrases(given, kind, "'words'")
            for name in lists["stemmer"] if "stemmer" in given else ():
                if name not in stemmers():
                    self.mistake(given, "stemmer", f"there is no stemmer '{name}'. {suggest(name, stemmers())}")
        elif given not in languages():
            remedy = f"Write one of {', '.join(languages())}, the name of a .yml file, or the lists."
            self.mistake(self.domain["frames"], "words", f"'words' is {brief(given)}. {remedy}")
        extremes = {
            phrase: (end, slot.name)
            for slot in reversed(list(slots.values()))
            for end, phrases in (("least", slot.least), ("most", slot.most))
            for phrase in phrases
        }
        extremes |= {word: ("collection", each.name) for each in collections.values() for word in each.words}
        return WordLists(lists, extremes)
