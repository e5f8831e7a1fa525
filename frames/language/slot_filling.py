"""Which slots a message fills, by the rules of Rasa's slot mappings."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..model.message import Entity, Message
from ..model.settings import NOT_ROLE, Settings, Slot, SlotMapping


class Context(NamedTuple):
    """What the bot was asking for when the message came."""

    requested_slot: str | None = None
    active_form: str | None = None
    interrupted: bool = False  # the form handed the last message to a rule, and has not asked again since
    answering: bool = False  # the message may answer "which one?"


class Filling(NamedTuple):
    slot: Slot
    value: Any
    source: int | None  # the entity's position in the message; None for from_text and from_intent
    group: str | None = None
    negated: bool = False


class SlotFiller:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._by_entity: dict[str | None, list[tuple[Slot, SlotMapping]]] = {}
        self._without_entity: list[Slot] = []
        for slot in settings.slots.values():
            for mapping in slot.mappings:
                if mapping.type == "from_entity":
                    self._by_entity.setdefault(mapping.entity, []).append((slot, mapping))
            if any(mapping.type != "from_entity" for mapping in slot.mappings):
                self._without_entity.append(slot)

    def fillings(self, message: Message, context: Context) -> list[Filling]:
        found = list(self._from_entities(message, context))
        for slot in self._without_entity:
            if filling := self._without_an_entity(slot, message, context):
                found = [other for other in found if other.slot is not slot or other.negated] + [filling]
        return found

    def _from_entities(self, message: Message, context: Context) -> Iterator[Filling]:
        for position, entity in enumerate(message.entities):
            filled = None
            for slot, mapping in self._by_entity.get(entity.entity, ()) if entity.value is not None else ():
                if (
                    slot is not filled
                    and _takes(slot, mapping, entity)
                    and self._applies(slot, mapping, message, context)
                ):
                    filled = slot
                    # A mapping that names the role or the group uses it up.
                    negated = entity.role == NOT_ROLE and mapping.role != NOT_ROLE
                    group = None if mapping.group else entity.group
                    yield Filling(slot, slot.main_name(entity.value), position, group, negated)

    def _without_an_entity(self, slot: Slot, message: Message, context: Context) -> Filling | None:
        """As in Rasa, the first of a slot's mappings to yield a value wins."""
        for mapping in slot.mappings:
            if not self._applies(slot, mapping, message, context):
                continue
            if mapping.type == "from_entity":
                if any(e.entity == mapping.entity and _takes(slot, mapping, e) for e in message.entities):
                    return None
            elif (value := message.text if mapping.type == "from_text" else mapping.value) is not None:
                return Filling(slot, slot.main_name(value), None)
        return None

    def _applies(self, slot: Slot, mapping: SlotMapping, message: Message, context: Context) -> bool:
        form = self._settings.forms.get(context.active_form) if context.active_form else None
        if mapping.intents:
            if message.intent not in mapping.intents:
                return False
        elif message.intent in mapping.not_intents or (
            form
            and message.intent in form.ignored_intents
            and (not mapping.conditions or any(loop == context.active_form for loop, _ in mapping.conditions))
        ):
            return False
        if mapping.type == "from_trigger_intent":
            return False  # Rasa fills these itself, as it activates the form
        if mapping.conditions and not any(
            loop == context.active_form and requested in (None, context.requested_slot)
            for loop, requested in mapping.conditions
        ):
            return False
        if form and mapping.entity and slot.name != context.requested_slot and slot.name in form.required_slots:
            return not any(  # an entity that several of a form's slots share fills only the requested one
                other is not slot
                and other.name in form.required_slots
                and (rival.role, rival.group, rival.intents) == (mapping.role, mapping.group, mapping.intents)
                for other, rival in self._by_entity[mapping.entity]
            )
        return True


def _takes(slot: Slot, mapping: SlotMapping, entity: Entity) -> bool:
    if mapping.any_role:
        return True
    if mapping.group != entity.group and (mapping.group or not slot.in_frame):
        return False
    return mapping.role == entity.role or (entity.role == NOT_ROLE and mapping.role is None)
