"""Which frames a reference means. Names or values choose the candidates, and pointers and descriptions narrow them."""

from __future__ import annotations

from collections.abc import Sequence

from attrs import evolve

from frames import Fit, Prediction, Request
from frames.toolkit import Evidence, Named, Weigh, link_between, named_in, offers_would_fill, same

from .choosing import Choice
from .tiers import by_values, without_parents


def resolve_reference(request: Request, prefer_list: bool = False, weigh: Weigh | None = None) -> Prediction:
    if request.values.ranges:
        request = _with_own_limits(request)
    item = request.values
    choice = Choice(request, Evidence(request), request.fits(approximate=bool(item.excluded)), weigh)
    held: list[int] = []
    reason = ""
    if item:
        held, reason, choice.fits = by_values(request, choice.fits)
    names = choice.evidence.names
    if held:  # only a sure name outweighs what the NLU found
        names = [name for name in names if name.is_name and name.is_firm or not set(held).isdisjoint(name.frames)]
    if names and (named := named_in(choice.evidence, names)):
        return _by_name(choice, named, held)
    if not item:
        return choice.without_values()
    if news := _news_about_it(choice, held):
        return news
    if not held:
        return _pointed_at_to_add_values(choice)
    if prefer_list and not any(pointer.kind == "back" for pointer in choice.pointers):
        listed = [idx for idx in held if idx in request.frames.listed]
        held, reason = (listed, f"{reason}, in the list") if listed else (held, reason)
    return choice.among_holders(held, reason)


def _with_own_limits(request: Request) -> Request:
    """After the user has wished for a trip under 900, "the one under 900" means that wish."""
    item, wishes = request.values, [frame for frame in request.frames if not frame.is_offer]
    own = {r.slot: r.value for r in item.ranges if r.slot and r.value and any(same(f[r.slot], r.value) for f in wishes)}
    ranges = tuple(each for each in item.ranges if each.slot not in own)
    return evolve(request, values=item.but({**item, **own}, ranges=ranges)) if own else request


def _by_name(choice: Choice, named: Named, held: list[int]) -> Prediction:
    request, fits, action = choice.request, choice.fits, choice.action
    reason = f"the name {choice.evidence.words_for(named.frames)}"
    groups = [without_parents(request.frames, choice.eligible(group)) for group in named.groups]
    if not all(groups):
        return choice.miss(f"{reason} belongs to no frame that the message can mean")
    frames = list(dict.fromkeys(idx for group in groups for idx in group))
    if request.values and action != "copy":
        fitting = [idx for idx in frames if idx in held] or [idx for idx in frames if not fits[idx].conflicts]
        if held and action == "populate" and not set(frames) & set(held) and not fitting:  # "Goa or Beech Lodge?"
            return (
                choice.all_of([*held, *frames], f"{reason}, and the values")
                if len(held) == 1
                else choice.unsure([*held, *frames], reason)
            )
        if not fitting:
            return (
                choice.unsure([*held, *frames], f"{reason} and the values disagree", held[-1])
                if held
                else choice.miss(f"{reason} and the values disagree")
            )
        frames = frames if named.several else fitting
    if pointed := _with_pointers(choice, named, frames, reason):
        return pointed
    if named.several:
        if all(len(group) == 1 for group in groups) or any(p.kind == "all" for p in choice.pointers):
            return choice.all_of(frames, reason)
        return choice.miss(f"{reason}: several things are named, and one of the names fits several frames")
    if len(groups) > 1:
        return choice.unsure(frames, f"{reason}: the message names several", favourite=groups[-1][-1])
    it = choice.it()
    if len(it) == 1 and choice.has_settled(it[0]):
        if (
            it[0] in frames
            and not choice.evidence.describing(frames)
            and not choice.pointers
            and len(frames) > 1
            and choice.evidence.names[0].share < 1
        ):
            return choice.all_of(it, f"{reason}, which the frame under discussion bears", several=False)
        if it[0] not in frames and not named.is_firm and not choice.evidence.describing(frames):
            return choice.unsure([*frames, *it], f'{reason} may be a name, or be said about "it"', favourite=it[0])
    return choice.among_holders(frames, reason, allow_ordinals=False)


