"""frames.yml, which holds a bot's frame settings so that its domain stays plain Rasa.

Its settings are laid into the domain where Rasa Frames has them, so all later code knows one spelling. None of its
sections has the name of a domain's, or Rasa would take the file for a part of the domain.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from ..model.errors import DomainError, brief, suggest
from .bot_section import BOT_KEYS
from .fields import Fields
from .files import located, place
from .reader import as_list, at, name_of, options_of
from .roles import COLLECTION_KEY, INTENT_KEYS, ROLES, keys_of

NAME, VERSION = "frames.yml", 1
_SECTIONS = ("frame_slots", "roles", *BOT_KEYS)
_DOMAINS_NAMES = {"slots": "frame_slots", "intents": "roles"}
_RASAS_SLOT_KEYS = ("type", "initial_value", "values", "mappings")
_RASAS_INTENTS = ("nlu_fallback", "out_of_scope")  # which a domain need not list


def is_frames_file(content: object) -> bool:
    """A part of a domain may be called frames.yml too."""
    return isinstance(content, Mapping) and any(section in content for section in _SECTIONS)


def with_frames_file(domain: Mapping[str, Any], file: Mapping[str, Any], alone: bool = False) -> dict[str, Any]:
    """A merged domain with the file's settings in it. A file that is `alone` declares its slots and intents itself."""
    if str(file.get("version", VERSION)) != str(VERSION):
        problem = f"the version is {brief(file['version'])}, and this release reads 'version: {VERSION}'."
        raise DomainError(at(file, "version", f"{problem} Write that or, if a newer release wrote the file, upgrade."))
    reading = _Reading(domain, file, alone)
    reading.check_sections()
    reading.check_the_domain_is_plain()
    section = located({key: value for key, value in file.items() if key in BOT_KEYS}, file)
    result = {**domain, "frames": section, "slots": reading.slots(), "intents": reading.intents()}
    if reading.mistakes:
        raise DomainError("\n".join(reading.mistakes))
    return result


def role_names(file: Mapping[str, Any]) -> dict[str, str]:
    """Each intent's role, in a file without mistakes."""
    given = file.get("roles") or {}
    return {str(intent): role["role"] if isinstance(role, Mapping) else role for intent, role in given.items()}


def settings_in_domain(domain: Mapping[str, Any]) -> Iterator[tuple[str, Any, str]]:
    """For each setting that the domain itself holds: its section in frames.yml, its name, and its place."""
    for key in domain["frames"]:
        yield "", key, place(domain["frames"], key)
    for name, options in domain["slots"].items():
        if isinstance(options, Mapping) and "frame_slot" in options:
            yield "frame_slots", name, place(options, "frame_slot")
    for entry in domain["intents"]:
        if isinstance(options := options_of(entry), Mapping) and any(key in options for key in INTENT_KEYS):
            yield "roles", name_of(entry), place(entry)


def usual_collection(collections: Mapping[Any, Any]) -> str | None:
    """The collection that a role means without naming it: the only one, unless it holds another kind of thing."""
    if len(collections) != 1:
        return None
    ((name, options),) = collections.items()
    return None if isinstance(options, Mapping) and options.get("slots") else str(name)


