"""The conversation file: one format for tests, recordings, simulations and training."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, get_args

from ...domain.files import place, read_yaml
from ...domain.reader import at
from ...engine.bot_turn import Edit
from ...engine.step import Status
from ...model.errors import InputError, brief, suggest
from ...model.events import FrameRemoved, FrameSwitched, FrameUpdated
from ...model.message import Message
from ...model.values import checked_slots
from .turns import BotTurn, Conversation, ConversationFile, UserTurn

__all__ = ["BotTurn", "Conversation", "ConversationFile", "UserTurn"]

VERSION = 1
EXPECT_KEYS = ("frames", "current", "refs", "meant", "collections", "shared", "question", "status")
BOT_KEYS = ("refuse", "set", "edit", "clear", "create", "into", "show", "start", "ask", "say")


def read_conversations(path: str | Path) -> ConversationFile:
    """A conversation file's `domain` and `conversations`."""
    return parse_file(read_yaml(Path(path)), Path(path))


def is_conversation_file(data: Any) -> bool:
    return isinstance(data, Mapping) and ("domain" in data or "conversations" in data)


def parse_file(data: Any, path: Path) -> ConversationFile:
    if not is_conversation_file(data):
        raise InputError(f"{path}: is not a conversation file. It needs the keys 'domain' and 'conversations'.")
    version = data.get("version", VERSION)
    if str(version) not in (f"{VERSION}", f"{VERSION}.0"):
        problem = f"version {brief(version)} is unknown: this release reads version {VERSION}."
        remedy = "Upgrade frames-for-rasa." if type(version) is int and version > VERSION else f"Write {VERSION}."
        raise InputError(at(data, "version", f"{problem} {remedy}"))
    # Other top-level keys may hold anchors.
    for key in ("domain", "conversations"):
        if key not in data:
            raise InputError(at(data, None, f"the key '{key}' is missing. Add it, or check its spelling."))
    named = _typed(data, "domain", str, "the path of the domain, relative to this file", "")
    domain = path.parent / named.replace("\\", "/")
    if not named or not domain.exists():
        raise InputError(at(data, "domain", f"the domain {domain} does not exist. Give its path from this file."))
    if isinstance(data.get("frames"), Mapping) and path.resolve().is_relative_to(domain.resolve()):
        raise InputError(at(data, "frames", "a conversation file may not be its own domain. Move 'frames' to one."))
    entries = _typed(data, "conversations", list, "a list of conversations", [])
    return ConversationFile(path, domain, tuple(parse_conversation(entry, data) for entry in entries))


def parse_conversation(data: Any, parent: object = None) -> Conversation:
    if not isinstance(data, Mapping) or data.get("name") is None:
        where = data if isinstance(data, Mapping) else parent
        raise InputError(at(where, "conversations", "a conversation needs a 'name' and 'turns'."))
    _known_keys(data, ("name", "tags", "turns"))
    tags = _typed(data, "tags", list | str, "a list of words", [])
    turns = _typed(data, "turns", list, "a list of turns", [])
    return Conversation(
        str(data["name"]),
        tuple(_turn(turn, data) for turn in turns),
        (tags,) if isinstance(tags, str) else tuple(map(str, tags)),
    )


def _turn(data: Any, conversation: object) -> UserTurn | BotTurn:
    if not isinstance(data, Mapping):
        raise InputError(at(conversation, "turns", f"the turn {brief(data)} needs the key 'user' or 'bot'."))
    if "bot" not in data:
        _known_keys(data, ("user", "intent", "entities", "expect", "bot"))
        if "user" not in data and "intent" not in data:
            raise InputError(at(data, None, "a turn needs the key 'user' or 'bot'."))
        intent = _typed(data, "intent", str | int, "an intent's name", None)
        text = _typed(data, "user", str | int | float, "text (put it in quotes)", "")
        message = _located(data, "entities", Message, intent and str(intent), data.get("entities"), str(text))
        return UserTurn(message, _expectation(data), place(data))
    return _bot_turn(data)


