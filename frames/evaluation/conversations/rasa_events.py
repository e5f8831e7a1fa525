"""Rasa's events as the turns of a conversation file.

Only what the user said and what the bot's actions did is taken. The slots that the hook set are left
out, since a replay works them out again. Turns that Rasa took back are left out too.
"""

from __future__ import annotations

from typing import Any

from attrs import Factory, define, evolve

from ...model import state
from ...model.settings import REQUESTED_SLOT, Settings
from ...model.store import decode
from ...model.values import checked_slots
from ...offer import OFFER_SLOT, OFFER_VERSION
from ...rasa import names
from ...rasa.history import Event, message_of
from .reading import BotTurn, UserTurn


@define
class _Exchange:
    """What one `rewind` takes back: a message, and a turn for each of the bot's actions after it."""

    slots_before: dict[str, Any]
    turns: list[UserTurn | BotTurn] = Factory(list)


class EventReader:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.finished: list[tuple[UserTurn | BotTurn, ...]] = []
        self.exchanges = [_Exchange({})]
        self.slots: dict[str, Any] = {}
        self.carried: list[tuple[str, Any]] | None = None  # while a session starts: the slots that it sets
        self.resuming = False  # from our action that resumes a request, until that request is put again
        self.rewound = 0

    def take(self, event: Event, place: str) -> None:
        kind = event["event"]
        if self.carried is not None and kind in ("action", "user"):
            self._session_started(self.carried)
        if self.resuming:
            self._resume(event)
        elif kind == "user":
            self._ask()
            message = message_of(event.get("parse_data") or {}, event.get("text"))
            self.exchanges.append(_Exchange(dict(self.slots), [UserTurn(message, place=place)]))
        elif kind == "action":
            self.resuming, self.rewound = event.get("name") == names.RESUME_ACTION, 0
            self.exchanges[-1].turns.append(BotTurn(place=place))
        elif kind == "slot" and self.carried is not None:
            self.carried.append((event["name"], event.get("value")))
        elif kind == "slot":
            self._slot(event["name"], event.get("value"))
        elif kind == "bot" and event.get("text"):
            self._change(say=f"{self._bot().say} {event['text']}".strip())
        elif kind == "session_started":
            self.carried = []
        elif kind in ("restart", "reset_slots"):
            self._start_again()
        elif kind == "rewind" and len(self.exchanges) > 1:
            self.slots = self.exchanges.pop().slots_before
        elif kind == "undo":
            self._undo_action()

    def turns(self) -> tuple[UserTurn | BotTurn, ...]:
        self._ask()
        turns: list[UserTurn | BotTurn] = []
        for turn in (turn for exchange in self.exchanges for turn in exchange.turns):
            if isinstance(turn, UserTurn):
                turns.append(turn)
            elif turns and isinstance(last := turns[-1], BotTurn) and not (last.create and (turn.create or turn.set)):
                say = f"{last.say} {turn.say}".strip()
                turns[-1] = BotTurn(last.create + turn.create, {**last.set, **turn.set}, turn.ask, say, {}, last.place)
            elif turn.create or turn.set or turn.ask or turn.say:
                turns.append(turn)
        return tuple(turns)

    def _bot(self) -> BotTurn:
        turns = self.exchanges[-1].turns
        last = turns[-1] if turns else None
        if not isinstance(last, BotTurn):
            turns.append(last := BotTurn())
        return last

    def _change(self, **changes: Any) -> None:
        turn = self._bot()
        self.exchanges[-1].turns[-1] = evolve(turn, **changes)

    def _ask(self) -> None:
        if (slot := self.slots.get(REQUESTED_SLOT)) in self.settings.slots:
            self._change(ask=slot)

    def _slot(self, name: str, value: Any) -> None:
        slot, turns = self.settings.slots.get(name), self.exchanges[-1].turns
        held = self.slots.get(name, slot and slot.initial_value)
        self.slots[name] = value
        if name == OFFER_SLOT and value is not None:
            offer = checked_slots(state.loads(value, "offer", OFFER_VERSION)["slots"])
            offer = {name: each for name, each in offer.items() if name in self.settings.frame_slots}
            self._change(create=(*self._bot().create, offer))
        elif slot and value != held:
            before_any_action = turns and isinstance(turns[-1], UserTurn)
            if not before_any_action:
                self._change(set={**self._bot().set, **checked_slots({name: value})})
            elif not slot.in_frame and not slot.mappings:  # filled by the bot's own code
                turns.insert(-1, BotTurn(set=checked_slots({name: value})))

    def _resume(self, event: Event) -> None:
        """Rasa sees a question and its answer as one turn from here on. A replay needs them all."""
        if event["event"] == "rewind":
            self.rewound += 1
            if self.rewound > 1 and len(self.exchanges) > 2:
                answer = self.exchanges.pop()
                self.exchanges[-1].turns += answer.turns
        elif event["event"] == "user":
            self.resuming = False
            if not self.rewound:  # the action failed, so this is the user's own next message
                self.take(event, "")

    def _undo_action(self) -> None:
        turns = self.exchanges[-1].turns
        if turns and isinstance(last := turns[-1], BotTurn):
            turns.pop()
            for name in last.set:
                self.slots[name] = self.exchanges[-1].slots_before.get(name)

    def _session_started(self, carried: list[tuple[str, Any]]) -> None:
        """Carrying slots over sets every past value again, and the last of each counts."""
        self.carried, last = None, dict(carried)
        if all(last.get(name) is None for name in (names.STATE_SLOT, *self.settings.frame_slots)):
            self._start_again()
        is_first = len(self.exchanges) == 1
        self._bot()
        for name, value in last.items():
            if name != OFFER_SLOT:
                self._slot(name, value)
        if is_first and last.get(names.STATE_SLOT) is not None:
            self._offer_saved_frames(last[names.STATE_SLOT])
            saved_at = max(at for at, (name, _) in enumerate(carried) if name == names.STATE_SLOT)
            for name, value in carried[saved_at:]:
                if name == OFFER_SLOT:
                    self._slot(name, value)

    def _offer_saved_frames(self, text: object) -> None:
        """Some trackers hold only their last session. The nearest thing to its earlier frames is offers."""
        slots = self.settings.frame_slots
        store = decode(state.loads(text), slots)
        carrying = [name for name, slot in slots.items() if slot.carry_over]
        for batch in ([idx for idx in range(len(store)) if idx not in store.listed], store.listed):
            offers = [{**dict.fromkeys(carrying), **store[idx]} for idx in batch if idx != store.current_idx]
            self.exchanges[-1].turns += [BotTurn(tuple(offers)), BotTurn()]

    def _start_again(self) -> None:
        self.slots = {}
        if len(self.exchanges) > 1:
            self.finished.append(self.turns())
        self.exchanges = [_Exchange({})]
