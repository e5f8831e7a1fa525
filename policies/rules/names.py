"""A reference that names its frame: "Beech Lodge, please"."""

from __future__ import annotations

from frames import Prediction
from frames.toolkit import Named, link_between

from .choice import BY_PLACE, Choice
from .pointers import among_holders, in_the_list
from .tiers import without_parents, without_searches


def by_name(choice: Choice, named: Named, held: list[int]) -> Prediction:
    """`held` are the frames that hold the message's values."""
    reason = f"the name {choice.evidence.words_for(named.frames)}"
    groups = [without_parents(choice.frames, choice.eligible(group)) for group in named.groups]
    groups = [without_searches(choice.request, group) for group in groups]
    if not all(groups):
        return choice.miss(f"{reason} belongs to a frame that the message cannot mean")
    if choice.pointers and not named.is_firm and not held and set(choice.frames.listed).isdisjoint(named.frames):
        return in_the_list(choice)
    frames = list(dict.fromkeys(idx for group in groups for idx in group))
    if choice.request.values and choice.action != "copy":  # a copy takes the values on top
        fitting = [idx for idx in frames if idx in held] or [idx for idx in frames if not choice.fits[idx].conflicts]
        if not fitting:
            return _against_values(choice, frames, held, reason)
        frames = frames if named.several else fitting
    if found := _neighbour(choice, named, frames, reason) or _with_pointers(choice, named, frames, reason):
        return found
    if named.several:
        if all(len(group) == 1 for group in groups) or choice.action == "populate":
            return choice.all_of(frames, reason)
        return choice.miss(f"{reason}: several things are named, and one of the names fits several frames")
    if len(groups) > 1:
        return choice.unsure(frames, f"{reason}: the message names several", favourite=groups[-1][-1])
    topic = choice.topic
    if (
        topic is None
        and not named.is_firm
        and not held
        and len(choice.it) > 1
        and set(choice.frames.listed).isdisjoint(frames)
    ):
        return choice.unsure([*frames, *choice.eligible(choice.it)], f"{reason}, from before the list", choice.it[-1])
    if topic is not None and not choice.pointers and not choice.evidence.describing(frames):
        if topic in frames and not all(name.share == 1 for name in choice.evidence.names):
            return choice.one_of([topic], f"{reason}, which the frame under discussion bears")
        if topic not in frames and not named.is_firm:
            return choice.unsure([*frames, topic], f'{reason}, unless that is said about "it"', favourite=topic)
    return among_holders(choice, frames, reason)


def _against_values(choice: Choice, frames: list[int], held: list[int], reason: str) -> Prediction:
    if choice.action == "populate" and len(held) == len(frames) == 1:  # "compare Goa with Beech Lodge"
        return choice.all_of([*held, *frames], f"the values, and {reason}")
    reason += " and the values disagree"
    return choice.unsure([*held, *frames], reason, favourite=held[-1]) if held else choice.miss(reason)


def _neighbour(choice: Choice, named: Named, frames: list[int], reason: str) -> Prediction | None:
    """ "The one after Beech Lodge"."""
    wording, numbered = choice.wording, choice.frames.numbered
    at = named.first - 1 - wording.is_among(named.first - 1, "the")
    is_after = wording.kind_at(at) == "over" and wording.is_among(at - 1, "things")
    is_before = (
        at >= 0 and wording.terms[at].word.split()[-1:] != [wording.terms[at].word] and wording.is_among(at, "back")
    )
    if not (is_after or is_before) or len(frames) > 1 or frames[0] not in numbered:
        return None
    place = numbered.index(frames[0]) + (1 if is_after else -1)
    return choice.one_of(choice.eligible(numbered[max(place, 0) : place + 1]), f"the neighbour of {reason}")


def _with_pointers(choice: Choice, named: Named, frames: list[int], reason: str) -> Prediction | None:
    """ "Alder and the third" means both, and "the cheaper of Alder and Cedar" one. `None` leaves it to the names."""
    wording = choice.wording
    pointer = next((p for p in choice.pointers if p.kind not in ("all", "back") and not p.negated), None)
    if pointer is None:
        return None
    at, stop = wording.at(pointer.at), wording.at(pointer.at + len(pointer.text))
    comes_first, by_place = at < named.first, pointer.kind in BY_PLACE
    link = link_between(wording, stop, named.first) if comes_first else link_between(wording, named.stop, at)
    adds = link == "and" or (choice.action == "populate" and (link == "with" or (by_place and link == "or")))
    is_comparison = wording.kind_at(stop) == "than"  # "is Alder cheaper than Cedar?"
    if len(frames) > 1 and not (adds or is_comparison):
        return among_holders(choice, frames, reason)
    pointed = in_the_list(choice)
    others = [idx for idx in pointed.probabilities if idx not in frames]
    reason, choice.pointers = f'{reason} and "{pointer.text}"', []
    if link == "correction":
        return None if comes_first else pointed
    if others and adds:
        return choice.all_of([*others, *frames] if comes_first else [*frames, *others], reason)
    if others and by_place:
        return choice.unsure([*others, *frames], f"{reason} disagree", favourite=frames[-1])
    return None
