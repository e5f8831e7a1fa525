"""One reading of a reference on its way to a prediction, and the reasons that it gathers."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from .fit import Fit, compare
from .prediction import Prediction
from .reference import Reference
from .scene import Scene
from .values import holders

SURE = 0.8
IN_DOUBT = 0.45  # the most that is left of a probability when a word is unexplained
_FAVOURITE = 1.2  # the odds of the likelier of two readings, which are too low to act on


class Search:
    def __init__(self, reference: Reference, scene: Scene, refused: Sequence[Mapping[int, float]]) -> None:
        self.reference, self.scene, self.frames = reference, scene, scene.frames
        self.refused = refused
        """The frames that each "not the ..." means."""
        self.words: dict[int, list[str]] = {}
        """The words that speak for or against each frame."""
        self.held: list[int] = []
        """The frames that hold the reference's values."""
        if reference.values:
            self.held, self.rule, self.fits = holders(reference, scene)
        else:
            self.rule, self.fits = "", compare(self.frames, reference, approximate=True)

    def note(self, frames: Iterable[int], words: str, against: bool = False) -> None:
        for idx in frames:
            self.words.setdefault(idx, []).append(f'{"not " * against}"{words}"')

    def explained(self) -> Sequence[Fit]:
        fits = list(self.fits)
        for idx, words in self.words.items():
            fits[idx] = fits[idx]._replace(words=tuple(words))
        return fits

    def one_of(self, frames: Sequence[int], rule: str = "", several: bool = False) -> Prediction:
        return Prediction.among(frames, rule or self.rule, several, self.explained())

    def it(self) -> Prediction:
        rule = "what was last offered or talked about" if self.frames.focus else "the active frame"
        return self.one_of(self.scene.it, rule)

    def unsure(self, frames: Iterable[int], rule: str, favourite: int | None) -> Prediction:
        return unsure(self.scene, frames, rule, self.explained(), favourite)


def unsure(scene: Scene, frames: Iterable[int], rule: str, fits: Sequence[Fit], favourite: int | None) -> Prediction:
    """The evidence conflicts or is lacking. An intent that cannot ask takes the favourite, or else finds nothing."""
    if not scene.can_ask and (favourite is None or scene.action == "remove"):
        return Prediction({}, rule, fits=fits)
    odds = {idx: _FAVOURITE if idx == favourite and not scene.options else 1.0 for idx in frames}
    total = sum(odds.values()) / (IN_DOUBT if len(odds) == 1 else 1)
    return Prediction({idx: each / total for idx, each in odds.items()}, rule, fits=fits)