def _bot_turn(data: Mapping[str, Any]) -> BotTurn:
    _known_keys(data, ("bot", "expect"))
    bot = _typed(data, "bot", Mapping, f"a mapping with any of {', '.join(BOT_KEYS)}", {})
    _known_keys(bot, BOT_KEYS)
    shown = _typed(bot, "show", str | list, "a collection's name, or a list of positions", None)
    if isinstance(shown, list) and not all(type(idx) is int for idx in shown):
        raise InputError(at(bot, "show", f"'show' is {brief(shown)}. Give positions, or one name without brackets."))
    into, start = _typed(bot, "into", str, "a collection's name", None), _typed(bot, "start", int, "a number", 1)
    if into and "create" not in bot:
        raise InputError(at(bot, "into", "'into' has nothing to add. Give the frames under 'create'."))
    if start != 1 and shown is None and (into or "create" not in bot):
        raise InputError(at(bot, "start", "'start' numbers a list. Give offers under 'create', or 'show'."))
    return BotTurn(
        tuple(_frames(bot, "create")),
        _located(bot, "set", checked_slots, bot.get("set") or {}),
        _typed(bot, "ask", str, "a slot's name", None),
        str(_typed(bot, "say", str | int | float, "text", "")),
        _expectation(data),
        place(data),
        edits=tuple(_edit(each, bot) for each in _typed(bot, "edit", list, "a list of edits", [])),
        clear=_typed(bot, "clear", str, "a collection's name", None),
        into=into,
        show=tuple(shown) if isinstance(shown, list) else shown,
        start=start,
        refuse=_typed(bot, "refuse", str, "the reason, as text", None),
    )


def _edit(data: Any, bot: Mapping[str, Any]) -> Edit:
    match data:
        case {"update": int(idx), "set": values} if len(data) == 2:
            return FrameUpdated(idx, _located(data, "set", checked_slots, values))
        case {"switch": int(idx)} if len(data) == 1:
            return FrameSwitched(idx)
        case {"remove": int(idx)} if len(data) == 1:
            return FrameRemoved(idx)
    forms = "{update: 1, set: {quantity: 2}}, {switch: 1} or {remove: 1}"
    raise InputError(at(bot, "edit", f"{brief(data)} is not an edit. Write {forms}."))


def _expectation(turn: Mapping[str, Any]) -> dict[str, Any]:
    expect = _typed(turn, "expect", Mapping, f"a mapping with any of {', '.join(EXPECT_KEYS)}", {})
    _known_keys(expect, EXPECT_KEYS)
    result = dict(expect)
    result.update({key: _frames(expect, key) for key in ("frames", "meant") if key in expect})
    if result.get("meant") == []:
        raise InputError(at(expect, "meant", "'meant' needs at least one frame, such as [{city: Goa}]."))
    if "collections" in expect:
        named = _typed(expect, "collections", Mapping, "a mapping such as {cart: [{product: Aria}]}", {})
        result["collections"] = {str(name): _frames(named, name) for name in named}
    if "shared" in expect:
        result["shared"] = _located(expect, "shared", checked_slots, expect["shared"] or {})
    if "refs" in expect:
        result["refs"] = _typed(expect, "refs", list, "a list of positions", [])
    count = len(result["frames"]) if "frames" in result else None
    for key, positions in (("current", [expect.get("current", 0)]), ("refs", result.get("refs", ()))):
        if any(type(idx) is not int or idx < 0 or (count is not None and idx >= count) for idx in positions):
            problem = f"'{key}' is {brief(expect.get(key))}. Give positions in 'frames', counted from 0."
            raise InputError(at(expect, key, problem if key in expect else "'frames' needs at least one frame."))
    if question := _typed(expect, "question", Mapping, "null, or a mapping with 'slot' and 'options'", None):
        _known_keys(question, ("slot", "options"))
        _typed(question, "options", list, "a list of values", [])
        result["question"] = _located(expect, "question", checked_slots, question)
    if expect.get("status", "none") not in get_args(Status):
        remedy = suggest(expect["status"], get_args(Status))
        raise InputError(at(expect, "status", f"{brief(expect['status'])} is not a status. {remedy}"))
    return result


def _frames(mapping: Mapping[str, Any], key: str) -> list[dict[str, Any]]:
    frames = _typed(mapping, key, list, "a list of frames, such as [{city: Goa}]", [])
    return [_located(mapping, key, checked_slots, frame) for frame in frames]


def _known_keys(mapping: Mapping[Any, Any], known: Iterable[str]) -> None:
    for key in mapping:
        if key not in known:
            raise InputError(at(mapping, key, f"the key {brief(key)} is unknown here. {suggest(key, known)}"))


def _typed(mapping: Mapping[str, Any], key: str, kind: Any, expected: str, default: Any) -> Any:
    value = mapping.get(key)
    if value is not None and not isinstance(value, kind):
        raise InputError(at(mapping, key, f"'{key}' is {brief(value)}, but should be {expected}."))
    return default if value is None else value


def _located(mapping: Mapping[str, Any], key: str, build: Any, *arguments: Any) -> Any:
    try:
        return build(*arguments)
    except InputError as error:
        raise InputError(at(mapping, key, str(error))) from None
