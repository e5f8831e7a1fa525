"""What an experiment keeps of checked conversations: their metrics, their curve and their transcripts."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from attrs import evolve

from ...domain.embedded import embedded_settings
from ...domain.files import parse_yaml
from ...engine.step import Step
from ...model.settings import Settings
from ...model.store import FrameStore
from ...registry import load_policy
from ...tracker import FrameTracker
from ..conversations import checking
from ..conversations.reading import Conversation, UserTurn
from ..conversations.replay import observe, take_turn
from .database import Point, SavedTurn, Transcript

THRESHOLDS = tuple(tenths / 10 for tenths in range(11))


class Scorecard:
    """Adds up the conversations of one run."""

    def __init__(self) -> None:
        self.transcripts: list[Transcript] = []
        self._turns: list[bool] = []
        self._steps: list[bool] = []
        self._guesses: list[tuple[float, bool]] = []  # the policy's confidence, and whether its best guess passes

    def add(self, tracker: FrameTracker, domain: str, result: checking.ConversationResult) -> None:
        """`result` is what `tracker` made of a conversation, and `domain` its `domain_snapshot`."""
        self.transcripts.append(Transcript(result.conversation, domain, [_kept(turn) for turn in result.turns]))
        before, on_track = tracker.start(), True
        for turn in result.turns:
            if turn.checked:
                self._turns.append(turn.passed)
                if on_track and isinstance(turn.turn, UserTurn):
                    guess_passes = _passes_unasked(tracker, before, turn.turn) if turn.step.question else turn.passed
                    self._steps.append(turn.passed)
                    self._guesses.append((_confidence(turn.step), guess_passes))
                on_track = turn.passed
            before = turn.step.store

    def metrics(self) -> dict[str, float]:
        """A mistake fails every turn that still shows it. Step accuracy leaves out the turns after a failed one."""
        conversations = [not each.failed_turns for each in self.transcripts]
        shares = {"conversation accuracy": conversations, "turn accuracy": self._turns, "step accuracy": self._steps}
        return {
            **{name: sum(passes) / len(passes) for name, passes in shares.items() if passes},
            "repair cost": sum(each.repair_cost for each in self.transcripts),
            "conversations": len(conversations),
            "checked turns": len(self._turns),
        }

    def curve(self) -> list[Point]:
        """If the bot asked whenever the policy is less sure than a threshold, and took its best guess otherwise."""
        count = len(self._guesses)
        return [
            Point(
                threshold,
                sum(confidence < threshold for confidence, _ in self._guesses) / count,
                sum(confidence >= threshold and not right for confidence, right in self._guesses) / count,
            )
            for threshold in (THRESHOLDS if count else ())
        ]


def score(cases: Iterable[tuple[FrameTracker, str, Conversation]]) -> Scorecard:
    """Each conversation comes with its tracker and its `domain_snapshot`."""
    card = Scorecard()
    for tracker, domain, conversation in cases:
        card.add(tracker, domain, checking.check_conversation(tracker, conversation))
    return card


def score_again(saved: Sequence[Transcript], policy: str) -> Scorecard:
    """Saved conversations under another policy, each in the domain that was saved with it."""
    loaded, domains = load_policy(policy), {each.domain for each in saved}
    trackers = {text: FrameTracker(_saved_settings(text), loaded) for text in domains}
    return score((trackers[each.domain], each.domain, each.conversation) for each in saved)


def _saved_settings(snapshot: str) -> Settings:
    return embedded_settings(parse_yaml(snapshot, "the saved domain"), "the saved domain")


def _kept(turn: checking.TurnResult) -> SavedTurn:
    """The repair steps stand for the differences that they mend."""
    repairs = [str(turn.repair)] if turn.repair_cost else []
    others = [str(d) for d in turn.differences if not repairs or d.key not in ("frames", "current")]
    homes = [frame.collection for frame in turn.step.store]
    extra = {"homes": any(homes) and homes, "refusal": turn.step.refusal and turn.step.refusal.text}
    observed = {**turn.observed, **{name: part for name, part in extra.items() if part}}
    return SavedTurn(observed, repairs + others, turn.repair_cost, "" if turn.passed else turn.step.explain())


def _passes_unasked(tracker: FrameTracker, store: FrameStore, turn: UserTurn) -> bool:
    never_asking = FrameTracker(evolve(tracker.settings, threshold=0), tracker.policy)
    return not checking.differences(observe(take_turn(never_asking, store, turn)), turn.expect)


def _confidence(step: Step) -> float:
    """With one candidate, or several that are all meant, there is nothing to ask."""
    predictions = [decision.prediction for decision in step.decisions]
    doubtful = [p.probabilities for p in predictions if len(p.probabilities) > 1 and not p.several]
    return min((max(chances.values()) for chances in doubtful), default=1.0)
