"""What trainable policies learn from: the requests in a conversation, each with its right answer.

The answer is found by trying answers until the step agrees with the turn's `expect`, so it holds for
every kind of intent. The replay then goes on from the expected store. A turn whose `expect` is missing,
or leaves the answer open, gives no example, and is carried out by the rules.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, product
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

from ...engine.attention import after_meaning
from ...engine.policy import FramePolicy, policy_error
from ...engine.request import Example, Prediction, Request
from ...engine.step import Step
from ...model.errors import FramesError, InputError
from ...model.events import FrameCreated, FrameReferenced, FrameRemoved, FrameSwitched, FrameUpdated, ReferencesCleared
from ...model.store import FrameStore
from ...tracker import FrameTracker
from .checking import differences
from .reading import Conversation, ConversationFile, UserTurn
from .repair import expected_homes, lacking
from .replay import observe, take_turn

Script = Sequence[tuple[int, ...]]
_MAX_TRIALS = 500
_POINTING, _HOLDING = ("current", "refs", "status"), ("meant", "collections")


@runtime_checkable
class Trainable(Protocol):
    """A policy that `frames train` can fit. Its constructor takes the saved file as `model`."""

    def fit(self, examples: Iterable[Example]) -> Any: ...

    def save(self, path: str | Path) -> None: ...


def fit(policy: Any, examples: Sequence[Example]) -> None:
    """Call a policy's `fit`, and name its class if that fails."""
    try:
        policy.fit(examples)
    except FramesError:
        raise
    except Exception as error:
        raise policy_error(policy, f"failed in fit: {type(error).__name__}: {error}") from error


def examples_of(source: ConversationFile) -> Iterator[Example]:
    """One example for each item of each user turn whose `expect` says which frame was meant."""
    rules = FrameTracker.from_domain(source.domain, "rules")
    teacher = _Teacher(rules)
    for conversation in source.conversations:
        yield from _replay(rules, teacher, conversation)


class _Teacher(FramePolicy):
    """Answers from a script, and notes what it was asked."""

    def __init__(self, rules: FrameTracker) -> None:
        self._tracker = FrameTracker(rules.settings, self)

    def run(self, store: FrameStore, turn: UserTurn, script: Script) -> tuple[Step, list[Example]]:
        self._script = list(script)
        self._examples: list[Example] = []
        return take_turn(self._tracker, store, turn), self._examples

    def predict(self, request: Request) -> Prediction:
        """One item may be looked for in a collection and then outside it, so an answer waits for its scope."""
        planned, count = self._script[0] if self._script else (), len(request.frames)
        answer = tuple(idx for idx in planned if idx == count or idx in request.scope)
        if answer or not planned or min(planned) > count:
            del self._script[:1]
        self._examples.append(Example(request, answer))
        return Prediction.among(answer, several=len(answer) > 1)


def _replay(rules: FrameTracker, teacher: _Teacher, conversation: Conversation) -> Iterator[Example]:
    store = rules.start()
    waiting: Request | None = None  # the request behind a question, which the user's answer labels
    for turn in conversation.turns:
        if not isinstance(turn, UserTurn):
            step = take_turn(rules, store, turn)
        elif turn.expect.get("status") == "ambiguous" or turn.expect.get("question"):
            unchanged, asked = teacher.run(store, turn, ())
            waiting = asked[0].request if len(asked) == 1 else waiting
            step = take_turn(rules, store, turn)
            step = step if step.question else Step(store.with_dialogue(history=unchanged.store.history))
        else:
            step, examples = _solved(teacher, store, turn) or (take_turn(rules, store, turn), [])
            yield from examples
            if waiting and step.resumed and turn.expect and len(step.decisions) == 1 and _agrees(step, turn.expect):
                yield Example(waiting, step.decisions[0].chosen, asked=True)
            waiting = None
        try:
            store = _as_expected(step.store, turn.expect)
        except FramesError as error:
            raise InputError(f"{turn.place}: 'expect' does not fit the domain. {error}") from error


