"""The part of a model that decides under `policy_decides`: taggers find values, and the answers are ranked."""

from __future__ import annotations

from typing import Any

from attrs import frozen

from frames import Prediction, Request

from ..answers import prediction_from, settings_of
from .features import case_of
from .network import Network
from .reading import Reading, Taggers
from .review import Review
from .tagger import Tagger

# Most turns stay, so plain odds favour staying, at the cost of the turns that move. This evens the two out a little.
_STAY_WEIGHT = 0.7


@frozen
class TextRanker:
    taggers: Taggers
    network: Network
    review: Review
    settings: frozenset[str]
    """The intent settings that it was taught, as `settings_of` names them."""
    overrules: frozenset[str]
    """The kinds of clear pick in which the rules were often wrong. The other kinds are left to them."""
    needs_no_intent: bool
    """Whether it was taught messages without an intent."""

    def predict(self, request: Request) -> Prediction | None:
        """`None` for a request that it was not taught."""
        if settings_of(request) not in self.settings:
            return None
        reading = Reading(request, self.taggers)
        scene = reading.scene
        if reading.clear_pick and reading.clear_pick not in self.overrules:
            return reading.as_reference
        case = case_of(reading)
        weights = self.review.weights(case, self.network.probabilities(case))
        weights *= [_STAY_WEIGHT if answer == scene.frames.current_idx else 1 for answer in scene.answers]
        shares = dict(zip(scene.answers, (weights / weights.sum()).tolist()))
        return prediction_from(shares, "the learned ranker, from the text", scene.fits)

    def to_data(self) -> dict[str, Any]:
        return {
            "settings": sorted(self.settings),
            "overrules": sorted(self.overrules),
            "needs_no_intent": self.needs_no_intent,
            "taggers": {name: tagger.to_data() for name, tagger in self.taggers._asdict().items()},
            "network": self.network.to_data(),
            "review": self.review.to_data(),
        }

    @staticmethod
    def from_data(data: Any) -> TextRanker:
        taggers = Taggers(*(Tagger.from_data(data["taggers"][name]) for name in Taggers._fields))
        models = taggers, Network.from_data(data["network"]), Review.from_data(data["review"])
        settings, overrules = frozenset(data["settings"]), frozenset(data["overrules"])
        return TextRanker(*models, settings, overrules, bool(data["needs_no_intent"]))
