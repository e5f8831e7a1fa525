"""Carrying out one message whose intent can refer to frames, item by item."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from ..language.item import Item
from ..language.slot_filling import Context
from ..model.errors import InputError, brief
from ..model.events import FrameCreated, FrameEvent, FrameReferenced, FrameRemoved, FrameSwitched
from ..model.message import Message
from ..model.question import Pending, Question
from ..model.settings import FrameIntent, Settings
from ..model.store import FrameStore
from .asking import MAX_QUESTIONS, best_question
from .attention import after_meaning
from .counting import counted, lowered
from .effects import events_for
from .fit import compare
from .policy import FramePolicy, call, policy_error
from .request import Prediction, Request
from .scopes import is_wish, scopes
from .step import Decision, Status, Step
from .updates import settled_tie


class Resolution:
    """Each item is decided on the store that the earlier ones left. If one needs a question, none counts."""

    def __init__(
        self,
        settings: Settings,
        policy: FramePolicy,
        store: FrameStore,
        message: Message,
        intent: FrameIntent,
        context: Context,
    ) -> None:
        self.settings, self.policy, self.message, self.context = settings, policy, message, context
        self.intent = intent
        self.before = self.store = store
        self.events: list[FrameEvent] = []
        self.decisions: list[Decision] = []
        self.meant: list[int] = []  # frame ids, which stay valid while positions close up
        self.sources: list[int] = []  # the ids of the frames that were copied into a collection
        self.scope: Sequence[int] | None = None
        self.missed = self.created = self.ends_list = False

    async def run(
        self,
        items: Sequence[Item],
        known: Mapping[int, Prediction],
        asked: int = 0,
        settled: Mapping[int, tuple[int, ...]] | None = None,
        just_named: Sequence[int] = (),
    ) -> Step:
        """`known` holds, for some items, what a button or an answer says, by frame id.

        `just_named` is what the message before this one referred to.
        """
        settled = dict(settled or {})
        for number, item in enumerate(items):
            if self.meant:
                item = item.but(taken=frozenset(self._positions(self.meant + self.sources)))
            if number in settled:
                prediction = self._located(Prediction.among(settled[number], "answered earlier", True), item)
            elif number in known:
                prediction = self._located(known[number], item)
            else:
                prediction = await self._predicted(item)
                if self.intent.on_frame_ref_identified == "update" and len(items) == 1:
                    prediction = settled_tie(self.store, item, prediction, just_named)
            if asked < MAX_QUESTIONS and (question := self._question(prediction)):
                return self._ask(question, number, item, prediction, asked, settled)
            picked = await self._act(item, prediction, may_fall_back=number not in known)
            if number in known:
                settled[number] = picked
        return self._finish(named_several=len(items) > 1)

    def _positions(self, ids: Sequence[int]) -> tuple[int, ...]:
        return self.store.positions(dict.fromkeys(ids))

    async def _predicted(self, item: Item) -> Prediction:
        """The answer from the first scope in which the policy finds something."""
        prediction, message = None, item.source or self.message
        for frames, positions in scopes(self.settings, self.store, self.intent, item, self.message):
            others = frozenset(() if positions is None else set(range(len(frames))).difference(positions))
            seen = item.but(taken=item.taken | others) if others else item
            prediction = await self._ask_policy(Request(frames, self.intent, seen, message, (), positions))
            self.scope = positions
            if prediction.probabilities:
                break
        if prediction is None:
            self.scope = ()
        return prediction or Prediction({}, "there is no frame where the message looks")

    async def _ask_policy(self, request: Request) -> Prediction:
        prediction, taken = await self.policy.adecide(request), request.values.taken
        may_be_new = self.intent.on_frame_ref_identified not in ("remove", "update")
        barred = taken if may_be_new else taken | {len(self.store)}
        if barred.isdisjoint(prediction.probabilities):
            return prediction
        free = {idx: p for idx, p in prediction.probabilities.items() if idx not in barred}
        return Prediction(free, prediction.rule, prediction.several, prediction.fits)

    def _located(self, by_id: Prediction, item: Item) -> Prediction:
        shares = {idx: by_id.probabilities[self.store[idx].id] for idx in self._positions(list(by_id.probabilities))}
        total = 1 if by_id.several else sum(shares.values())
        probabilities = {idx: share / total for idx, share in shares.items()}
        return Prediction(probabilities, by_id.rule, by_id.several, compare(self.store, item, approximate=True))

    def _question(self, prediction: Prediction) -> Question | None:
        chances = prediction.probabilities
        if self.intent.on_frame_ambiguous != "ask" or prediction.several or len(chances) < 2:
            return None
        if max(chances.values()) >= self.settings.threshold or prediction.best == len(self.store):
            return None
        # Frames that earlier items created are undone when the bot asks, so they cannot be options.
        belief = {i: p for i, p in chances.items() if i < len(self.store) and self.store[i].id < self.before.next_id}
        return best_question(self.store, belief, self.settings.key) if len(belief) > 1 else None

    def _ask(
        self,
        question: Question,
        number: int,
        item: Item,
        prediction: Prediction,
        asked: int,
        settled: Mapping[int, tuple[int, ...]],
    ) -> Step:
        ids = sorted(id for option in question.frame_ids for id in option)
        belief = {id: prediction.probabilities[idx] for id, idx in zip(ids, self._positions(ids))}
        pending = Pending(question, self.message, *self.context[:2], number, belief, settled, asked + 1)
        decision = Decision(self.store, item, prediction, (), f"ask about {question.slot}")
        return Step(
            self.before.with_dialogue(pending=pending), (), "ambiguous", (*self.decisions, decision), self.message
        )

    async def _act(self, item: Item, prediction: Prediction, may_fall_back: bool) -> tuple[int, ...]:
        """Carry out the decision, and return the ids of the frames that it picked."""
        frames, best = self.store, prediction.best
        action: str = self.intent.on_frame_ref_identified
        chosen = () if best is None else tuple(prediction.probabilities) if prediction.several else (best,)
        written, outcome = item, ""
        may_create = self.intent.states_wishes and action != "remove" and (item or not item.mentioned)
        if not chosen and may_fall_back and may_create:
            chosen, outcome = (len(frames),), "no match, so "
        elif not chosen:
            self.missed, outcome = True, "no match, so "
            if (
                may_fall_back
                and self.intent.on_frame_match_failed == "most_recent"
                and action in ("switch", "populate")
            ):
                scope = range(len(frames)) if self.scope is None else self.scope
                chosen = tuple(idx for idx in scope[::-1] if idx not in item.taken)[:1]
                written = Item()
        if action in ("remove", "populate") and len(chosen) > 1 and max(chosen) < len(frames) and self._usual_effects():
            # One frame's removal or reference does not depend on another's, and applying them together is linear.
            order = sorted(chosen, reverse=True) if action == "remove" else chosen
            events = [event for idx in order for event in events_for(frames, idx, written, self.intent)]
            self._apply(self._with_counts(events, written))
            self.meant += [frames[idx].id for idx in chosen]
        else:
            for idx in chosen:
                for now in self._where_now(frames, idx):
                    await self._identified(now, written)
        names = ", ".join(f"frame {idx}" if idx < len(frames) else "a new frame" for idx in chosen)
        outcome += f"{action}: {names}" if chosen else "nothing changes"
        self.decisions.append(Decision(frames, item, prediction, chosen, outcome))
        return tuple([frames[idx].id for idx in chosen if idx < len(frames)])

    def _where_now(self, frames: FrameStore, idx: int) -> Sequence[int]:
        if self.store is frames:
            return [idx]
        return self._positions([frames[idx].id]) if idx < len(frames) else [len(self.store)]

    def _usual_effects(self) -> bool:
        return type(self.policy).on_frame_ref_identified is FramePolicy.on_frame_ref_identified

    def _apply(self, events: Sequence[FrameEvent]) -> None:
        self.store = self.store.apply(*events)
        self.events += events

    def _with_counts(self, events: Sequence[FrameEvent], item: Item) -> Sequence[FrameEvent]:
        """In a collection with a `count`, adding or removing an item may only change a line's count."""
        if not self.settings.collections:
            return events
        match events:
            case [FrameCreated() as added, FrameSwitched() | FrameReferenced() as then]:
                raised = counted(self.settings, self.store, added)
                return [raised, type(then)(raised.idx)] if raised else events
        said: Mapping[str, Any] = item.changes or {}
        return [
            (type(e) is FrameRemoved and said and lowered(self.settings, self.store, e.idx, said)) or e for e in events
        ]

    async def _identified(self, idx: int, item: Item) -> None:
        frames, hook = self.store, "on_frame_ref_identified"
        if self.intent.policy_decides and idx not in (frames.current_idx, len(frames)):
            item = item.but(mentioned=True)  # going to another frame is a reference, which overwrites nothing
        events = await call(self.policy, hook, frames, frames.current_idx, item, idx, self.intent)
        try:
            if not isinstance(events, (list, tuple)):
                raise InputError(f"it returned {brief(events)}, not a list of frame events")
            self._apply(self._with_counts(events, item))
        except InputError as error:
            raise policy_error(self.policy, f"failed in {hook}: {str(error).rstrip('.')}") from error
        if self.store.next_id > frames.next_id and any(isinstance(event, FrameCreated) for event in events):
            self.created = True
            self.ends_list |= self.intent.states_wishes and (is_wish(self.intent, item) or idx == len(frames))
            self.meant.append(self.store.next_id - 1)
        elif any(isinstance(event, FrameCreated) for event in events) and isinstance(
            self.events[-1], FrameSwitched | FrameReferenced
        ):
            self.meant.append(self.store[self.events[-1].idx].id)  # the line whose count was raised
        elif idx < len(frames):
            self.meant.append(frames[idx].id)
        if self.intent.into and idx < len(frames):
            self.sources.append(frames[idx].id)

    def _finish(self, named_several: bool) -> Step:
        meant = self._positions(self.meant)
        if self.meant:
            self._apply(after_meaning(self.store, meant, named_several=named_several, new_wish=self.ends_list))
        status: Status = "created" if self.created else "no_match" if self.missed else "matched"
        last = self.decisions[-1].item
        stated = None
        if meant[-1:] == (self.store.current_idx,):
            stated = last.but({**last, **(last.changes or {})}) if is_wish(self.intent, last) else last.changes
        return Step(self.store, tuple(self.events), status, tuple(self.decisions), self.message, stated=stated)
