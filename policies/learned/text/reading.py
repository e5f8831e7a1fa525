"""A request whose text has been read: the values found in it, and what the rules make of them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from attrs import evolve

from frames import FrameStore, Message, Request

from ..answers import RULES
from ..clear_picks import clear_pick
from ..scene import Scene
from .tagger import Tagger, values_in
from .tokens import Token, tokens_of_value


class Taggers(NamedTuple):
    slots: Tagger
    purposes: Tagger
    """Labels a value with its role or the intent that it was said under: one is wished for, another turned down."""


class Reading:
    """The NLU's intent may be wrong, so its name is dropped, and the rules are asked both ways."""

    def __init__(self, request: Request, taggers: Taggers) -> None:
        frames, given = request.frames, request.values
        self.before = request.history[-1] if request.history else None
        self.tagged = taggers.slots.tag(request.text, self.before)
        self.purposes = [each.chances for each in taggers.purposes.tag(request.text, self.before)]
        free = {name for name, slot in frames.slots.items() if slot.identifies} - {
            *given.excluded,
            *(given.changes or ()),
        }
        found = {slot: _value(frames, slot, run) for slot, run in values_in(self.tagged) if slot in free}
        item = given.but({**found, **given})

        unnamed = evolve(request, message=Message(None, request.message.entities, request.text))
        intent = evolve(request.intent, name=None, policy_decides=False)
        wish, reference = (evolve(intent, on_frame_match_failed=each) for each in ("create_new", "stay"))
        self.as_wish = RULES.predict(evolve(unnamed, intent=wish, values=item.but(mentioned=False)))
        referring = evolve(unnamed, intent=reference)
        self.as_reference = RULES.predict(referring)
        """From the NLU's values alone, so that a value found by mistake cannot spoil a clear pick."""
        self.clear_pick = clear_pick(referring, self.as_reference)
        with_found = evolve(referring, values=item)
        self.scene = Scene(with_found, self.as_reference if item == given else RULES.predict(with_found))


def _value(frames: FrameStore, slot: str, run: Sequence[Token]) -> Any:
    """As a frame spells it, if one holds it: "17" may be "day 17", and "porto" may be "Porto Alegre"."""
    said = {token.text for token in run}
    amounts = [token.amount for token in run if token.amount is not None]
    typed = frames.slots[slot].stored(amounts[0] if amounts else " ".join(token.text for token in run))
    if frames.slots[slot].is_list:
        return typed
    spelt = [(held, {token.text for token in tokens_of_value(slot, held)}) for held in reversed(frames.column(slot))]
    holding = [(held, words) for held, words in spelt if said <= words]
    return min(holding, key=lambda pair: len(pair[1]))[0] if holding else typed
