"""Checking that a policy keeps the contract. Whether it picks the right frames is the benchmark's business."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from frames import FramePolicy, FrameRemoved, FrameStore, FrameTracker, Item, Message, PolicyError, Request, Step
from frames.toolkit import brief, policy_error

_REFERS = {"on_frame_match_failed": "stay"}
_INTENTS: dict[str, dict[str, Any]] = {
    "wish": {},
    "consider": {"on_frame_ref_identified": "populate"},
    "another": {"on_frame_ref_identified": "copy"},
    "go_to": {"on_frame_match_failed": "most_recent"},
    "choose": {**_REFERS, "on_frame_ambiguous": "ask"},
    "compare": {"on_frame_match_failed": "most_recent", "on_frame_ref_identified": "populate"},
    "repeat": {**_REFERS, "on_frame_ref_identified": "copy"},
    "cancel": {**_REFERS, "on_frame_ref_identified": "remove"},
    "change": {**_REFERS, "on_frame_ref_identified": "update"},
    "add": {**_REFERS, "on_frame_ref_identified": "copy", "into": "cart"},
    "take_out": {**_REFERS, "on_frame_ref_identified": "remove", "within": "cart"},
}
_DOMAIN = {
    "frames": {"collections": {"cart": {"words": ["cart"]}}},
    "intents": [{name: {"can_contain_frame_ref": True, **settings}} for name, settings in _INTENTS.items()],
    "slots": {
        "city": {"frame_slot": {"carry_over": True}},
        "price": {"frame_slot": {"least": ["cheaper"]}},
        "dates": {"frame_slot": True},
        "pets": {"frame_slot": True, "initial_value": False},
        "extras": {"type": "list", "frame_slot": True},
        "customer": {"type": "text"},
    },
}
_SAID: tuple[tuple[str, Any], ...] = (
    ("that one", {}),
    ("Goa", {"city": "Goa"}),
    ("東京 for 0", {"city": "東京", "price": 0}),
    ("Bali at 1,200, with pets", {"city": "Bali", "price": "1,200", "pets": True}),
    ("Goa or Bali", {"city": ["Goa", "Bali"]}),
    ("with a spa", {"extras": "spa"}),
    ("that week", {"dates": {"from": "2030-08-13T00:00", "to": "2030-08-20T00:00"}}),
    ("not Goa", [{"entity": "city", "value": "Goa", "role": "not"}]),
    ("the second one", {}),
    ("the cheaper one", {}),
    ("both", {}),
)


def check_policy(policy: FramePolicy | type[FramePolicy]) -> None:
    """Try a policy on many kinds of intent, message and store. Raises `PolicyError` at the first breach.

    It must give valid answers, the same ones each time, and leave its arguments as they are. A
    reference must not overwrite a value, unless it is an `update` of that frame, and only
    an intent set to `remove` may remove a frame. The policy may be async.
    """
    if isinstance(policy, type) and issubclass(policy, FramePolicy):
        policy = policy()
    if not isinstance(policy, FramePolicy):
        raise PolicyError(f"{brief(policy)} is not a policy. Give a subclass of FramePolicy, or an instance of one.")
    tracker = FrameTracker.from_domain(_DOMAIN, policy)
    messages = [Message(intent, entities, text) for intent in _INTENTS for text, entities in _SAID]
    cases = [(store, message) for store in _stores(tracker) for message in messages]
    first = [_checked_step(tracker, *case, None) for case in cases]
    for case, earlier in zip(reversed(cases), reversed(first)):
        _checked_step(tracker, *case, earlier)


def _stores(tracker: FrameTracker) -> Iterator[FrameStore]:
    yield tracker.start()
    offers: Any = [{"price": 900, "extras": ["pool"]}, {"price": 700, "dates": "2030-08-15"}, {"city": "Bali"}]
    store = tracker.start(FrameStore([{"city": "Oslo"}, {"city": "Goa"}], current=1))
    store = tracker.bot_step(store, set={"customer": "Sam"}, create=offers, say="I have three trips.").store
    yield store
    yield tracker.bot_step(store.apply(FrameRemoved(0)), ask="city").store  # ids and positions now differ
    yield tracker.bot_step(
        store, create=[{"city": "Goa", "price": 900}, {"city": "Leh"}], into="cart", show="cart"
    ).store
    asking = FrameTracker(tracker.settings, "rules")
    yield asking.step(store, Message("choose", text="that one")).store  # with a question open, for `read_answer`


def _checked_step(tracker: FrameTracker, store: FrameStore, message: Message, earlier: Step | None) -> Step:
    try:
        step = tracker.step(store, message)
        for problem in _breaches(tracker, store, message, step, earlier):
            raise policy_error(tracker.policy, problem)
    except PolicyError as error:
        settings = _INTENTS[message.intent or ""] or "the defaults"
        raise PolicyError(f'{error}\n  message: "{message.text}"\n  intent: {settings}\n  store: {store!r}') from error
    return step


def _breaches(
    tracker: FrameTracker, before: FrameStore, message: Message, step: Step, earlier: Step | None
) -> Iterator[str]:
    intent = tracker.settings.intent((step.message or message).intent)  # after an answer, the question's intent
    if earlier and (earlier.store != step.store or _beliefs(earlier) != _beliefs(step)):
        yield "answered the same request in two ways. One instance serves every user: keep no state, and seed chance"
    values = Item({entity.entity: entity.value for entity in message.entities if entity.entity != "extras"})
    said = dict(values)
    tracker.policy.decide(Request(before, intent, values, message))
    if values != said:
        yield "changed the values that it was given. Work on a copy"
    updated = {idx for each in step.decisions for idx in each.chosen if intent.on_frame_ref_identified == "update"}
    for frame in before:
        after = step.store.by_id(frame.id)
        if after is None:
            if intent.on_frame_ref_identified != "remove":
                yield f"removed frame {frame.idx}, though the intent is not set to remove"
        elif not intent.states_wishes and frame.idx not in updated:
            for name in filter(frame.is_set, frame):
                if not _kept(frame[name], after[name]):
                    yield f"overwrote '{name}' in frame {frame.idx}. A reference may only fill empty slots"


def _kept(old: Any, new: Any) -> bool:
    return all(each in (new or ()) for each in old) if isinstance(old, list) else bool(old == new)


def _beliefs(step: Step) -> list[dict[int, float]]:
    return [{idx: round(p, 6) for idx, p in each.prediction.probabilities.items()} for each in step.decisions]
