"""What a phrase can mean: a pointer such as `least price`, or a value such as `{amenities: pool}`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from frames import Example, InputError, Pointer, Prediction, Request
from frames.engine.request import scene_of
from frames.resolve.resolver import resolve
from frames.toolkit import as_list, brief, flow, same

FORMS = "least SLOT, most SLOT, ordinal NUMBER, last, other, back, all or {SLOT: VALUE}"
_NAMED = {
    "last": Pointer("ordinal", rank=-1),
    "other": Pointer("other"),
    "back": Pointer("back"),
    "all": Pointer("all"),
}
_LONGEST_VALUE = 80


class Holding(NamedTuple):
    """The frames that hold a value."""

    slot: str
    value: str | float


Meaning = Pointer | Holding


def written(meaning: Meaning) -> str | dict[str, Any]:
    """The meaning as the phrase file holds it."""
    if isinstance(meaning, Holding):
        return {meaning.slot: meaning.value}
    if meaning.slot:
        return f"{meaning.kind} {meaning.slot}"
    return next((name for name, named in _NAMED.items() if named == meaning), f"ordinal {meaning.rank}")


def name_of(meaning: Meaning) -> str:
    return name if isinstance(name := written(meaning), str) else flow(name)


def parse_meaning(given: Any) -> Meaning:
    match list(given.items()) if isinstance(given, Mapping) else str(given).split(maxsplit=1):
        case [(str(slot), str() | int() | float() as value)]:
            return Holding(slot, value)
        case [str(word)] if word in _NAMED:
            return _NAMED[word]
        case ["least" | "most" as end, str(slot)]:
            return Pointer(end, slot)
        case ["ordinal", str(rank)] if rank.isdecimal() and len(rank) < 6 and int(rank):
            return Pointer("ordinal", rank=int(rank))
    raise InputError(f"{brief(given)} is not a pointer or one slot's value. Write {FORMS}.")


def read_as(meaning: Meaning, request: Request) -> Prediction:
    """The frames that the message finds, if its words mean this."""
    if isinstance(meaning, Pointer):
        # The phrase's words are spent: "won't break the bank" must not also pick Bank House.
        item = request.values.but(pointers=(meaning,), wording=request.values.wording._replace(terms=()))
        return resolve(item._reference, scene_of(request))
    held = {idx: as_list(request.frames[idx].get(meaning.slot)) for idx in candidates(request)}
    return Prediction.among([idx for idx in held if any(same(meaning.value, each) for each in held[idx])])


def candidates(request: Request) -> list[int]:
    """The frames among which a phrase chooses."""
    return list(read_as(_NAMED["all"], request).probabilities)


def finds(meaning: Meaning, example: Example) -> bool:
    """Whether the meaning gives the example's answer. Of two frames at the lowest price, either is the cheapest."""
    reading = read_as(meaning, example.request)
    found, meant = set(reading.probabilities), set(example.answer)
    if example.asked:  # the bot was right to ask, so the words must leave a choice
        return meant < found and not reading.several
    is_tie = meaning.slot and len(meant) == 1 and meant < found and len(found) < len(candidates(example.request))
    return bool(is_tie) or (found == meant and (len(found) < 2 or reading.several))


def possible_pointers(*examples: Example) -> Iterator[Pointer]:
    for slot in dict.fromkeys(name for example in examples for frame in example.request.frames for name in frame):
        yield from (Pointer("least", slot), Pointer("most", slot))
    longest = max(len(example.request.frames) for example in examples)
    yield from (Pointer("ordinal", rank=rank) for rank in range(1, longest + 1))
    yield from _NAMED.values()


def possible_values(example: Example) -> Iterator[Holding]:
    """The short, plain values of the frame meant."""
    frames = example.request.frames
    if len(example.answer) == 1 and example.answer[0] < len(frames):
        for slot, held in frames[example.answer[0]].items():
            plain = (each for each in as_list(held) if isinstance(each, str | int | float))
            yield from (Holding(slot, each) for each in plain if len(str(each)) <= _LONGEST_VALUE)
