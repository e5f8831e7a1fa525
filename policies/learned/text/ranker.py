"""The part of a model that decides under `policy_decides`: a tagger finds values, and a network ranks the answers."""

from __future__ import annotations

from typing import Any

from attrs import frozen

from frames import Prediction, Request

from ..answers import prediction_from, settings_of
from .features import case_of
from .network import Network
from .reading import Reading
from .tagger import Tagger


@frozen
class TextRanker:
    tagger: Tagger
    network: Network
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
        reading = Reading(request, self.tagger)
        scene = reading.scene
        if reading.clear_pick and reading.clear_pick not in self.overrules:
            return reading.as_reference
        shares = dict(zip(scene.answers, self.network.probabilities(case_of(reading))))
        return prediction_from(shares, "the learned ranker, from the text", scene.fits)

    def to_data(self) -> dict[str, Any]:
        return {
            "settings": sorted(self.settings),
            "overrules": sorted(self.overrules),
            "needs_no_intent": self.needs_no_intent,
            "tagger": self.tagger.to_data(),
            "network": self.network.to_data(),
        }

    @staticmethod
    def from_data(data: Any) -> TextRanker:
        models = Tagger.from_data(data["tagger"]), Network.from_data(data["network"])
        settings, overrules = frozenset(data["settings"]), frozenset(data["overrules"])
        return TextRanker(*models, settings, overrules, bool(data["needs_no_intent"]))
