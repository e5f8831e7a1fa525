"""Rasa's events as the turns that a replay needs.

Only what the user said and what the bot's actions did is taken. The slots that the hook set are left
out, since a replay works them out again. Turns that Rasa took back are left out too.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from typing import Any, NamedTuple

from ..model import state
from ..model.errors import FramesError, InputError, brief
from ..model.message import Message
from ..model.question import Pending
from ..model.settings import FRAME_ID_ENTITY, REQUESTED_SLOT, Settings
from ..model.store import decode
from ..model.values import checked_slots
from . import as_in_rasa, buttons, editing, names
from .history import Event, backwards, message_of
from .loading import read_offer
from .open_question import is_external, may_answer

_ANSWER = "answer"  # our own kind for a user event that Rasa's rewind does not count as a message


class LoggedTurn(NamedTuple):
    """A user's message, or the bot's turn as arguments of `FrameTracker.bot_step`."""

    what: Message | dict[str, Any]
    place: str = ""


def conversations_in(events: Sequence[Event], settings: Settings, source: str) -> list[list[LoggedTurn]]:
    """A new conversation starts wherever the frames were cleared. Only the last can be empty."""
    reader = _Reader(settings)
    numbered = [{**event, "number": number} for number, event in enumerate(events)]
    for event in [*_standing(numbered), {"event": "action", "number": len(events)}]:  # which ends a session start
        place = f"{source}, event {event['number']}"
        try:
            reader.take(event, place)
        except (FramesError, AttributeError, LookupError, TypeError, ValueError) as error:
            problem = error if isinstance(error, FramesError) else f"{brief(event)} is not as Rasa writes it."
            raise InputError(f"{place}: {problem}") from None
    return [*reader.finished, reader.turns()]


def _standing(events: list[dict[str, Any]]) -> Iterator[Event]:
    """The events that were not taken back, oldest first.

    Resuming rewinds a question and its answer, but a replay needs them. So they stay, as one message for `/back`.
    """
    session: list[dict[str, Any]] = []
    at = 0
    while at < len(events):
        event, at = events[at], at + 1
        if event["event"] in ("restart", "session_started"):
            yield from [*reversed([*backwards(session, ())]), event]
            session = []
        elif event["event"] == "action" and event.get("name") == names.RESUME_ACTION:
            resuming = list(takewhile(lambda each: each["event"] != "user", islice(events, at, None)))
            if rewinds := sum(each["event"] == "rewind" for each in resuming):
                messages = (each for each in backwards(session, ()) if each["event"] == "user")
                answers = {each["number"] for each in islice(messages, rewinds - 1)}
                session = [{**each, "event": _ANSWER} if each["number"] in answers else each for each in session]
                at += len(resuming) + 1
                at += sum(1 for _ in takewhile(lambda each: each["event"] == "slot", islice(events, at, None)))
        else:
            session.append(event)
    yield from reversed([*backwards(session, ())])


class _Reader:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.finished: list[list[LoggedTurn]] = []
        self.log: list[LoggedTurn] = []
        self.slots: dict[str, Any] = {}
        self.paused = False
        self.carried: list[tuple[str, Any]] | None = None  # while a session starts: the slots that it sets

    def take(self, event: Event, place: str) -> None:
        kind = "user" if event["event"] == _ANSWER else event["event"]
        if self.carried is not None and kind in ("action", "user"):
            self._session_started(self.carried)
        if kind == "user":
            self._ask()
            message = self._message(event)
            self.log.append(LoggedTurn(message if self._was_taken(event, message) else {}, place))
        elif kind in ("pause", "resume"):
            self.paused = kind == "pause"
        elif kind == "action":
            self.log.append(LoggedTurn({}, place))
        elif kind == "slot" and self.carried is not None:
            self.carried.append((event["name"], event.get("value")))
        elif kind == "slot":
            self._slot(event["name"], event.get("value"))
            if event["name"] == names.STATE_SLOT and event.get("value") and not self._after_a_message():
                self._edits(state.loads(event["value"]).get(editing.NOTE), place)
        elif kind == "bot" and event.get("text"):
            self._bot()["say"] = f"{self._bot().get('say', '')} {event['text']}".strip()
        elif kind == "session_started":
            self.carried, self.paused = [], False
        elif kind in ("restart", "reset_slots"):
            self.paused = self.paused and kind != "restart"
            self._start_again()

    def turns(self) -> list[LoggedTurn]:
        """Actions in a row become one turn of the bot, as far as that keeps their order."""
        self._ask()
        turns: list[LoggedTurn] = []
        for turn in (turn for turn in self.log if isinstance(turn.what, Message) or turn.what):
            last, new = turns[-1].what if turns else None, turn.what
            if not (isinstance(last, dict) and isinstance(new, dict) and _may_follow(last, new)):
                turns.append(turn)
                continue
            joined = {"set": {**last.get("set", {}), **new.get("set", {})}, "ask": new.get("ask")}
            joined["say"] = f"{last.get('say', '')} {new.get('say', '')}".strip()
            turns[-1] = LoggedTurn({**last, **new, **joined}, turns[-1].place)
        return turns

    def _message(self, event: Event) -> Message:
        message = message_of(event.get("parse_data") or {}, event.get("text"))
        return buttons.in_full(message, self._pending()) if FRAME_ID_ENTITY in message.text else message

    def _was_taken(self, event: Event, message: Message) -> bool:
        """As in the hook, a pause keeps a message from acting, and a reminder leaves a question open."""
        if self.paused:
            return as_in_rasa.only_fills_slots(self.settings, message)
        pending = self._pending() if is_external(event) else None
        return pending is None or may_answer(event, message, pending)

    def _pending(self) -> Pending | None:
        saved = self.slots.get(names.STATE_SLOT)
        return decode(state.loads(saved), self.settings.frame_slots).dialogue.pending if saved else None

    def _after_a_message(self) -> bool:
        return bool(self.log) and isinstance(self.log[-1].what, Message)

    def _bot(self) -> dict[str, Any]:
        last = self.log[-1].what if self.log else None
        if not isinstance(last, dict):
            self.log.append(LoggedTurn(last := {}))
        return last

    def _ask(self) -> None:
        if isinstance(slot := self.slots.get(REQUESTED_SLOT), str) and slot in self.settings.slots:
            self._bot()["ask"] = slot

    def _slot(self, name: str, value: Any) -> None:
        slot = self.settings.slots.get(name)
        held = self.slots.get(name, slot and slot.initial_value)
        self.slots[name] = value
        if name == names.OFFER_SLOT and value is not None:
            offer, into = read_offer(value)
            offer = {name: each for name, each in offer.items() if name in self.settings.frame_slots}
            if self._bot().get("create") and self._bot().get("into") != into:
                self.log.append(LoggedTurn({}))
            self._bot().update(create=[*self._bot().get("create", ()), offer], **{"into": into} if into else {})
        elif slot and value != held:
            if not self._after_a_message():
                self._bot().setdefault("set", {}).update(checked_slots({name: value}))
            elif not slot.in_frame and not slot.mappings:  # filled by the bot's own code
                self.log.insert(-1, LoggedTurn({"set": checked_slots({name: value})}))

    def _edits(self, done: Sequence[dict[str, Any]] | None, place: str) -> None:
        """The frame slots that this action set only show the result of its edits, so the edits take their place."""
        if done:
            values = self._bot().pop("set", {})
            shared = {name: value for name, value in values.items() if name not in self.settings.frame_slots}
            self.log += [LoggedTurn(editing.bot_step_arguments(turn), place) for turn in done]
            self.log.append(LoggedTurn({"set": shared} if shared else {}, place))

    def _session_started(self, carried: list[tuple[str, Any]]) -> None:
        """Carrying slots over sets every past value again, and the last of each counts."""
        self.carried, last = None, dict(carried)
        if all(last.get(name) is None for name in (names.STATE_SLOT, *self.settings.frame_slots)):
            self._start_again()
        is_first = not self._has_messages()
        self.log.append(LoggedTurn({}))
        for name, value in last.items():
            if name != names.OFFER_SLOT:
                self._slot(name, value)
        if is_first and last.get(names.STATE_SLOT) is not None:
            self._offer_saved_frames(last[names.STATE_SLOT])
            saved_at = max(at for at, (name, _) in enumerate(carried) if name == names.STATE_SLOT)
            for name, value in carried[saved_at:]:
                if name == names.OFFER_SLOT:
                    self._slot(name, value)

    def _offer_saved_frames(self, text: object) -> None:
        """Some trackers hold only their last session. The nearest thing to its earlier frames is offers."""
        slots = self.settings.frame_slots
        store = decode(state.loads(text), slots)
        unset = dict.fromkeys(name for name, slot in slots.of(None).items() if slot.carry_over)
        outside = store.within(None)
        others = [frame.idx for frame in store.collection(None) if frame.idx not in outside.listed]
        turns: list[dict[str, Any]] = [
            {"create": [{**unset, **store[idx]} for idx in batch if idx != outside.current_idx]}
            for batch in (others, outside.listed)
        ]
        turns += [{"create": list(map(dict, store.collection(n))), "into": n} for n in self.settings.collections]
        self.log += [*(LoggedTurn(turn) for turn in turns if turn["create"]), LoggedTurn({})]

    def _has_messages(self) -> bool:
        return any(isinstance(turn.what, Message) for turn in self.log)

    def _start_again(self) -> None:
        self.slots = {}
        if self._has_messages():
            self.finished.append(self.turns())
        self.log = []


def _may_follow(last: dict[str, Any], new: dict[str, Any]) -> bool:
    """A turn sets slots first, so only words and requests can join one that has done more than that."""
    return {name for name, part in last.items() if part} <= {"set", "ask", "say"} or new.keys() <= {"ask", "say"}
