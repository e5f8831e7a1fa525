"""Which frames a reference means. Names or values choose the candidates, and pointers and descriptions narrow them."""

from __future__ import annotations

from collections.abc import Sequence

from attrs import evolve

from frames import Fit, Prediction, Request
from frames.toolkit import Weigh, offers_would_fill, same

from .choice import BY_PLACE, Choice
from .descriptions import described
from .names import by_name
from .pointers import among_holders, in_the_list, without_false_ordinals
from .tiers import by_values, without_parents


def resolve_reference(request: Request, prefer_list: bool = False, weigh: Weigh | None = None) -> Prediction:
    if request.values.ranges:
        request = _with_own_limits(request)
    item, held, reason = request.values, list[int](), ""
    fits: Sequence[Fit] = request.fits(approximate=bool(item.excluded))
    if item:
        held, reason, fits = by_values(request, fits)
    choice = Choice(request, fits, weigh)
    if choice.pointers and (item.ranges or choice.evidence.said):
        without_false_ordinals(choice)
    if names := choice.evidence.names:
        if held:  # only a frame's own name, clearly said, outweighs what the NLU found
            new = [name for name in names if not same(name.text, item.get(name.slot))]
            sure = [name for name in new if not name.is_slight and choice.eligible(name.frames)]
            names = [name for name in sure if (name.is_name and name.is_firm) or not set(held).isdisjoint(name.frames)]
        if named := choice.evidence.named(names):
            return by_name(choice, named, held)
    if not item:
        return _without_values(choice)
    if not held:
        return _with_new_values(choice)
    if not choice.pointers and _is_news_about_it(choice, held):
        return choice.one_of(choice.it, "the values are said about what was last offered or talked about")
    if prefer_list and not any(pointer.kind == "back" for pointer in choice.pointers):
        listed = [idx for idx in held if idx in request.frames.listed]
        held, reason = (listed, f"{reason}, in the list") if listed else (held, reason)
    return among_holders(choice, held, reason)


def _with_own_limits(request: Request) -> Request:
    """After the user has wished for a trip under 900, "the one under 900" means that wish."""
    item = request.values
    given = {each.slot: each.value for each in item.ranges if each.slot and each.value}
    wishes = [frame for frame in request.frames if not frame.is_offer] if given else []
    own = {slot: value for slot, value in given.items() if any(same(frame[slot], value) for frame in wishes)}
    ranges = tuple([each for each in item.ranges if each.slot not in own])
    return evolve(request, values=item.but({**item, **own}, ranges=ranges)) if own else request


def _without_values(choice: Choice) -> Prediction:
    frames, evidence = choice.frames, choice.evidence
    if choice.pointers:
        return in_the_list(choice)
    excluded = choice.request.values.excluded
    if (
        choice.list_pointer
        or any(n.negated for n in evidence.names)
        or any(not frames.slots[n].is_list for n in excluded)
    ):
        return _of_the_rest(choice)
    if evidence.said and (found := described(choice)):
        return found
    if focus := frames.focus:
        return _about(choice, focus, "what was last offered or talked about")
    return choice.one_of([frames.current_idx], "the active frame, as nothing else was talked about")


def _about(choice: Choice, it: Sequence[int], reason: str) -> Prediction:
    """ "How much are they?" means all of them."""
    if len(it) > 1 and choice.action == "populate" and choice.wording.text:
        they = choice.wording.words.sets["they"]
        if any(term.word in they and term.asks for term in choice.wording.terms):
            return choice.all_of(it, reason)
    return choice.one_of(it, reason)


def _of_the_rest(choice: Choice) -> Prediction:
    """The message only rules frames out, or only names a list."""
    pool, reason = choice.pool()
    candidates, evidence, topic = choice.eligible(pool), choice.evidence, choice.topic
    if choice.action == "remove" and evidence.names:  # is "not Alder" the one to go, or the one to stay?
        return choice.unsure(candidates, "the message only says what it does not mean")
    left = without_parents(choice.frames, evidence.allowed(candidates))
    if topic is not None and topic in left and choice.wording.mentions_it and not evidence.describing(left):
        return choice.one_of([topic], "what was last talked about")
    return choice.best_described(left, f"{reason}, without what is ruled out")


def _is_news_about_it(choice: Choice, held: list[int]) -> bool:
    """In "book it for Friday", the value is news about "it", even if another frame is for Friday already."""
    values = [term for term in choice.wording.terms if term.kind == "value"]
    if not values or not values[0].after_it or choice.action == "remove" or (topic := choice.topic) is None:
        return False
    may_take = topic in held or (choice.frames[topic].is_offer and bool(choice.eligible([topic])))
    return may_take and _has_room(choice, topic) and not choice.wording.describing()


def _with_new_values(choice: Choice) -> Prediction:
    """No frame holds the values: in "the second one, for two" and "book it for Friday" they are news."""
    wording, frames, miss = choice.wording, choice.frames, choice.miss("no frame holds the values")
    if choice.action == "remove":
        return miss
    by_place = any(pointer.kind in BY_PLACE for pointer in choice.pointers)
    # "The Hilton" and "the one for Friday" look for a frame that has the value.
    seeks = any(t.kind == "value" and wording.is_among(at - 1, "the") for at, t in enumerate(wording.terms[:4]))
    if seeks and not by_place and not wording.mentions_it:
        return miss
    if any(pointer.kind == "back" for pointer in choice.pointers) and not by_place:
        return miss
    found = in_the_list(choice) if choice.pointers else described(choice) if choice.evidence.said else None
    if found is not None and (choice.pointers or choice.evidence.matched):
        may_change = by_place and choice.action == "copy"
        has_room = may_change or all(_has_room(choice, idx) for idx in found.probabilities)
        # In "the cheapest in Goa" the value restricts the choice, so it is no news.
        restricts = not by_place and _follows_link(choice)
        return found if has_room and not restricts else miss
    it = choice.eligible(choice.it)
    takes_offer = choice.action != "populate" and all(frames[idx].is_offer for idx in it)
    it = [idx for idx in it if _has_room(choice, idx)]
    is_sought = not wording.describing().isdisjoint(term.clause for term in wording.terms if term.kind == "value")
    if it and (wording.mentions_it or takes_offer) and not is_sought:
        return _about(choice, it, "the values are news about what was last offered or talked about")
    return miss


def _follows_link(choice: Choice) -> bool:
    wording = choice.wording
    at = next((at for at, term in enumerate(wording.terms) if term.kind == "value"), 0)
    return wording.is_among(at - 1 - wording.is_among(at - 1, "the", "indefinite"), "links") and not wording.mentions_it


def _has_room(choice: Choice, idx: int) -> bool:
    fit = choice.fits[idx]
    return not fit.conflicts and not offers_would_fill(choice.frames, choice.frames[idx], fit.open)
