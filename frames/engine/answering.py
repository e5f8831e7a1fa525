"""Telling whether a message answers the open question, and which candidates it leaves."""

from __future__ import annotations

from typing import Any, NamedTuple

from ..message import Message
from ..question import Pending
from ..store import FrameStore
from ..values import key, near, same, show, words_of
from .fit import compare
from .item import Item
from .pointing import by_position, narrow
from .reading import Reading


class Answer(NamedTuple):
    candidates: list[int]
    how: str
    several: bool = False
    extra: dict[str, Any] = {}
    """Values said with the answer that none of its frames holds: "Palm Court, for two"."""


def read_answer(frames: FrameStore, pending: Pending, message: Message, reading: Reading) -> Answer | None:
    position = {frame.id: frame.idx for frame in frames}
    options = [[position[id] for id in ids if id in position] for ids in pending.question.frame_ids]
    candidates = sorted(idx for option in options for idx in option)
    if reading.frame_ids:
        clicked = [position.get(id) for ids in reading.frame_ids for id in ids]
        left = [idx for idx in candidates if idx in clicked]
        is_ours = message.intent == pending.message.intent and len(left) == len(clicked)
        return Answer(left, "a button", len(reading.frame_ids) > 1) if left and is_ours else None
    answers = [_narrowed(frames, pending, options, candidates, item) for item in reading.items]
    if all(answers):
        if len(answers) == 1:
            return answers[0]
        named = {idx: None for answer in answers if answer for idx in answer.candidates}
        return Answer(list(named), "several values", several=True)
    if reading.something_else and pending.question.has_something_else and not reading.items[0] and options[-1]:
        return Answer(options[-1], "something else")
    return _from_text(pending, options, message.text, reading.items[0].fillers)


def _narrowed(
    frames: FrameStore, pending: Pending, options: list[list[int]], candidates: list[int], item: Item
) -> Answer | None:
    left, extra = candidates, {}
    if item or item.excluded:
        fits = compare(frames, item, approximate=True)
        left = [idx for idx in left if not (fits[idx].ruled_out or fits[idx].conflicts)]
        left = [idx for idx in left if not _holds_unwanted(frames, idx, item)]
        most = max(
            ((len(fits[idx].matches) + len(fits[idx].near), len(fits[idx].matches)) for idx in left), default=(0, 0)
        )
        if item and not most[0]:
            return None
        left = [idx for idx in left if (len(fits[idx].matches) + len(fits[idx].near), len(fits[idx].matches)) == most]
        left = _exact_option(pending, options, item, left) or left
        extra = {name: value for name, value in item.items() if all(name in fits[idx].open for idx in left)}
    several = False
    if item.pointers and len(left) > 1:
        left, several = _pointed(frames, options, left, item)
    addresses_question = several or pending.question.slot in item
    if left and (len(left) < len(candidates) or addresses_question):
        return Answer(left, "a value" if item else "a pointer", several, extra)
    return None


def _holds_unwanted(frames: FrameStore, idx: int, item: Item) -> bool:
    """Here "without honey" picks among the candidates, and edits none of them."""
    lists = [(frames[idx][name] or (), values) for name, values in item.excluded.items() if frames.slots[name].is_list]
    return any(same(each, value) for held, values in lists for each in held for value in values)


def _exact_option(pending: Pending, options: list[list[int]], item: Item, left: list[int]) -> list[int]:
    """ "Oat milk" means that option, though "oat milk, honey" holds it too."""
    said = key(item.get(pending.question.slot))
    named = [idx for value, option in zip(pending.question.options, options) if key(value) == said for idx in option]
    return [idx for idx in left if idx in named]


def _pointed(frames: FrameStore, options: list[list[int]], left: list[int], item: Item) -> tuple[list[int], bool]:
    """Ordinals count in the options, and other pointers work as ever."""
    ordinals = [pointer for pointer in item.pointers if pointer.kind == "ordinal"]
    wanted = [pointer for pointer in ordinals if not pointer.negated]
    places = range(len(options))
    named = [at for pointer in wanted for at in by_position(places, pointer)] if wanted else places
    unwanted = {at for pointer in ordinals if pointer.negated for at in by_position(places, pointer)}
    if ordinals:
        left = [idx for at in dict.fromkeys(named) if at not in unwanted for idx in options[at] if idx in left]
    left, several = narrow(frames, left, [pointer for pointer in item.pointers if pointer.kind != "ordinal"])
    return left, several or (bool(wanted) and len(set(named)) > 1)


def _from_text(pending: Pending, options: list[list[int]], text: str, fillers: frozenset[str]) -> Answer | None:
    """An NLU often finds no entity in a bare "Palm Court" or "3", so try the whole text as the value."""
    bare = " ".join(word for word in text.strip(" .!?").split() if not fillers.issuperset(words_of(word)))
    for matches in (same, lambda said, value: near(said, value, fillers)):
        named = [
            idx
            for value, option in zip(pending.question.options, options)
            if any(said and matches(said, show(value)) for said in (text, bare.strip(",")))
            for idx in option
        ]
        if named:
            return Answer(sorted(named), "the text of an option")
    return None