def _solved(teacher: _Teacher, store: FrameStore, turn: UserTurn) -> tuple[Step, list[Example]] | None:
    """The step that comes closest to `expect`, unless different steps come equally close."""
    if not turn.expect.keys() & {*_POINTING, *_HOLDING, "frames"} or turn.expect.get("status") == "refused":
        return None
    unmatched = teacher.run(store, turn, ())
    if not unmatched[1]:
        return None
    if turn.expect.get("status") == "no_match" and len(unmatched[0].decisions) == 1:
        return unmatched
    trials = [teacher.run(store, turn, script) for script in _scripts(*unmatched, turn.expect)]
    agreeing = [trial for trial in trials if _agrees(trial[0], turn.expect)]
    distances = [_frames_amiss(step.store, turn.expect) for step, _ in agreeing]
    closest = [trial for trial, distance in zip(agreeing, distances) if distance == min(distances)]
    if not closest or any(observe(step) != observe(closest[0][0]) for step, _ in closest[1:]):
        return None
    return closest[0]


def _scripts(unmatched: Step, asked: Sequence[Example], expect: Mapping[str, Any]) -> Iterable[Script]:
    """The answers worth trying, one for each item. Of those with the same outcome, the first counts."""
    frames, action = asked[0].request.frames, asked[0].request.intent.on_frame_ref_identified
    refs, items = tuple(expect.get("refs", ())), len(unmatched.decisions)
    if action in ("switch", "populate", "update"):
        if len(refs) == items:
            return [[(idx,) for idx in refs]]
        if items == 1 and (refs or action != "populate" and "current" in expect):
            return [[refs or (expect["current"],)]]
    scope = sorted({idx for example in asked for idx in example.request.scope})
    singles = [idx for idx in reversed(frames.used) if idx in scope]
    if action not in ("remove", "update"):
        singles = [len(frames), *singles, *range(len(frames) + 1, len(frames) + items)]
    answers: list[tuple[int, ...]] = [(idx,) for idx in singles]
    if items > 1 and expect.get("status") == "no_match":
        answers.append(())
    if not asked[0].request.is_wish:  # several frames at once, as in "both"
        changed = tuple(frame.idx for frame in frames if dict(frame) not in expect.get("frames", [dict(frame)]))
        holding = tuple(idx for values in expect.get("meant", ()) for idx in scope if not lacking(frames[idx], values))
        answers += [group for group in dict.fromkeys([changed, holding, frames.listed, tuple(scope)]) if len(group) > 1]
    return islice(product(answers, repeat=items), _MAX_TRIALS)


def _agrees(step: Step, expect: Mapping[str, Any]) -> bool:
    """The values in `frames` are left out: where the NLU misheard one, the frame that was meant is still right."""
    names = _POINTING if "frames" in expect else _POINTING + _HOLDING
    as_many = len(expect.get("frames", step.store)) == len(step.store)
    return as_many and not differences(observe(step), {name: expect[name] for name in names if name in expect})


def _frames_amiss(store: FrameStore, expect: Mapping[str, Any]) -> int:
    pairs = zip(store, expect.get("frames", ()))
    return sum(frame.get(name) != wanted.get(name) for frame, wanted in pairs for name in {*frame, *wanted})


def _as_expected(store: FrameStore, expect: Mapping[str, Any]) -> FrameStore:
    wanted = expect.get("frames", ())
    while wanted and len(store) > len(wanted):
        surplus = next((f.idx for f in reversed(store.frames) if dict(f) not in wanted), len(store) - 1)
        store = store.apply(FrameRemoved(surplus))
    homes, named = expected_homes(expect, [frame.collection for frame in store]), set(expect.get("collections", ()))
    # A frame cannot change its collection, so it is made anew, with those after it.
    wrong = [f.idx for f, home in zip(store, homes) if f.collection != home and {f.collection, home} & named]
    store = store.apply(*map(FrameRemoved, reversed(range(min(wrong, default=len(store)), len(store)))))
    store = store.apply(*(FrameCreated({}, into=home) for home in homes[len(store) :]))
    for frame, values in zip(store, wanted):
        if changes := {name: values.get(name) for name in (*frame, *values) if frame.get(name) != values.get(name)}:
            store = store.apply(FrameUpdated(frame.idx, changes))
    if expect.get("current", store.current_idx) != store.current_idx:
        store = store.apply(FrameSwitched(expect["current"]))
        store = store.apply(*after_meaning(store, [store.current_idx]))
    refs = tuple(idx for idx in expect.get("refs", store.refs) if idx < len(store))
    if refs != store.refs:
        store = store.apply(ReferencesCleared(), *map(FrameReferenced, refs))
        store = store.apply(*after_meaning(store, refs))
    return store
