"""What a policy is asked, what it answers, and the two together as an example to learn from."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from attrs import Factory, frozen

from ..language.item import Item
from ..model.message import Message, Turn
from ..model.question import Question
from ..model.settings import FrameIntent
from ..model.store import FrameStore
from .fit import Fit, compare
from .scopes import is_wish


@frozen
class Request:
    """Everything that a policy may know when it decides about one item of a message."""

    frames: FrameStore
    intent: FrameIntent
    values: Item
    message: Message = Factory(lambda: Message(None))
    items: Sequence[Item] = ()
    """For `read_answer`: all the message's items, of which `values` is the first."""
    _scope: Sequence[int] | None = None

    @property
    def scope(self) -> Sequence[int]:
        """The positions that the message may mean: all, or those of one collection. The others are `taken`."""
        return range(len(self.frames)) if self._scope is None else self._scope

    @property
    def text(self) -> str:
        return self.message.text

    @property
    def history(self) -> tuple[Turn, ...]:
        """The last ten messages of both speakers, oldest first."""
        return self.frames.history

    @property
    def is_wish(self) -> bool:
        return is_wish(self.intent, self.values)

    @property
    def question(self) -> Question | None:
        """For `read_answer`: what the bot has asked."""
        return self.frames.question

    @property
    def options(self) -> list[list[int]]:
        """For `read_answer`: the positions behind each option of the question, and then behind "something else"."""
        return [list(self.frames.positions(ids)) for ids in (self.question.frame_ids if self.question else ())]

    def fits(self, approximate: bool = False) -> list[Fit]:
        """How each frame compares with the values."""
        return compare(self.frames, self.values, approximate)


@frozen
class Prediction:
    """A probability for each candidate's position. `len(frames)` is a new frame; no candidate is no match."""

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


@frozen
class Example:
    request: Request
    answer: tuple[int, ...]
    """The positions meant. `len(request.frames)` is a new frame, and none at all is no match."""
    asked: bool = False
    """Whether the turn expected a question, so that only the user's reply told the answer."""
