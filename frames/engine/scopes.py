"""Where a message looks for its frame: in a collection, or outside them.

A policy is asked about one scope at a time, and sees the store with that scope's list, "it" and active frame.
So no policy has to know about collections.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from ..language.item import Item
from ..model.events import FocusChanged, FrameSwitched, FrameUpdated, ListChanged
from ..model.settings import FrameIntent, Settings
from ..model.store import FrameStore

Scope = tuple[FrameStore, tuple[int, ...] | None]
"""The store as the policy sees it, and the positions that the message may mean. `None` is all of them."""


def is_wish(intent: FrameIntent, item: Item) -> bool:
    return (intent.states_wishes or intent.policy_decides) and not item.mentioned


def scopes(settings: Settings, store: FrameStore, intent: FrameIntent, item: Item) -> Iterable[Scope]:
    """The places to look, in order. An empty collection is left out."""
    if settings.collections or settings.catalogue or intent.searches:
        return _scopes(settings, store, intent, item)
    return ((store, None),)


def _scopes(settings: Settings, store: FrameStore, intent: FrameIntent, item: Item) -> Iterator[Scope]:
    wish = is_wish(intent, item)
    if settings.catalogue and not wish:
        store = with_defaults_set(store)
    if wish and intent.searches:
        if (search := store.search_behind()) is not None:
            view = store.within(None).apply(FrameSwitched(search.idx), ListChanged(), FocusChanged())
            yield (view, tuple(frame.idx for frame in store.collection(None) if not frame.is_offer))
    elif not settings.collections:
        yield store, None
    else:
        for name in [home_of(store, intent, item)] if wish else _for_reference(store, intent, item):
            if members := {frame.idx for frame in store.collection(name)}:
                view = store.within(name)
                shown = {idx for idx in view.listed if not wish and not (intent.within or intent.into)}
                yield (view, tuple(sorted(members | shown)))


def home_of(store: FrameStore, intent: FrameIntent, item: Item) -> str | None:
    """The collection in which a wish finds or makes its frame. An answer goes to the frame that the bot asked about."""
    if item.answers_request and not (intent.into or intent.within or intent.searches):
        slot = store.slots.get(next(iter({**item, **(item.changes or {})}), ""))
        if slot and (holder := store.holder(slot.name)) is not None:
            return holder.collection
        return slot.collections[0] if slot and slot.collections else None
    return intent.into or intent.within


def out_of_bounds(store: FrameStore, intent: FrameIntent, item: Item, positions: Iterable[int]) -> set[int]:
    """Of these positions, those that the intent cannot act on: no new frame is removed, and no empty one is added."""
    action = intent.on_frame_ref_identified
    if action in ("remove", "update"):
        return {len(store)}
    adds = action == "copy" and intent.into and not is_wish(intent, item)
    return {idx for idx in positions if idx < len(store) and store[idx].is_empty} if adds else set()


def with_defaults_set(store: FrameStore) -> FrameStore:
    """To a reference, a latte that is medium by default is "the medium one", and not "the large one"."""
    return store.apply(*[FrameUpdated(f.idx, {n: f[n] for n in f.defaults if n in f}) for f in store if f.defaults])


def _for_reference(store: FrameStore, intent: FrameIntent, item: Item) -> Sequence[str | None]:
    """The intent's own collection, else those that the message names, else those that have its slots."""
    target = intent.into if intent.on_frame_ref_identified == "copy" else None
    said = [name for name in item._collections if name != target]
    if confined := intent.within or (None if target else intent.into):
        return [confined] if confined in said or not said else []
    return said or (not target and _with_its_slots(store, item)) or _on_screen_first(store, item, target)


def _with_its_slots(store: FrameStore, item: Item) -> Sequence[str]:
    """Only a passenger has a name."""
    homes = [store.slots[name].collections for name in item or item.changes or ()]
    return homes[0] if homes and all(homes) else ()


def _on_screen_first(store: FrameStore, item: Item, target: str | None) -> Sequence[str | None]:
    """The collection that was shown last, unless the message only says "it" of a frame outside."""
    shown = store[store.listed[0]].collection if store.listed else None
    if shown in (None, target):
        return [None]
    if not item and item._said.selects("ordinal"):
        return [shown]  # past the end of what is on screen, a number must not count in another list
    talked_about = store[store.focus[0]] if store.focus else store.current
    return [shown, None] if item or item.pointers or talked_about.collection else [None, shown]
