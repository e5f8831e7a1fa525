"""Keeping frames to what the catalogue lists: each item's defaults, and the refusal of anything else."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from ..model import limits
from ..model.events import DefaultsChanged, FrameEvent
from ..model.frame import Frame
from ..model.settings import Catalogue, Settings
from ..model.store import FrameStore
from ..model.values import key, show
from .step import Refusal

_MOST_NAMED = 8


def changed_frames(before: FrameStore, after: FrameStore) -> Iterator[tuple[Frame | None, Frame]]:
    """Each frame that is new or has other values, with what it was."""
    for frame in after if after.frames is not before.frames else ():
        old = before.by_id(frame.id)
        if old is not frame and (old is None or old.given != frame.given):
            yield old, frame


def defaults_for(settings: Settings, frames: Iterable[Frame]) -> list[FrameEvent]:
    """An item's default for a slot is the first value that the catalogue lists."""
    if settings.catalogue is None:
        return []
    wanted = ((frame, defaults_of(settings, frame.given)) for frame in frames)
    return [DefaultsChanged(frame.idx, defaults) for frame, defaults in wanted if defaults != frame.defaults]


def with_defaults(settings: Settings, store: FrameStore) -> FrameStore:
    """Frames from before the bot had its catalogue get their defaults."""
    if settings.catalogue is None:
        return store
    return store.apply(*defaults_for(settings, (frame for frame in store if not frame.defaults)))


def defaults_of(settings: Settings, given: Mapping[str, Any]) -> dict[str, Any]:
    if (catalogue := settings.catalogue) is None:
        return {}
    allowed = catalogue.items.get(key(given.get(catalogue.by, settings.slots[catalogue.by].initial_value)), {})
    return {name: values[0] for name, values in allowed.items() if values and not settings.slots[name].is_list}


def refusal_of(settings: Settings, before: FrameStore, after: FrameStore) -> Refusal | None:
    """Why a message may not make these changes, if it may not."""
    for name in settings.collections if after.next_id > before.next_id else ():
        if len(after.collection(name)) > max(limits.COLLECTION_FRAMES, len(before.collection(name))):
            return Refusal(f"The {name} is full: it holds at most {limits.COLLECTION_FRAMES} items.")
    if catalogue := settings.catalogue:
        for old, frame in changed_frames(before, after):
            if refusal := _lacking(settings, catalogue, old, frame):
                return refusal
    return None


def _lacking(settings: Settings, catalogue: Catalogue, old: Frame | None, frame: Frame) -> Refusal | None:
    """Only what has changed is checked: an action may have made a frame that the catalogue lacks."""
    name = frame.peek(catalogue.by)
    is_new_item = old is None or key(old.peek(catalogue.by)) != key(name)
    if name is not None and key(name) not in catalogue.items:
        if not is_new_item:
            return None
        possible = _likeliest(name, list(catalogue.names.values()))
        text = f"There is no {show(name)}. There is {_choice(possible, len(catalogue.names))}."
        return Refusal(text, None, catalogue.by, name, possible)
    item = catalogue.names.get(key(name))
    for slot, anywhere in catalogue.choices.items():
        given = frame.given.get(slot)
        if given is None or (not is_new_item and old is not None and old.given.get(slot) == given):
            continue
        allowed = anywhere if item is None else {key(each): each for each in catalogue.items[key(name)].get(slot, ())}
        is_list = settings.slots[slot].is_list
        for value in given if is_list else [given]:
            if key(value) not in allowed:
                possible = _likeliest(value, list(allowed.values()))
                text = _why(item, slot, value, _choice(possible, len(allowed)), is_list)
                return Refusal(text, item, slot, value, possible)
    return None


def _why(item: Any, slot: str, value: Any, choice: str, is_list: bool) -> str:
    if item is None:
        return f"There is no {show(value)}." + f" There is {choice}." * bool(choice)
    subject = f"{'An' if show(item)[:1].lower() in tuple('aeiou') else 'A'} {show(item)}"
    if not choice:
        return f"{subject} has no choice of {slot.replace('_', ' ')}."
    if is_list:
        return f"{subject} can have {choice}, but not {show(value)}."
    return f"{subject} comes {choice}."


def _likeliest(said: Any, values: list[Any]) -> tuple[Any, ...]:
    """All of a few values, or the three of many that are most like what was said."""
    if len(values) <= _MOST_NAMED:
        return tuple(values)
    from rapidfuzz import fuzz, process

    found = process.extract(show(said)[:100].lower(), [str(v).lower() for v in values], scorer=fuzz.ratio, limit=3)
    return tuple(values[at] for _, _, at in found)


def _choice(named: Sequence[Any], total: int) -> str:
    """A part of the values must not pass for all of them."""
    shown = list(map(show, named))
    if total > len(shown):
        return f"{', '.join(shown)} and more"
    return " or ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))
