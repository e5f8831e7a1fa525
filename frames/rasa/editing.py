"""Carrying out an action's edits as it returns, so that the slots are right before Rasa predicts the next action.

The edits become ordinary slot events and a new state. Rasa's `/back` therefore undoes them like any others. A note
in the state says what was done, for `frames track` to replay.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.events import BotUttered, FollowupAction

from ..model import events as engine_events
from ..model.errors import InputError, ReadOnlyError
from ..model.frame import Frame
from ..model.settings import Settings
from ..model.store import FrameStore
from ..offer import FrameCreated
from .events import ChangeRefused, FrameRemoved, FramesShown, FrameSwitched, FrameUpdated, NothingFound
from .loading import engine_for, frame_values, load, logger, storable
from .names import SETTINGS_SLOT, STATUS_SLOT
from .saving import slot_events

NOTE = "edits"

_EDITS = (FrameUpdated, FrameSwitched, FrameRemoved)
_ALWAYS_ALLOWED = (FramesShown, ChangeRefused)
_RESETS = ("reset_slots", "restart")


def carried_out(
    returned: Iterable[Any], action: str, tracker: Mapping[str, Any], domain: Mapping[str, Any] | None
) -> list[Any]:
    """An action's events as Rasa can take them. `tracker` is the JSON that the action was called with."""
    events = list(returned)
    if all(type(event) is dict for event in events):
        return events
    _refuse_engine_events(events, action)
    settings_text = (tracker.get("slots") or {}).get(SETTINGS_SLOT)
    if not any(map(_is_edit, events)) and not (settings_text and engine_for(settings_text).settings.key):
        return events  # plain offers change no slot, so they can wait in theirs for the next message
    engine = engine_for(settings_text, domain)
    _require_permission(events, action, engine.settings)

    start = max((at + 1 for at, event in enumerate(events) if _kind(event) in _RESETS), default=0)
    before, own = list(events[:start]), events[start:]
    if start:
        initial = {name: slot.get("initial_value") for name, slot in (domain or {}).get("slots", {}).items()}
        tracker = {**tracker, "slots": {**initial, SETTINGS_SLOT: settings_text}, "events": []}
    loaded = load(engine, Tracker.from_dict(tracker))
    store, done = loaded.store, []
    for group in _in_order(own, engine.settings):
        if turn := _turn(group, store):
            store = engine.bot_step(store, **bot_step_arguments(turn)).store
            done.append(turn)

    others = [event for event in own if _role(event, engine.settings) is None]
    stated = [event["name"] for event in own if _role(event, engine.settings) == "set"]
    live = tracker["slots"]
    ours = slot_events(loaded, store, live, live.get(STATUS_SLOT), stated, {NOTE: done})
    return [
        *(event for event in before if isinstance(event, dict)),
        *ours,
        *others,
        *_after_refusal(own, action, tracker),
    ]


def _after_refusal(events: Sequence[Any], action: str, tracker: Mapping[str, Any]) -> list[dict[str, Any]]:
    """The reason is said. The rest of the rule would speak as if the change had been made, so it is skipped."""
    refusals = [event for event in events if isinstance(event, ChangeRefused)]
    said = [BotUttered(refusal.reason) for refusal in refusals if refusal.reason]
    is_validator = action.startswith(("validate_", "action_validate_slot_mappings"))
    if not refusals or is_validator or "followup" in map(_kind, events):
        return said
    return [*said, FollowupAction((tracker.get("active_loop") or {}).get("name") or "action_listen")]


def bot_step_arguments(turn: Mapping[str, Any]) -> dict[str, Any]:
    """One entry of the note, as `FrameTracker.bot_step` takes it."""
    kinds = {
        "update": engine_events.FrameUpdated,
        "switch": engine_events.FrameSwitched,
        "remove": engine_events.FrameRemoved,
    }
    return {**turn, "edits": [kinds[kind](*arguments) for kind, *arguments in turn.get("edits", ())]}


def _kind(event: Any) -> str | None:
    return event.get("event") if isinstance(event, dict) else None


