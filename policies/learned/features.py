"""A row of numbers for each possible answer to a request.

No feature depends on what a slot or an intent is called, so a model carries over to another domain.
Saved models name their features: add new ones freely, but keep the name and the meaning of these.
"""

from __future__ import annotations

from functools import cache

from frames import FrameIntent, FrameStore, Item, Prediction, Request
from frames.toolkit import key, number, same, show

from .answers import NO_MATCH
from .scene import NEVER, Scene, differences, words

Features = dict[str, float]


def rows_for(scene: Scene) -> list[list[float]]:
    """One for each of `scene.answers`."""
    shared = list(of_request(scene).values())
    return [[*shared, *of_answer(scene, answer).values()] for answer in scene.answers]


@cache
def feature_names() -> list[str]:
    return [*of_request(_blank_scene()), *of_answer(_blank_scene(), 0)]


def _blank_scene() -> Scene:
    return Scene(Request(FrameStore(), FrameIntent(), Item()), Prediction({}))


def of_request(scene: Scene) -> Features:
    return _of_message(scene) | _of_history(scene) | _of_store(scene) | _of_active_frame(scene)


def _of_message(scene: Scene) -> Features:
    request, item = scene.request, scene.item
    action, kinds = request.intent.on_frame_ref_identified, {pointer.kind for pointer in item.pointers}
    spoken = [words(show(value)) for value in item.values()]
    return {
        "wish": request.is_wish,
        **{f"will_{each}": action == each for each in ("switch", "populate", "remove", "copy", "update")},
        "may_fail": request.intent.on_frame_match_failed == "stay",
        "values": len(item),
        "lasting_values": len(scene.lasting.intersection(item)),
        "numbers": sum(isinstance(key(value), int | float) for value in item.values()),
        "flags": sum(isinstance(value, bool) for value in item.values()),
        "value_words": max(map(len, spoken), default=0),
        "values_in_reply": sum(each <= words(scene.reply) for each in spoken),
        "values_unheard": sum(each.isdisjoint(words(request.text)) for each in spoken),
        "slots_without_value": sum(entity.value is None for entity in request.message.entities),
        **{f"points_{kind}": kind in kinds for kind in ("ordinal", "least", "most", "other", "all", "back")},
        "message_length": len(request.text),
        "message_asks": "?" in request.text,
    }


def _of_history(scene: Scene) -> Features:
    request, requested, replied = scene.request, scene.frames.requested_slot, scene.reply_values
    earlier = [turn for turn in request.history if turn.speaker == "user"]
    said = [(entity.entity, entity.value) for entity in request.message.entities]
    said_before = [(entity.entity, entity.value) for turn in earlier for entity in turn.entities]
    slots_before = dict(said_before)
    slots_last = {entity.entity for turn in earlier[-1:] for entity in turn.entities}
    return {
        "turns": len(request.history),
        "same_intent_as_last": bool(earlier) and earlier[-1].intent == request.message.intent,
        "values_said_before": sum(pair in said_before for pair in said),
        "slots_said_before": sum(name in slots_before for name, _ in said),
        "slots_said_last": sum(name in slots_last for name, _ in said),
        "answers_request": scene.item.answers_request,
        "bot_requested": requested is not None,
        "gives_requested": requested in scene.item,
        "requested_was_set": scene.frames.current.is_set(requested or ""),
        "reply_length": len(scene.reply),
        "reply_asks": "?" in scene.reply,
        "reply_slots": len(replied),
        "reply_open_slots": sum(value is None for value in replied.values()),
        "slots_in_reply": sum(name in replied for name, _ in said),
        "slots_left_open_in_reply": sum(replied.get(name, 0) is None for name, _ in said),
    }


def _of_store(scene: Scene) -> Features:
    frames, item = scene.frames, scene.item
    varieties = [len({key(frame.given.get(name)) for frame in frames} - {None}) for name in item]
    return {
        "frames": len(frames),
        "listed": len(frames.listed),
        "in_focus": len(frames.focus),
        "list_is_fresh": bool(frames.focus) and frames.focus == frames.listed,
        "slots_in_any_frame": sum(map(bool, varieties)),
        "variety": max(varieties, default=0),
        "best_fitting": len(scene.best),
        "most_held": scene.most_held,
        "rule_candidates": len(scene.ruled.probabilities),
        "rule_says_new": len(frames) in scene.ruled.probabilities,
    }


