"""Deciding what each item of a message means: by the policy, by a button or an answer, or by asking."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..language.item import Item
from ..language.slot_filling import Context
from ..model.message import Message
from ..model.question import Pending, Question
from ..model.settings import FrameIntent, Settings
from ..model.store import FrameStore
from .asking import MAX_QUESTIONS, best_question
from .fit import compare
from .outcome import Outcome
from .policy import FramePolicy
from .request import Prediction, Request
from .scopes import scopes
from .step import Decision, Result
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
        self.intent, self.before = intent, store
        self.outcome = Outcome(settings, policy, store, intent)
        self.decisions: list[Decision] = []
        self.missed = False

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
        outcome = self.outcome
        for number, item in enumerate(items):
            if outcome.meant:
                item = item.but(taken=outcome.taken())
            frames, scope = outcome.store, None
            if number in settled:
                prediction = self._located(Prediction.among(settled[number], "answered earlier", True), item)
            elif number in known:
                prediction = self._located(known[number], item)
            else:
                prediction, scope = await self._predicted(item)
                if self.intent.on_frame_ref_identified == "update" and len(items) == 1:
                    prediction = settled_tie(frames, item, prediction, just_named)
            if len(prediction.probabilities) > 1 and asked < MAX_QUESTIONS and (question := self._question(prediction)):
                self.decisions.append(Decision(frames, item, prediction, (), f"ask about {question.slot}"))
                ids = sorted([id for option in question.frame_ids for id in option])
                belief = dict(zip(ids, map(prediction.probabilities.__getitem__, frames.positions(ids))))
                pending = Pending(question, self.message, *self.context[:2], number, belief, settled, asked + 1)
                return Result(self.before, [], "ambiguous", self.decisions, self.message, pending=pending)
            chosen = await self._act(item, prediction, scope)
            if number in known:
                settled[number] = tuple([frames[idx].id for idx in chosen if idx < len(frames)])
        stated = outcome.finish(self.decisions[-1].item, named_several=len(items) > 1)
        result = Result(outcome.store, outcome.events, "matched", self.decisions, self.message, stated=stated)
        result.status = "created" if outcome.created else "no_match" if self.missed else "matched"
        return result

    async def _predicted(self, item: Item) -> tuple[Prediction, Sequence[int]]:
        """The answer from the first scope in which the policy finds something, and that scope."""
        store, intent = self.outcome.store, self.intent
        prediction, request = None, None
        for frames, positions in scopes(self.settings, store, intent, item, self.message):
            if positions is not None:
                seen = item.but(taken=item.taken | set(range(len(frames))).difference(positions))
            request = Request(
                frames, intent, item if positions is None else seen, item.source or self.message, (), positions
            )
            prediction, barred = await self.policy.adecide(request), request.values.taken
            if intent.on_frame_ref_identified in ("remove", "update"):
                barred |= {len(frames)}
            if barred and not barred.isdisjoint(prediction.probabilities):
                free = {idx: p for idx, p in prediction.probabilities.items() if idx not in barred}
                prediction = Prediction(free, prediction.rule, prediction.several, prediction.fits)
            if prediction.probabilities:
                break
        if prediction is None or request is None:
            return Prediction({}, "there is no frame where the message looks"), ()
        return prediction, request.scope

    def _located(self, by_id: Prediction, item: Item) -> Prediction:
        store, within = self.outcome.store, self.intent.within
        frames = [store[idx] for idx in store.positions(list(by_id.probabilities))]
        shares = {f.idx: by_id.probabilities[f.id] for f in frames if within is None or f.collection == within}
        total = 1 if by_id.several else sum(shares.values())
        probabilities = {idx: share / total for idx, share in shares.items()}
        return Prediction(probabilities, by_id.rule, by_id.several, compare(store, item, approximate=True))

    def _question(self, prediction: Prediction) -> Question | None:
        chances, frames = prediction.probabilities, self.outcome.store.frames
        if self.intent.on_frame_ambiguous != "ask" or prediction.several:
            return None
        if max(chances.values()) >= self.settings.threshold or prediction.best == len(frames):
            return None
        # Frames that earlier items created are undone when the bot asks, so they cannot be options.
        settings, first_new = self.settings, self.before.next_id
        belief = {idx: p for idx, p in chances.items() if idx < len(frames) and frames[idx].id < first_new}
        return best_question(self.outcome.store, belief, settings.key, settings.label) if len(belief) > 1 else None

    async def _act(self, item: Item, prediction: Prediction, scope: Sequence[int] | None) -> tuple[int, ...]:
        """`scope` is where the policy looked. After a button or an answer there is none, and no fallback."""
        frames, intent, best = self.outcome.store, self.intent, prediction.best
        action, count = intent.on_frame_ref_identified, len(frames.frames)
        chosen = () if best is None else tuple(prediction.probabilities) if prediction.several else (best,)
        written, told = item, "" if chosen else "no match, so "
        if not chosen:
            if scope is not None and intent.states_wishes and action != "remove" and (item or not item.mentioned):
                chosen = (count,)
            else:
                self.missed = True
                if scope and intent.on_frame_match_failed == "most_recent" and action in ("switch", "populate"):
                    chosen, written = tuple(idx for idx in scope[::-1] if idx not in item.taken)[:1], Item()
        await self.outcome.take(chosen, written)
        names = ", ".join([f"frame {idx}" if idx < count else "a new frame" for idx in chosen])
        told += f"{action}: {names}" if chosen else "nothing changes"
        self.decisions.append(Decision(frames, item, prediction, chosen, told))
        return chosen
