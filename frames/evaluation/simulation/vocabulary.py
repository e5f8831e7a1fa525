"""What can be said to one bot: its intents by what they do, its slots, and their values."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ...language.slot_filling import Context, SlotFiller
from ...model.message import Entity, Message
from ...model.settings import FrameIntent, Settings, Slot
from .sense import bound_of, orderings
from .values import distinct, known_values, listed_values, made_up_values
from .wording import Wording

_USUAL_PLAIN_INTENTS = ("inform", "correct", "amend")
_PROBE = "probe"

# For each slot that an intent can fill, the entity that does it, or None where the whole text is the value.
Ways = Mapping[str, Entity | None]


class Vocabulary:
    """`examples` is the bot's NLU data, `heard` the entities in it, and `given` values overrule those."""

    def __init__(
        self,
        settings: Settings,
        examples: Sequence[Message] = (),
        heard: Sequence[Entity] = (),
        given: Mapping[str, Sequence[Any]] | None = None,
    ) -> None:
        self.settings = settings
        self.wording = Wording(settings)
        self.slots = settings.frame_slots or settings.slots
        self.orderings = orderings(self.slots)
        ordinary = [name for name, slot in self.slots.items() if slot.identifies and not slot.collections]
        self._filler = SlotFiller(settings)
        intents = [i for i in settings.intents.values() if not self._filled(Message(i.name, text=_PROBE), Context())]
        self._ways = {intent.name: self._ways_to_fill(intent.name, Context()) for intent in intents}

        framed = [intent for intent in intents if intent.can_contain_frame_ref and settings.frame_slots]
        self.changing = [i for i in framed if i.on_frame_ref_identified == "update"]
        wishes = [i for i in framed if i.states_wishes and i.on_frame_ref_identified != "remove"]
        references = [i for i in framed if not i.states_wishes and i not in self.changing]
        self.wishing, self.referring = ([i for i in each if not (i.into or i.within)] for each in (wishes, references))
        self.searching = [i for i in self.wishing if i.searches]
        self.filling = [i for i in wishes if i not in self.wishing and not i.searches]
        self.collecting = [i for i in references if i.into and not i.within and i.on_frame_ref_identified == "copy"]
        self.inside = [i for i in references if i not in self.referring and i.on_frame_ref_identified != "copy"]
        self.plain = [intent for intent in intents if not intent.can_contain_frame_ref]
        self.correcting = self._correcting(examples)
        self.answering = {name: self._answers(name) for name in ordinary}

        stating = self.wishing + self.correcting
        sayable = [name for name in ordinary if any(name in self.ways(intent) for intent in stating)]
        self.wished, self.offered = self._divided(sayable, ordinary)

        said = {*self.wished, *self.offered, *(name for i in self.changing + self.filling for name in self.ways(i))}
        used = [slot for name, slot in self.slots.items() if name in said or self.answering.get(name)]
        given = {**listed_values(settings.catalogue), **(given or {})}
        found = {s.name: distinct(s, given[s.name]) if s.name in given else known_values(s, heard) for s in used}
        self.made_up = [name for name, values in found.items() if len(values) < 2 and name not in given]
        self.values = {
            name: distinct(self.slots[name], values + made_up_values(self.slots[name]) * (name in self.made_up))
            for name, values in found.items()
        }

    def ways(self, intent: FrameIntent) -> Ways:
        return self._ways.get(intent.name, {})

    def _filled(self, message: Message, context: Context) -> set[str]:
        return {filling.slot.name for filling in self._filler.fillings(message, context)} & self.slots.keys()

    def _ways_to_fill(self, intent: str | None, context: Context, slots: Iterable[Slot] = ()) -> Ways:
        """Only ways that fill the one slot alone, by the domain's mappings, so that the meaning is beyond doubt."""
        ways: dict[str, Entity | None] = {}
        for slot in slots or self.slots.values():
            for mapping in slot.mappings:
                entity = Entity(mapping.entity, _PROBE, mapping.role, mapping.group) if mapping.entity else None
                fillings = self._filler.fillings(Message(intent, [entity] if entity else [], _PROBE), context)
                if [(f.slot.name, f.value) for f in fillings if f.slot.name in self.slots] == [(slot.name, _PROBE)]:
                    ways.setdefault(slot.name, entity)
        return ways

    def _correcting(self, examples: Sequence[Message]) -> list[FrameIntent]:
        """Of the intents without frame settings, those that people give values with: not `greet`."""
        able = [intent for intent in self.plain if self.ways(intent)]
        seen = Counter(example.intent for example in examples if self._filled(example, Context()))
        most_seen = sorted((i for i in able if seen[i.name]), key=lambda intent: -seen[intent.name])[:1]
        likely = [i for i in able if i.name in _USUAL_PLAIN_INTENTS] or most_seen
        return likely or ([] if self.wishing else able[:1])

    def _answers(self, slot: str) -> list[tuple[FrameIntent, Entity | None]]:
        """The ways to answer when the bot asks for the slot, inside its form if it has one."""
        form = next((name for name, form in self.settings.forms.items() if slot in form.required_slots), None)
        usual = [i for i in self.wishing if i.on_frame_ref_identified != "populate" and not i.forget] + self.correcting
        return [
            (intent, entity)
            for intent in usual or [i for i in self.plain if i.name in _USUAL_PLAIN_INTENTS] or self.plain[:1]
            for entity in self._ways_to_fill(intent.name, Context(slot, form), [self.slots[slot]]).values()
        ]

    def _divided(self, sayable: list[str], ordinary: list[str]) -> tuple[list[str], list[str]]:
        """The slots that users state wishes in, and those that the bot's offers fill.

        What carries over or sets a bound is a wish, and what is compared or cannot be said is offered.
        A bot whose frames are its order has no offers.
        """
        actions = {intent.on_frame_ref_identified for intent in self.wishing + self.referring}
        carried = [name for name in sayable if self.slots[name].carry_over]
        if not (self.referring or self.collecting) or ("remove" in actions and "copy" in actions and not carried):
            return sayable, []
        wished = carried or [name for name in sayable if not (self.slots[name].least or self.slots[name].most)]
        wished = [name for name in sayable if name in wished or bound_of(name)[0]]
        return wished or sayable, [name for name in ordinary if name not in wished] or ordinary[1:]
