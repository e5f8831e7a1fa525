"""Which slots a message fills, by the rules of Rasa's slot mappings."""

from __future__ import annotations

from collections import Counter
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
    """Follows Rasa's `ActionExtractSlots`, quirks included. A differential test holds the two together."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._by_entity: dict[str | None, list[tuple[Slot, SlotMapping]]] = {}
        self._with_a_choice: list[Slot] = []
        for slot in settings.slots.values():
            for mapping in slot.mappings:
                if mapping.type == "from_entity":
                    self._by_entity.setdefault(mapping.entity, []).append((slot, mapping))
            if len(slot.mappings) > 1 or any(mapping.type != "from_entity" for mapping in slot.mappings):
                self._with_a_choice.append(slot)
        self._repeated = {name: repeated_mappings(settings, name) for name in settings.forms}

    def fillings(self, message: Message, context: Context) -> list[Filling]:
        """Every value in the message. Frame slots take more than in Rasa: values in groups, and negated ones."""
        found = list(self._from_entities(message, context))
        for slot in self._with_a_choice:
            if winner := self._first_to_give_a_value(slot, message, context):
                found = [other for other in found if other.slot is not slot or other.negated or other.source in winner]
                if None in winner:
                    found.append(Filling(slot, slot.main_name(winner[None]), None))
        return found

    def as_in_rasa(self, message: Message, context: Context) -> dict[str, Any]:
        """The slots that Rasa would set in a bot without frames, in the domain's order."""
        filled = {}
        for slot in self._settings.slots.values():
            for mapping in slot.mappings:
                if mapping.type != "from_entity":
                    values = [_constant(mapping, message)]
                else:
                    wanted = (mapping.entity, mapping.role, mapping.group)
                    values = [e.value for e in message.entities if (e.entity, e.role, e.group) == wanted]
                is_declared = mapping.type != "from_entity" or mapping.entity in self._settings.entities
                if values and is_declared and self._applies(slot, mapping, message, context):
                    filled[slot.name] = values if slot.is_list else values[-1]
                    if filled[slot.name] is not None:
                        break
        return filled

    def _from_entities(self, message: Message, context: Context) -> Iterator[Filling]:
        for position, entity in enumerate(message.entities):
            filled = None
            for slot, mapping in self._by_entity.get(entity.entity, ()) if entity.value is not None else ():
                if (
                    slot is not filled
                    and _takes(slot, mapping, entity)
                    and self._reads(slot, mapping, message, context)
                ):
                    filled = slot
                    # A mapping that names the role or the group uses it up.
                    group = None if mapping.group else entity.group
                    yield Filling(slot, slot.main_name(entity.value), position, group, _negates(mapping, entity))

    def _first_to_give_a_value(self, slot: Slot, message: Message, context: Context) -> dict[int | None, Any]:
        """The values of the slot's first mapping that has any, by their source."""
        for mapping in slot.mappings:
            values: dict[int | None, Any] = {
                position: entity.value
                for position, entity in enumerate(message.entities)
                if entity.entity == mapping.entity and entity.value is not None
                if _takes(slot, mapping, entity) and not _negates(mapping, entity)
            }
            if mapping.type != "from_entity" and (value := _constant(mapping, message)) is not None:
                values = {None: value}
            if values and self._reads(slot, mapping, message, context):
                return values
        return {}

    def _reads(self, slot: Slot, mapping: SlotMapping, message: Message, context: Context) -> bool:
        """A form that ignores "tell me about Lotus" gets no value from it, but the name must still pick a frame."""
        if context.active_form and slot.in_frame and mapping.entity:
            intent = self._settings.intent(message.intent)
            if context.answering or (intent.can_contain_frame_ref and not intent.states_wishes):
                return self._applies(slot, mapping, message, context, even_if_ignored=True)
        return self._applies(slot, mapping, message, context)

    def _applies(
        self, slot: Slot, mapping: SlotMapping, message: Message, context: Context, even_if_ignored: bool = False
    ) -> bool:
        active, is_requested = context.active_form, slot.name == context.requested_slot
        if message.intent not in mapping.intents if mapping.intents else message.intent in mapping.not_intents:
            return False
        is_for_this_form = not mapping.conditions or any(loop == active for loop, _ in mapping.conditions)
        if form := self._settings.forms.get(active or ""):
            if message.intent in form.ignored_intents and not (mapping.intents or even_if_ignored):
                return False
            # An entity that several of a form's slots take in the same way fills only the requested one.
            if not is_requested and slot.name in form.required_slots and mapping.written in self._repeated[str(active)]:
                return False
        if mapping.type == "from_trigger_intent":
            return active is not None and is_for_this_form
        if not mapping.conditions:
            return True
        return not (context.interrupted and is_requested) and any(
            loop == active and (loop is None or requested in (None, context.requested_slot))
            for loop, requested in mapping.conditions
        )


def repeated_mappings(settings: Settings, form: str) -> set[str]:
    """The entity mappings, as written, that stand more than once among a form's required slots."""
    slots = [settings.slots[name] for name in settings.forms[form].required_slots if name in settings.slots]
    times = Counter(mapping.written for slot in slots for mapping in slot.mappings if mapping.type == "from_entity")
    return {written for written, count in times.items() if count > 1}


def _constant(mapping: SlotMapping, message: Message) -> Any:
    return message.text if mapping.type == "from_text" else mapping.value


def _negates(mapping: SlotMapping, entity: Entity) -> bool:
    return entity.role == NOT_ROLE and mapping.role != NOT_ROLE


def _takes(slot: Slot, mapping: SlotMapping, entity: Entity) -> bool:
    if mapping.any_role:
        return True
    if mapping.group != entity.group and (mapping.group or not slot.in_frame):
        return False
    return mapping.role == entity.role or (entity.role == NOT_ROLE and mapping.role is None)