def _with_pointers(choice: Choice, named: Named, frames: list[int], reason: str) -> Prediction | None:
    """ "Alder and the third" means both. "The cheaper of Alder and Cedar" means one."""
    pointers, wording = (
        [p for p in choice.pointers if p.kind not in ("all", "back") and not p.negated],
        choice.evidence.wording,
    )
    if not pointers:
        return None
    at = wording.at(pointers[0].at)
    stop = wording.at(pointers[0].at + len(pointers[0].text))
    if wording.kind_at(stop) == "than":  # "is Alder cheaper than Cedar?"
        choice.pointers = []
        return None
    link = link_between(wording, stop, named.first) if at < named.first else link_between(wording, named.stop, at)
    between = range(stop, named.first) if at < named.first else range(named.stop, at)
    compares = (
        choice.action == "populate" and len(between) < 5 and any(wording.is_among(n, "compared") for n in between)
    )
    by_place = any(pointer.kind in ("ordinal", "middle") for pointer in pointers)
    if (
        len(frames) > 1
        and not compares
        and (not named.several or not by_place and link != "and" or wording.terms[at].asks)
    ):
        return choice.among_holders(frames, reason)
    pointed = choice.pointed_in_list()
    others = [idx for idx in pointed.probabilities if idx not in frames]
    reason = f'{reason}, and "{pointers[0].text}"'
    choice.pointers = []
    if link == "correction":
        return pointed if at > named.first else None
    if others and (link == "and" or compares or by_place and choice.action == "populate"):
        return choice.all_of([*others, *frames] if at < named.first else [*frames, *others], reason)
    if others and by_place:
        return choice.unsure([*others, *frames], f"{reason} disagree", favourite=frames[-1])
    return None


def _news_about_it(choice: Choice, held: list[int]) -> Prediction | None:
    """In "book it for Friday", the value is news about "it", even if another frame is for Friday already."""
    frames, fits = choice.request.frames, choice.fits
    wording = choice.evidence.wording
    if choice.pointers or choice.action == "remove" or not (it := choice.eligible(choice.it())):
        return None
    says_it = wording.mentions_it
    follows_it = all(term.after_it for term in wording.terms if term.kind == "value") if says_it else False
    if not (says_it or choice.action != "populate"):
        return None
    if held and not (follows_it and len(it) == 1 and (it[0] in held or frames[it[0]].is_offer)):
        return None
    if not says_it and any(frame.is_set(name) for frame in frames for name in fits[it[0]].open if not frame.collection):
        return None  # "the Hilton", where other frames have other hotels
    if not says_it and not all(frames[idx].is_offer for idx in it) or wording.describing():
        return None
    if not (open_to_it := [idx for idx in it if _has_room(choice, idx, fits)]):
        return None
    return choice.about(open_to_it, "the values are news about what was last offered or talked about")


def _has_room(choice: Choice, idx: int, fits: Sequence[Fit]) -> bool:
    frames = choice.request.frames
    return not fits[idx].conflicts and not offers_would_fill(frames, frames[idx], fits[idx].open)


def _pointed_at_to_add_values(choice: Choice) -> Prediction:
    """In "the second one, for two" no frame holds the value: it is news about the frame pointed at."""
    evidence, frames = choice.evidence, choice.request.frames
    is_new = not any(frame.is_set(name) for name in choice.request.values for frame in frames)
    if choice.action != "remove" and (
        any(pointer.kind in ("ordinal", "middle") for pointer in choice.pointers)
        or is_new
        and (choice.pointers or evidence.has_words and evidence.wording.describing())
    ):
        pointed = choice.without_values()
        is_told = choice.pointers or evidence.matched
        if is_told and all(choice.action == "copy" or not choice.fits[i].conflicts for i in pointed.probabilities):
            return pointed
    return choice.miss("no frame holds the values")
