"""What the text ranker sees of a request: its words, and named numbers about it and about each answer.

Saved models name their cues and features: add new ones freely, but keep the name and the meaning of these.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from frames import FrameStore
from frames.toolkit import number

from ..features import Features, of_answer, of_request
from ..scene import Scene
from .overlap import Overlap
from .reading import Reading
from .tagger import values_in
from .tokens import tokens, tokens_of_value

_VERDICTS = ("matches", "near", "open", "conflicts")


class Case(NamedTuple):
    cues: list[str]
    """Words, pairs of words and other things that are either there or not."""
    shared: Features
    answers: list[Features]


def case_of(reading: Reading) -> Case:
    """Its answers are those of `reading.scene.answers`."""
    scene, overlap, wished = reading.scene, Overlap(reading), reading.as_wish.best
    frames = scene.frames
    compared = {idx: overlap.of_frame(frames[idx]) for idx in {*scene.candidates, frames.current_idx}}
    active = compared[frames.current_idx]
    best = {name: max(each[name] for each in compared.values()) for name in active}
    shared = of_request(scene) | _of_text(reading, overlap) | _of_habits(scene)
    shared |= {"wish_says_new": wished == len(frames), "wish_says_stay": wished == frames.current_idx}
    shared |= {f"best_{name}": value for name, value in best.items()}
    shared |= {f"active_{name}": value for name, value in active.items()}

    shared |= {f"active {name}": value for name, value in overlap.purposes(frames.current).items()}
    for purposes in reading.purposes:
        shared |= {f"said for: {name}": max(p, shared.get(f"said for: {name}", 0)) for name, p in purposes.items()}

    roles = defaultdict(dict, {idx: overlap.purposes(frames[idx]) for idx in scene.candidates})
    for role, positions in _roles(scene):
        for idx in positions:
            roles[idx][role] = 1
    answers = []
    for answer in scene.answers:
        own = compared.get(answer, {})
        behind = {f"{name}_below_best": best[name] - value for name, value in own.items()}
        answers.append({**of_answer(scene, answer), **own, **behind, **roles[answer], "wish_choice": answer == wished})
    return Case(list(dict.fromkeys(_cues(reading))), shared, answers)


def _cues(reading: Reading) -> Iterator[str]:
    """A value stands as its slot: "to Goa please" gives "to <city>" and "<city> please"."""
    words = [f"<{each.slot}>" if each.slot else each.token.shape for each in reading.tagged]
    yield from words
    yield from map(" ".join, pairwise(["^", *words, "^"]))
    yield from (f"{word[:5]}-" for word in words if len(word) > 5 and word.isalpha())
    active = reading.scene.frames.current
    fit = reading.scene.fits[active.idx]
    yield from (f"active has: {slot}" for slot in active.given)
    yield from (f"active {verdict}: {slot}" for verdict in _VERDICTS for slot in getattr(fit, verdict))
    for slot in fit.conflicts:
        yield from (f"replaces {slot}: {token.shape}" for token in tokens_of_value(slot, active.get(slot))[:1])
    yield from (f"reply ends: {token.shape}" for token in tokens(reading.scene.reply)[-10:])
    for back, turn in enumerate(reading.scene.request.history[:-4:-1], 1):
        yield from (f"{back} back: {intent}" for intent in intents_in(turn.intent))
    for slot, value, role, *_ in reading.before.entities if reading.before else ():
        yield f"{'asked' if value is None else 'told'} {role}: {slot}"


def intents_in(name: str | None) -> list[str]:
    """Rasa joins several with a plus."""
    return name.split("+") if name else []


def _of_text(reading: Reading, overlap: Overlap) -> Features:
    """An unheld token is one that no frame holds, which hints at a new wish."""
    unheld = [each for each in reading.tagged if each.token.text not in overlap.spellings]
    capitalised = [
        each
        for previous, each in pairwise(reading.tagged)
        if each.token.typed.istitle() and len(each.token.text) > 2 and previous.token.text not in ".!?"
    ]
    return {
        "tokens": len(reading.tagged),
        "found_values": len(values_in(reading.tagged)),
        "found_unheld": sum(bool(each.slot) for each in unheld),
        "likeliest_unheld": max((sum(each.chances.values()) for each in unheld), default=0),
        "numbers_unheld": sum(each.token.shape[0].isdigit() for each in unheld),
        "names_unheld": sum(each.token.text not in overlap.spellings for each in capitalised),
    }


def _of_habits(scene: Scene) -> Features:
    """How readily this conversation has moved between frames so far."""
    frames, visited = scene.frames, set(scene.frames.visited)
    offers = [idx for idx in scene.candidates if frames[idx].is_offer]
    passed = [idx for idx in offers if idx not in visited and idx not in frames.focus]
    return {
        "wishes": len(scene.candidates) - len(offers),
        "offers_visited": len(visited.intersection(offers)),
        "offers_passed_over": len(passed),
        "own_offers_passed_over": sum(frames[idx].offered_in == frames.current.id for idx in passed),
        "offers_waiting": len(set(frames.focus) - visited),
    }


def _roles(scene: Scene) -> Iterator[tuple[str, Sequence[int]]]:
    """What words may point at, each with its answers. From these it learns that "cheaper" means the least price."""
    frames, listed = scene.frames, scene.frames.listed
    active, offers = frames.current, [idx for idx in scene.candidates if frames[idx].is_offer]
    state = ("an offer" if active.is_offer else "a wish") + (
        ", after new offers" if frames.focus == listed != () else ""
    )
    yield f"stay in {state}", [active.idx]
    yield f"switch from {state}", [idx for idx in scene.candidates if idx != active.idx]
    yield f"new from {state}", [len(frames)]
    yield "in focus", frames.focus
    yield "active before", frames.visited[-2:-1]
    yield "never active", list(set(scene.candidates) - set(frames.visited))
    if len(offers) > 1:
        yield "oldest offer", offers[:1]
    if len(listed) > 1:
        yield from (("first", listed[:1]), ("second", listed[1:2]), ("last", listed[-1:]))
    yield from _extremes(frames, listed if len(listed) > 1 else [idx for idx in frames.used if idx in offers][-2:])
    for idx in scene.candidates:
        yield from ((f"has: {slot}", [idx]) for slot in frames[idx].given)
        yield from ((f"{how}: {slot}", [idx]) for how in _VERDICTS for slot in getattr(scene.fits[idx], how))


def _extremes(frames: FrameStore, pool: Sequence[int]) -> Iterator[tuple[str, Sequence[int]]]:
    amounts: dict[str, dict[int, float]] = defaultdict(dict)
    for idx in pool:
        for slot, value in frames[idx].given.items():
            if (amount := number(value)) is not None:
                amounts[slot][idx] = amount
    for slot, each in amounts.items():
        if (least := min(each.values())) < (most := max(each.values())):
            yield f"least: {slot}", [idx for idx in each if each[idx] == least]
            yield f"most: {slot}", [idx for idx in each if each[idx] == most]