def _is_edit(event: Any) -> bool:
    return isinstance(event, (*_EDITS, *_ALWAYS_ALLOWED)) or (
        isinstance(event, FrameCreated) and event.into is not None
    )


def _refuse_engine_events(events: Sequence[Any], action: str) -> None:
    """The SDK would drop them and carry on."""
    for event in events:
        if isinstance(event, engine_events.FrameEvent) and not isinstance(event, engine_events.FrameCreated):
            raise ReadOnlyError(
                f"The action '{action}' returned {event!r}, which is for policies. With it, actions can neither "
                "switch frames nor edit another frame. Return SlotSet to edit the active frame, or FrameCreated to add "
                "one. For more, set 'actions_may_edit: true' and use the events in frames.rasa."
            )


def _require_permission(events: Sequence[Any], action: str, settings: Settings) -> None:
    edit = next((event for event in events if _is_edit(event) and not isinstance(event, _ALWAYS_ALLOWED)), None)
    if edit is not None and not settings.actions_may_edit:
        raise ReadOnlyError(
            f"The action '{action}' returned {edit!r}, but actions may only edit the active frame and make offers. "
            "To allow more, add 'actions_may_edit: true' to the frame settings and train again."
        )
    if any(_kind(event) in ("rewind", "undo", "session_started") for event in events) and any(map(_is_edit, events)):
        raise InputError(f"The action '{action}' both edits frames and takes the conversation back. Use two actions.")


def _role(event: Any, settings: Settings) -> str | None:
    """What an event does to frames. Neighbours with the same role are carried out together."""
    if isinstance(event, FrameCreated):
        return f"into {event.into}" if event.into else "list"
    if isinstance(event, FramesShown):
        return "list"
    if isinstance(event, ChangeRefused):
        return "refuse"
    if _kind(event) == "slot" and event.get("name") in settings.frame_slots:
        return "set"
    return "edit" if isinstance(event, _EDITS) else None


def _in_order(events: Sequence[Any], settings: Settings) -> Iterator[list[Any]]:
    """The events in groups, as the action gave them. Its offers are one list, and come last."""
    ours = [event for event in events if _role(event, settings)]
    ours.sort(key=lambda event: _role(event, settings) == "list")
    return (list(group) for _, group in groupby(ours, lambda event: _role(event, settings)))


def _turn(group: list[Any], store: FrameStore) -> dict[str, Any]:
    """A group of events as JSON for `bot_step`."""
    first = group[0]
    if isinstance(first, ChangeRefused):
        return {"refuse": first.reason or "no reason given"}
    if isinstance(first, _EDITS):
        return {"edits": list(_edits(group, store))}
    if not isinstance(first, (FrameCreated, FramesShown)):
        return {"set": storable({event["name"]: event.get("value") for event in group}, logger)}
    into = first.into if isinstance(first, FrameCreated) else None
    made = [frame_values(event.slots, store, into) for event in group if isinstance(event, FrameCreated)]
    shown = next((event for event in reversed(group) if isinstance(event, FramesShown)), FramesShown())
    positions = list(store.positions([frame.id for frame in shown.frames]))
    parts = {"create": made, "into": into, "show": positions, "start": shown.start != 1 and shown.start}
    ends_list = isinstance(shown.frames, NothingFound) and not made
    return {name: part for name, part in parts.items() if part or (name == "show" and ends_list)}


def _edits(group: list[Any], store: FrameStore) -> Iterator[list[Any]]:
    """Removals come last, from the end, so that no position changes under another edit."""
    for event in group:
        if isinstance(event, FrameUpdated):
            yield ["update", _position(event.frame, store), dict(event.slots)]
        elif isinstance(event, FrameSwitched):
            yield ["switch", _position(event.frame, store)]
    removed = store.positions({event.frame.id for event in group if isinstance(event, FrameRemoved)})
    yield from (["remove", idx] for idx in sorted(removed, reverse=True))


def _position(frame: Frame, store: FrameStore) -> int:
    if (now := store.by_id(frame.id)) is None:
        raise InputError(f"The frame with the id {frame.id} is gone, so it cannot be edited. Do not remove it first.")
    return now.idx