class _Reading(Fields):
    def __init__(self, domain: Mapping[str, Any], file: Mapping[str, Any], alone: bool) -> None:
        super().__init__()
        self.domain, self.file, self.alone = domain, file, alone
        self.collections = self.mapping(file, "collections", "'collections'")
        self.roles = self.mapping(file, "roles", "'roles'")
        self.frame_slots = self.listed_slots()

    def check_sections(self) -> None:
        for key in self.file:
            if key in _DOMAINS_NAMES:
                self.mistake(self.file, key, f"'{key}' belongs in the domain. Here, write '{_DOMAINS_NAMES[key]}'.")
            elif key == "frames":
                self.mistake(self.file, key, "this file needs no 'frames' section. Write its keys at the top level.")
            elif key not in ("version", *_SECTIONS):
                self.mistake(self.file, key, f"{NAME} has the unknown key '{key}'. {suggest(key, _SECTIONS)}")

    def check_the_domain_is_plain(self) -> None:
        sections = {"": self.file, "frame_slots": self.frame_slots, "roles": self.roles}
        for section, name, where in settings_in_domain(self.domain):
            what = {"": f"'{name}'", "frame_slots": f"frame slot '{name}'", "roles": f"the role of '{name}'"}[section]
            if name in sections[section]:
                self.mistake(sections[section], name, f"{what} is given twice: here, and in {where}. Remove that one.")
            else:
                self.mistakes.append(f"{where}: {what} belongs in {NAME}, since the bot has one. Move it.")

    def listed_slots(self) -> Mapping[Any, Any]:
        """`frame_slots` is a mapping, or a list like a domain's `entities`."""
        given = self.file.get("frame_slots")
        if isinstance(given, Mapping):
            return given
        slots: dict[Any, Any] = {}
        for entry in as_list(given):
            if isinstance(entry, Mapping) and len(entry) > 1:
                self.mistake(entry, None, f"the options of '{name_of(entry)}' stand beside its name. Indent them.")
            elif not entry or isinstance(entry, list):
                self.mistake(self.file, "frame_slots", f"'frame_slots' holds {brief(entry)}. Write a name there.")
            elif name_of(entry) in slots:
                self.mistake(self.file, "frame_slots", f"frame slot '{name_of(entry)}' is given twice. Keep one.")
            else:
                slots[name_of(entry)] = options_of(entry)
        return located(slots, self.file, "frame_slots")

    def slots(self) -> dict[Any, Any]:
        slots = located(self.domain["slots"], self.domain["slots"])
        for name in self.frame_slots:
            given = self.slot_keys(name)
            rasas = {key: given.pop(key) for key in _RASAS_SLOT_KEYS if key in given}
            if self.alone:
                slots[name] = located({**rasas, "frame_slot": given}, given)
            elif name not in slots:
                self.mistake(
                    self.frame_slots, name, f"the domain has no slot '{name}'. {suggest(name, map(str, slots))}"
                )
            elif rasas:
                self.mistake(given, key := next(iter(rasas)), f"slot '{name}': '{key}' belongs in the domain. Move it.")
            else:
                options = self.mapping(slots, name, f"slot '{name}'")
                slots[name] = located({**options, "frame_slot": given}, options)
        return slots

    def slot_keys(self, name: Any) -> dict[str, Any]:
        given = {} if self.frame_slots[name] is True else self.mapping(self.frame_slots, name, f"frame slot '{name}'")
        keys = {"identifies": False, **given} if self.is_count(name) else given
        return located(keys, given) if given else located(keys, self.frame_slots, name)

    def is_count(self, slot: Any) -> bool:
        return any(
            isinstance(each, Mapping) and slot in as_list(each.get("count")) for each in self.collections.values()
        )

    def intents(self) -> list[Any]:
        intents = {name_of(entry): entry for entry in self.domain["intents"]}
        for written in self.roles:
            name = str(written)
            if not (name in intents or name in _RASAS_INTENTS or self.alone):
                self.mistake(self.roles, written, f"the domain has no intent '{name}'. {suggest(name, intents)}")
                continue
            keys, rasas = self.intent_keys(written), options_of(intents.get(name))
            intents[name] = {name: located({**(rasas if isinstance(rasas, Mapping) else {}), **keys}, keys)}
        return list(intents.values())

    def intent_keys(self, intent: Any) -> Mapping[str, Any]:
        given, what = self.roles[intent], f"intent '{intent}'"
        given = given if isinstance(given, Mapping) else located({"role": given}, self.roles, intent)
        self.known_keys(given, ("role", *INTENT_KEYS), what)
        if not isinstance(role := given.get("role"), str) or role not in ROLES:
            problem = "has no 'role'" if role is None else f"has the unknown role {brief(role)}"
            self.mistake(given, "role", f"{what} {problem}. {suggest(role, ROLES)}")
            return {}
        usual, key = usual_collection(self.collections), COLLECTION_KEY.get(role)
        if key and self.collections and not usual and key not in given:
            remedy = f"Write {{role: {role}, {key}: {next(iter(self.collections))}}}, or '{key}: null' for none."
            self.mistake(given, "role", f"{what} must say which collection it works on. {remedy}")
        overrides = {key: value for key, value in given.items() if key in INTENT_KEYS}
        return located({**keys_of(role, usual), **overrides}, given)
