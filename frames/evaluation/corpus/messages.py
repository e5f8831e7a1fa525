"""A turn of the corpus holds several dialogue acts. These are the messages that a bot would get for it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

from attrs import frozen

from ...model.events import ListChanged
from ...model.message import Entity, Message, Turn
from ...model.settings import MENTION_ENTITY, Settings
from ...model.store import FrameStore
from ...quantities.comparing import same
from .dialogues import Act, Utterance
from .spelling import is_vague, tidy

INFORM, SWITCH, NEGATE, COMPARE, AFFIRM = "inform", "switch_frame", "negate", "request_compare", "affirm"
RESTATE = "restate"
"""No act of the corpus: it asks whether an inform that repeats a known value was labelled as a reference."""
_ALL = Entity(MENTION_ENTITY, "all of them")


class Mention(NamedTuple):
    """A reference that leaves the active frame as it is: from one slot of an act, or (None) from all of it."""

    slot: int | None
    message: Message
    store: FrameStore


@frozen
class Messages:
    settings: Settings
    conventions: bool
    from_text: bool = False

    def values(self, slots: Iterable[tuple[str, Any]]) -> dict[str, Any]:
        """The frame slots' values. Of two for one slot the last counts, as a turn makes at most one frame."""
        given = ((name, value) for name, value in slots if name in self.settings.slots and value is not None)
        return {name: tidy(name, value) if self.conventions else value for name, value in given}

    def moves(self, said: Utterance) -> list[Message]:
        """The messages that decide which frame is active after the turn: a switch, then any wishes."""
        messages = [
            self._message(intent, [slot for act in said.acts if act.name == intent for slot in act.slots], said.text)
            for intent in (SWITCH, INFORM)
            if any(act.name == intent for act in said.acts)
        ]
        return messages if self.conventions and messages and _has_value(messages[-1]) else messages[:1]

    def mentions(self, store: FrameStore, act: Act, text: str, stays: bool) -> list[Mention]:
        """`stays` is whether the turn keeps the active frame."""
        if not self.conventions:
            return [Mention(None, self._message(COMPARE, act.slots, text), store)] if act.name == COMPARE else []
        if act.name == NEGATE:
            refuses_all = not act.slots and len(store.focus) > 1
            message = Message(NEGATE, [_ALL], text) if refuses_all else self._message(NEGATE, act.slots, text)
            return [Mention(None, message, store)]
        if act.name == COMPARE:
            alone = (Mention(at, self._message(COMPARE, [slot], ""), store) for at, slot in enumerate(act.slots))
            whole = Mention(None, Message(COMPARE, [_ALL], text), store.apply(ListChanged(_compared(store))))
            return [*(mention for mention in alone if _has_value(mention.message)), whole]
        if act.name == INFORM and stays and all(value is not None for _, value in act.slots):
            held = store.current.given
            if any(name in held and same(held[name], value) for name, value in self.values(act.slots).items()):
                return [Mention(None, self._message(RESTATE, act.slots, text), store)]
        return []

    def remembered(self, said: Utterance, by_user: bool) -> Turn:
        """A turn as the history holds it.

        From raw text it keeps every act: the intent is like "affirm+request", and each entity has its act as its role.
        """
        speaker: Literal["user", "bot"] = "user" if by_user else "bot"
        if self.from_text:
            entities = tuple(
                entity._replace(role=act.name)
                for act in said.acts
                for entity in self._entities(act.slots, self.values(act.slots))
            )
            return Turn(speaker, said.text, "+".join(dict.fromkeys(act.name for act in said.acts)) or None, entities)
        if by_user and (moves := self.moves(said)):
            return Turn(speaker, said.text, moves[0].intent, moves[0].entities)
        slots = [slot for act in said.acts for slot in act.slots]
        entities = self._entities(slots, self.values(slots))
        return Turn(speaker, said.text, said.acts[0].name if said.acts else None, entities)

    def _message(self, intent: str, slots: Sequence[tuple[str, Any]], text: str) -> Message:
        values = self.values(slots)
        if self.conventions and intent not in (INFORM, RESTATE):  # "cheaper" is read from the text, as a pointer
            values = {name: value for name, value in values.items() if not is_vague(name, value)}
        return Message(intent, self._entities(slots, values), text)

    def _entities(self, slots: Sequence[tuple[str, Any]], values: dict[str, Any]) -> tuple[Entity, ...]:
        """A slot that is only named, as in "and the price?", becomes an entity whose value is None."""
        return tuple(Entity(name, values.get(name)) for name in dict(slots) if name in self.settings.slots)


def _compared(store: FrameStore) -> tuple[int, ...]:
    """What a comparison is about: the frames just talked of, else the list, else the last two offers."""
    offers = tuple(idx for idx in store.used if store[idx].is_offer)
    return next((some for some in (store.focus, store.listed, offers[-2:]) if len(some) > 1), store.used[-2:])


def _has_value(message: Message) -> bool:
    return any(entity.value is not None for entity in message.entities)