def _of_active_frame(scene: Scene) -> Features:
    item, active = scene.item, scene.frames.current
    given, fit = active.given, scene.fits[active.idx]
    matched = {name for each in scene.fits for name in each.matches}
    matched_earlier = {name for each in scene.fits[: active.idx] for name in each.matches}
    contested = {name for each in scene.fits for name in each.conflicts}
    return {
        "active_is_offer": active.is_offer,
        "active_offers": scene.offers[active.id],
        "active_size": len(given),
        "active_details": len(given.keys() - scene.lasting),
        "active_age": len(scene.frames) - 1 - active.idx,
        "active_matches": len(fit.matches),
        "active_near": len(fit.near),
        "active_open": len(fit.open),
        "active_conflicts": len(fit.conflicts),
        "active_lasting_conflicts": len(scene.lasting.intersection(fit.conflicts)),
        "active_number_conflicts": sum(isinstance(key(item[name]), int | float) for name in fit.conflicts),
        "active_kind_conflicts": sum(type(item[name]) is not type(given.get(name)) for name in fit.conflicts),
        "active_gap": scene.gaps[active.idx] - len(fit.open),
        "active_holds_elsewhere": sum(
            any(same(item[name], value) for value in given.values()) for name in fit.conflicts + fit.open
        ),
        "largest_conflicting_number": max((abs(number(item[name]) or 0) for name in fit.conflicts), default=-1),
        "largest_number_replaced": max((abs(number(given.get(name)) or 0) for name in fit.conflicts), default=-1),
        "inherited_matches": len(matched_earlier.intersection(fit.matches)),
        "conflicts_held_by_others": len(matched.intersection(fit.conflicts)),
        "open_held_by_others": len(matched.intersection(fit.open)),
        "open_contested": len(contested.intersection(fit.open)),
    }


def of_answer(scene: Scene, answer: int) -> Features:
    count, ruled = len(scene.frames), scene.ruled
    return {
        "is_new": answer == count,
        "is_no_match": answer == NO_MATCH,
        "rule_probability": (ruled.probabilities or {NO_MATCH: 1}).get(answer, 0),
        "rule_choice": answer == scene.rule_choice,
        **(_of_frame(scene, answer) if 0 <= answer < count else _of_no_frame()),
    }


def _of_frame(scene: Scene, idx: int) -> Features:
    frames, fit = scene.frames.frames, scene.fits[idx]
    frame, active = frames[idx], scene.frames.current
    return {
        "is_active": frame is active,
        "is_offer": frame.is_offer,
        "size": len(frame.given),
        "details": len(frame.given.keys() - scene.lasting),
        "matches": len(fit.matches),
        "near": len(fit.near),
        "open": len(fit.open),
        "conflicts": len(fit.conflicts),
        "named_slots_set": sum(frame.is_set(entity.entity) for entity in scene.request.message.entities),
        "held_below_best": scene.most_held - scene.held[idx],
        "gap": scene.gaps[idx],
        "gap_above_least": scene.gaps[idx] - scene.least_gap,
        "age": len(frames) - 1 - idx,
        **{name: ranks[idx] for name, ranks in scene.ranks.items()},
        "own_offers": scene.offers[frame.id],
        "offered_with": scene.offers[frame.offered_in] if frame.is_offer else 0,
        "offered_in_active": frame.offered_in == active.id,
        "offered_with_active": frame.is_offer and frame.offered_in == active.offered_in,
        "parent_of_active": frame.id == active.offered_in,
        "differs_from_active": differences(frame.given, active.given),
        "differs_from_following": scene.differs_from_following(frame),
        "differs_from_preceding": differences(frames[idx - 1].given, frame.given) if idx else NEVER,
        "pointed_at": scene.pointed.get(idx, 0),
        "pointed_at_in_list": scene.pointed_in_list.get(idx, 0),
        **{f"echo_in_{text}": echoes[idx] for text, (echoes, _) in scene.echoes.items()},
        **{f"echo_in_{text}_below_best": best - echoes[idx] for text, (echoes, best) in scene.echoes.items()},
    }


@cache
def _of_no_frame() -> Features:
    return dict.fromkeys(_of_frame(_blank_scene(), 0), -1)
