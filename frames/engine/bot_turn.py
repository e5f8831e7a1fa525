"""One turn of the bot: it sets slots, makes offers, asks for a slot and says something."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from ..model.errors import InputError, ReadOnlyError, suggest
from ..model.events import FrameCreated, FrameEvent, FrameUpdated
from ..model.message import Turn, remembered
from ..model.settings import REF_SLOT, REQUESTED_SLOT, Settings
from ..model.store import FrameStore
from ..model.values import checked_slots
from .attention import after_showing
from .effects import carried_over
from .eviction import evictions
from .step import Step


def bot_turn(
    settings: Settings,
    before: FrameStore,
    values: Mapping[str, Any],
    offers: Iterable[Mapping[str, Any]],
    ask: str | None,
    say: str,
) -> Step:
    values, dialogue = checked_slots(values), dict[str, Any]()
    if REQUESTED_SLOT in values or ask is not None:
        requested = values.pop(REQUESTED_SLOT, None)
        ask = ask or requested
        form = next((name for name, form in settings.forms.items() if ask in form.required_slots), None)
        dialogue.update(requested_slot=ask, active_form=form)
    for name in values if ask is None else (*values, ask):
        _require_slot(settings, name)
    framed = {name: value for name, value in values.items() if name in before.slots}
    shared = {name: settings.slots[name].stored(value) for name, value in values.items() if name not in framed}
    dialogue["shared"] = {**before.dialogue.shared, **shared}
    if say:
        dialogue["history"] = remembered(before.history, Turn("bot", say))

    edits: list[FrameEvent] = [FrameUpdated(before.current_idx, framed)] if framed else []
    store = before.apply(*edits)
    inherited, active = carried_over(store.current, store), store.current.id
    made: list[FrameEvent] = [FrameCreated(inherited | checked_slots(offer), offered_in=active) for offer in offers]
    made += after_showing(range(len(store), len(store) + len(made)))
    store = store.apply(*made)
    dropped = evictions(store, before, settings.max_frames)
    after = store.apply(*dropped).with_dialogue(**dialogue)
    return Step(after, (*edits, *made, *dropped), note="The bot's turn: no frame is looked for.")


def _require_slot(settings: Settings, name: str) -> None:
    if name == REF_SLOT and name not in settings.slots:
        raise ReadOnlyError("The bot cannot set 'ref'. Only the user's messages refer to frames.")
    if name not in settings.slots:
        raise InputError(f"The domain has no slot '{name}'. {suggest(name, settings.slots)}")
