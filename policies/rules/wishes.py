"""Which frame a wish goes to: the first of these rules that holds."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from frames import Fit, Prediction, Request
from frames.toolkit import carried_over, same

Rule = Callable[[Request, Sequence[Fit]], "int | None"]


def resolve_wish(request: Request) -> Prediction:
    fits = request.fits()
    if named := _named_offer(request, fits):
        return named
    for reason, rule in COPYING_RULES if request.intent.on_frame_ref_identified == "copy" else RULES:
        if (idx := rule(request, fits)) is not None:
            return Prediction({idx: 1.0}, reason, fits=fits)
    return Prediction({len(request.frames): 1.0}, "no frame fits the wish", fits=fits)


def _named_offer(request: Request, fits: Sequence[Fit]) -> Prediction | None:
    """ "Beech Lodge" picks that offer of the list, though the NLU saw a wish with no entity."""
    item = request.values
    if not (names := item._said.names) or item.answers_request:
        return None
    copies = request.intent.on_frame_ref_identified == "copy"  # a copy takes the values on top
    named = [idx for idx in _listed_by_name(request) if copies or not fits[idx].conflicts]
    free = [idx for idx in named if _is_free(request, fits, idx)]
    reason = "the name " + ", ".join(f'"{name.text}"' for name in names) + " of an offer in the list"
    several = item._said.select is not None and len(free) == len(names)
    return Prediction.among(free, reason, several, fits) if free else None


def _listed_by_name(request: Request) -> list[int]:
    frames = request.frames
    named = (idx for name in request.values._said.names for idx in sorted(frames.positions(name.frames)))
    return [idx for idx in dict.fromkeys(named) if idx in frames.listed]


def _is_free(request: Request, fits: Sequence[Fit], idx: int) -> bool:
    return not fits[idx].ruled_out and idx not in request.values.taken


def _active_if(request: Request, fits: Sequence[Fit], holds: bool) -> int | None:
    active = request.frames.current_idx
    return active if holds and _is_free(request, fits, active) else None


def active_holds_all(request: Request, fits: Sequence[Fit]) -> int | None:
    return _active_if(request, fits, fits[request.frames.current_idx].holds_all)


def answers_the_bot(request: Request, fits: Sequence[Fit]) -> int | None:
    return request.frames.current_idx if request.values.answers_request else None


def only_listed_offer(request: Request, fits: Sequence[Fit]) -> int | None:
    frames = request.frames
    offers = [i for i in frames.listed if fits[i].holds_all and frames[i].is_offer and _is_free(request, fits, i)]
    return offers[0] if len(offers) == 1 else None


def active_has_room(request: Request, fits: Sequence[Fit]) -> int | None:
    return _active_if(request, fits, not fits[request.frames.current_idx].conflicts)


def earlier_frame(request: Request, fits: Sequence[Fit]) -> int | None:
    frames, item = request.frames, request.values
    unsaid = carried_over(frames.current, frames, {*item, *item.excluded, *request.intent.forget})
    for idx in reversed(range(len(frames))):
        if fits[idx].holds_all and _is_free(request, fits, idx):
            frame = frames[idx]
            if all(same(frame[name], value) for name, value in unsaid.items()):
                return idx
    return None


def active_is_empty(request: Request, fits: Sequence[Fit]) -> int | None:
    return _active_if(request, fits, request.frames.current.is_empty)


def more_of_a_line(request: Request, fits: Sequence[Fit]) -> int | None:
    """ "Another latte" is like the last latte, and so is "another latte, but small"."""
    frames, item = request.frames, request.values
    if item._count[1] != "more" or not item:
        return None
    things = item.keys() & item._things or set(item)
    lines = [idx for idx in reversed(frames.used) if things <= set(fits[idx].matches) and _is_free(request, fits, idx)]
    return next((idx for idx in lines if fits[idx].holds_all), next(iter(lines), None))


def adds_to_active(request: Request, fits: Sequence[Fit]) -> int | None:
    frames, slots = request.frames, request.frames.slots
    if any(slots[name].starts_item for name in request.values if name in slots):
        return None
    said = (name for name, value in request.values.items() if not isinstance(value, list))
    restated = any(frames.current.is_set(name) for name in said if request.values._count != (name, "more"))
    return None if restated else frames.current_idx


RULES: tuple[tuple[str, Rule], ...] = (
    ("the active frame already holds all the values", active_holds_all),
    ("the value answers the slot that the bot asked for", answers_the_bot),
    ("one offer in the list holds all the values", only_listed_offer),
    ("the active frame has no conflicting value", active_has_room),
    ("an earlier frame holds all the values and agrees with the carry-over ones", earlier_frame),
)
COPYING_RULES: tuple[tuple[str, Rule], ...] = (
    ("the active frame is empty", active_is_empty),
    ("the value answers the slot that the bot asked for", answers_the_bot),
    ("the message asks for more of this line", more_of_a_line),
    ("the message repeats and contradicts none of the active frame's values", adds_to_active),
)
