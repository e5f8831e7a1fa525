"""Carrying out one message whose intent can refer to frames, item by item."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..language.item import Item
from ..language.slot_filling import Context
from ..model.errors import InputError, brief
from ..model.events import FrameCreated, FrameEvent
from ..model.message import Message
from ..model.question import Pending, Question
from ..model.settings import FrameIntent, Settings
from ..model.store import FrameStore
from .asking import MAX_QUESTIONS, best_question
from .attention import after_meaning
from .effects import events_for, is_wish
from .fit import compare
from .policy import FramePolicy, call, policy_error
from .request import Prediction, Request
from .step import Decision, Status, Step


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
        self.missed = self.created = self.ends_list = False

    async def run(
        self,
        items: Sequence[Item],
        known: Mapping[int, Prediction],
        asked: int = 0,
        settled: Mapping[int, tuple[int, ...]] | None = None,
    ) -> Step:
        """`known` holds, for some items, what a button or an answer says, by frame id."""
        settled = dict(settled or {})
        for number, item in enumerate(items):
            if self.meant:
                item = item.but(taken=frozenset(self._positions(self.meant)))
            if number in settled:
                prediction = self._located(Prediction.among(settled[number], "answered earlier", True), item)
            elif number in known:
                prediction = self._located(known[number], item)
            else:
                prediction = await self._predicted(item)
            if asked < MAX_QUESTIONS and (question := self._question(prediction)):
                return self._ask(question, number, item, prediction, asked, settled)
            earlier = len(self.meant)
            await self._act(item, prediction, may_fall_back=number not in known)
            if number in known and self.intent.on_frame_ref_identified != "copy":
                settled[number] = tuple(self.meant[earlier:])
        return self._finish(named_several=len(items) > 1)

    def _positions(self, ids: Sequence[int]) -> tuple[int, ...]:
        return self.store.positions(dict.fromkeys(ids))

    async def _predicted(self, item: Item) -> Prediction:
        prediction = await self.policy.adecide(Request(self.store, self.intent, item, self.message))
        barred = item.taken | {len(self.store)} if self.intent.on_frame_ref_identified == "remove" else item.taken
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
        return best_question(self.store, belief) if len(belief) > 1 else None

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
        pending = Pending(question, self.message, *self.context, number, belief, settled, asked + 1)
        decision = Decision(self.store, item, prediction, (), f"ask about {question.slot}")
        return Step(
            self.before.with_dialogue(pending=pending), (), "ambiguous", (*self.decisions, decision), self.message
        )

    async def _act(self, item: Item, prediction: Prediction, may_fall_back: bool) -> None:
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
                chosen = tuple(idx for idx in range(len(frames))[::-1] if idx not in item.taken)[:1]
                written = Item()
        if action in ("remove", "populate") and len(chosen) > 1 and max(chosen) < len(frames) and self._usual_effects():
            # One frame's removal or reference does not depend on another's, and applying them together is linear.
            order = sorted(chosen, reverse=True) if action == "remove" else chosen
            self._apply([event for idx in order for event in events_for(frames, idx, written, self.intent)])
            self.meant += [frames[idx].id for idx in chosen]
        else:
            for idx in chosen:
                for now in self._where_now(frames, idx):
                    await self._identified(now, written)
        names = ", ".join(f"frame {idx}" if idx < len(frames) else "a new frame" for idx in chosen)
        outcome += f"{action}: {names}" if chosen else "nothing changes"
        self.decisions.append(Decision(frames, item, prediction, chosen, outcome))

    def _where_now(self, frames: FrameStore, idx: int) -> Sequence[int]:
        if self.store is frames:
            return [idx]
        return self._positions([frames[idx].id]) if idx < len(frames) else [len(self.store)]

    def _usual_effects(self) -> bool:
        return type(self.policy).on_frame_ref_identified is FramePolicy.on_frame_ref_identified

    def _apply(self, events: Sequence[FrameEvent]) -> None:
        self.store = self.store.apply(*events)
        self.events += events

    async def _identified(self, idx: int, item: Item) -> None:
        frames, hook = self.store, "on_frame_ref_identified"
        events = await call(self.policy, hook, frames, frames.current_idx, item, idx, self.intent)
        try:
            if not isinstance(events, (list, tuple)):
                raise InputError(f"it returned {brief(events)}, not a list of frame events")
            self._apply(events)
        except InputError as error:
            raise policy_error(self.policy, f"failed in {hook}: {str(error).rstrip('.')}") from error
        if self.store.next_id > frames.next_id and any(isinstance(event, FrameCreated) for event in events):
            self.created = True
            self.ends_list |= self.intent.states_wishes and (is_wish(self.intent, item) or idx == len(frames))
            self.meant.append(self.store.next_id - 1)
        elif idx < len(frames):
            self.meant.append(frames[idx].id)

    def _finish(self, named_several: bool) -> Step:
        meant = self._positions(self.meant)
        if self.meant:
            self._apply(after_meaning(self.store, meant, named_several=named_several, new_wish=self.ends_list))
        status: Status = "created" if self.created else "no_match" if self.missed else "matched"
        last = self.decisions[-1].item
        stated = last if is_wish(self.intent, last) and meant[-1:] == (self.store.current_idx,) else None
        return Step(self.store, tuple(self.events), status, tuple(self.decisions), self.message, stated=stated)
