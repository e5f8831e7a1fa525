"""What a policy answers."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from attrs import frozen

from .fit import Fit


@frozen
class Prediction:
    """A probability for each candidate's position. `len(frames)` is a new frame; no candidate is no match.

    What the probabilities leave of 1 is the chance that the message means none of these.
    """

    probabilities: Mapping[int, float]
    rule: str = ""
    """Why, in a few words, for the explanation."""
    several: bool = False
    """Whether the message means all the candidates, in this order, and not one of them."""
    fits: Sequence[Fit] = ()
    """The comparison that the decision rested on."""

    @classmethod
    def among(
        cls, candidates: Sequence[int], rule: str = "", several: bool = False, fits: Sequence[Fit] = ()
    ) -> Prediction:
        """Equal shares."""
        share = 1.0 if several or not candidates else 1 / len(candidates)
        return cls(dict.fromkeys(candidates, share), rule, several, fits)

    @property
    def best(self) -> int | None:
        """The likeliest candidate, and the newest of equals."""
        return max(zip(self.probabilities.values(), self.probabilities))[1] if self.probabilities else None
