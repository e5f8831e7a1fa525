"""What follows from each item's prediction: act, confirm, ask or miss."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from attrs import evolve

from ..language.item import Item
from ..language.slot_filling import Context
from ..model.message import Message
from ..model.question import Pending, Question
from ..model.settings import FrameIntent, Settings
from ..model.store import FrameStore
from ..resolve.fit import compare
from ..resolve.prediction import Prediction
from ..resolve.scene import HARMFUL
from .asking import MAX_QUESTIONS, best_question, confirmation
from .edits import can_be_carried_out, intent_for
from .outcome import Outcome
from .policy import FramePolicy
from .request import Request
from .scopes import is_wish, out_of_bounds, scopes
from .step import Decision, Result, Status
from .ties import settled_tie

_NOWHERE = Prediction({}, "there is no frame where the message looks")


class Resolution:
    """If one item needs a question, none counts yet. If one of a message that edits is missed, none counts at all."""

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
        self.intent, self.before = intent, store
        self.outcome = Outcome(settings, policy, store)
        self.decisions: list[Decision] = []
        self.missed: list[Item] = []

    async def run(
        self,
        items: Sequence[Item],
        known: Mapping[int, Prediction],
        answered: Pending | None = None,
        just_named: Sequence[int] = (),
    ) -> Result:
        """`known` holds, for some items, what a button or an answer says, by frame id.

        `just_named` is what the message before this one referred to.
        """
        asked, settled = (answered.asked, dict(answered.settled)) if answered else (0, {})
        known = {**{n: Prediction.among(ids, "answered earlier", True) for n, ids in settled.items()}, **known}
        for number, item in enumerate(items):
            frames, intent, item = self._in_its_turn(item)
            if number in known:
                prediction, scope = _located(frames, intent, known[number], item), None
            else:
                prediction, scope = await self._predicted(frames, intent, item)
                prediction = settled_tie(frames, intent, item, prediction, just_named) if number == 0 else prediction
            if question := self._question(frames, intent, prediction):
                if asked < MAX_QUESTIONS and not self._has_failed():
                    self.decisions.append(Decision(frames, item, prediction, (), f"ask about {question.slot}"))
                    return self._asking(frames, question, prediction, number, settled, asked + 1)
                prediction = _unasked(intent, prediction)
            chosen = await self._act(frames, intent, item, prediction, scope)
            if number in known:
                settled[number] = tuple([frames[idx].id for idx in chosen if idx < len(frames)])
        return self._result(items)

    def _in_its_turn(self, item: Item) -> tuple[FrameStore, FrameIntent, Item]:
        """The frames that an item is decided on, its own intent, and the item with what earlier ones have taken.

        "Remove the first and the third" counts in the list as it was. A wish builds on the one before it.
        """
        intent, outcome = intent_for(self.intent, item), self.outcome
        wishes = is_wish(intent, item)
        frames = outcome.store if wishes else self.before
        if item._deed == "swap in" and not item.changes:  # a line is not swapped for its own offer
            item = item.but(taken=frozenset(frames.positions(outcome.swapped_out)))
        elif outcome.meant and not item._is_same and (wishes or intent.on_frame_ref_identified != "copy"):
            item = item.but(taken=frozenset(frames.positions(outcome.taken)))
        return frames, intent, item

    def _has_failed(self) -> bool:
        return bool(self.missed) and self.intent.on_frame_ref_identified in HARMFUL

    def _result(self, items: Sequence[Item]) -> Result:
        outcome = self.outcome
        failed = tuple([words for item in self.missed if not item._is_unasked and (words := item.wording._picking)])
        if self._has_failed():
            return Result(self.before, [], "no_match", self.decisions, self.message, failed=failed)
        stated = outcome.finish(self.intent, self.decisions[-1].item, named_several=len(items) > 1 and all(items))
        status: Status = "created" if outcome.created else "no_match" if self.missed else "matched"
        return Result(outcome.store, outcome.events, status, self.decisions, self.message, stated=stated, failed=failed)

    async def _predicted(self, frames: FrameStore, intent: FrameIntent, item: Item) -> tuple[Prediction, Sequence[int]]:
        """The answer from the first scope in which the policy finds something, and that scope."""
        found: tuple[Prediction, Sequence[int]] = _NOWHERE, ()
        for view, scope in scopes(self.settings, frames, intent, item):
            seen = item if scope is None else item.but(taken=item.taken | set(range(len(view))).difference(scope))
            request = Request(view, intent, seen, item.source or self.message, (), scope)
            prediction = await self.policy.adecide(request)
            barred = seen.taken | out_of_bounds(view, intent, item, prediction.probabilities)
            if barred and not barred.isdisjoint(prediction.probabilities):
                free = {idx: p for idx, p in prediction.probabilities.items() if idx not in barred}
                prediction = evolve(prediction, probabilities=free)
            found = prediction, request.scope
            if prediction.probabilities:
                break
        return found

    def _question(self, frames: FrameStore, intent: FrameIntent, prediction: Prediction) -> Question | None:
        """Which one, if several are likely. If only "none of these" competes with the best, a confirmation."""
        chances, settings = prediction.probabilities, self.settings
        if intent.on_frame_ambiguous != "ask" or not chances or max(chances.values()) >= settings.threshold:
            return None
        # Frames that earlier items created are undone when the bot asks, so they cannot be options.
        belief = {idx: p for idx, p in chances.items() if idx < len(frames) and frames[idx].id < self.before.next_id}
        if prediction.best not in belief:
            return None
        if prediction.several:
            return confirmation(settings, frames, list(belief))
        question = (
            best_question(frames, belief, settings.key, settings.label, settings.most_answers)
            if len(belief) > 1
            else None
        )
        is_doubted = sum(chances.values()) < settings.threshold
        return question or (confirmation(settings, frames, [prediction.best]) if is_doubted else None)

    def _asking(
        self,
        frames: FrameStore,
        question: Question,
        prediction: Prediction,
        number: int,
        settled: Mapping[int, tuple[int, ...]],
        asked: int,
    ) -> Result:
        ids = sorted([id for option in question.frame_ids for id in option])
        belief = dict(zip(ids, map(prediction.probabilities.__getitem__, frames.positions(ids))))
        context = self.context
        pending = Pending(
            question, self.message, context.requested_slot, context.active_form, number, belief, settled, asked
        )
        return Result(self.before, [], "ambiguous", self.decisions, self.message, pending=pending)

    async def _act(
        self, frames: FrameStore, intent: FrameIntent, item: Item, prediction: Prediction, scope: Sequence[int] | None
    ) -> tuple[int, ...]:
        """`scope` is where the policy looked. After a button or an answer there is none, and no fallback."""
        action, written, told = intent.on_frame_ref_identified, item, ""
        chosen = tuple(prediction.probabilities) if prediction.several or (best := prediction.best) is None else (best,)
        if not chosen or (action in HARMFUL and not can_be_carried_out(frames, chosen, item, action)):
            (chosen, written), told = self._without_a_match(len(frames), intent, item, scope), "no match, so "
        await self.outcome.take(frames, chosen, written, intent)
        names = ", ".join([f"frame {idx}" if idx < len(frames.frames) else "a new frame" for idx in chosen])
        told += f"{item._deed or action}: {names}" if chosen else "nothing changes"
        self.decisions.append(Decision(frames, item, prediction, chosen, told))
        return chosen

    def _without_a_match(
        self, new: int, intent: FrameIntent, item: Item, scope: Sequence[int] | None
    ) -> tuple[tuple[int, ...], Item]:
        """The frame that `on_frame_match_failed` falls back on, if any, and what is written to it."""
        if scope is not None and _may_create(intent, item):
            return (new,), item
        if item._deed == "swap out" and self.intent.into:  # with no such line, the other is only added
            return (), item
        self.missed.append(item)
        if scope and intent.on_frame_match_failed == "most_recent" and intent.on_frame_ref_identified not in HARMFUL:
            return tuple(idx for idx in scope[::-1] if idx not in item.taken)[:1], Item()
        return (), item


def _located(frames: FrameStore, intent: FrameIntent, by_id: Prediction, item: Item) -> Prediction:
    found = [frames[idx] for idx in frames.positions(list(by_id.probabilities))]
    shares = {f.idx: by_id.probabilities[f.id] for f in found if intent.within in (None, f.collection)}
    scale = 1 if by_id.several or not shares else sum(by_id.probabilities.values()) / sum(shares.values())
    probabilities = {idx: min(share * scale, 1.0) for idx, share in shares.items()}
    return Prediction(probabilities, by_id.rule, by_id.several, compare(frames, item._reference, approximate=True))


def _may_create(intent: FrameIntent, item: Item) -> bool:
    """A mention alone gives a new frame no value, and an order in doubt makes no line."""
    is_told = bool(item) or not item.mentioned
    is_doubted = bool(item._said.doubt and intent.into)
    return intent.states_wishes and intent.on_frame_ref_identified != "remove" and is_told and not is_doubted


def _unasked(intent: FrameIntent, prediction: Prediction) -> Prediction:
    """Where no more may be asked, a look takes the likeliest frame, and an edit gives up."""
    if intent.on_frame_ref_identified not in HARMFUL:
        return prediction
    return Prediction({}, f"{prediction.rule}, which is still unclear", fits=prediction.fits)
