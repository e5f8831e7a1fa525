"""What a policy is asked, and that with its answer as an example to learn from."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from attrs import Factory, frozen

from ..language.item import Item
from ..model.message import Message, Turn
from ..model.question import Question
from ..model.settings import FrameIntent
from ..model.store import FrameStore
from ..resolve.fit import Fit, compare
from ..resolve.prediction import Prediction as Prediction
from ..resolve.scene import Scene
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
        return compare(self.frames, self.values._reference, approximate)


def scene_of(
    request: Request,
    weigh: Callable[[Request, dict[int, float]], Mapping[int, float]] | None = None,
    prefer_list: bool = False,
) -> Scene:
    """The request as the resolver takes it."""
    item, vocabulary = request.values, request.values.wording.vocabulary
    own_weights = partial(weigh, request) if weigh else None
    has_searches = vocabulary is not None and vocabulary.has_searches
    return Scene(request.frames, request.intent, request.scope, item.taken, (), own_weights, prefer_list, has_searches)


@frozen
class Example:
    """A request with its right answer, for a policy's `fit`."""

    request: Request
    answer: tuple[int, ...]
    """The positions meant. `len(request.frames)` is a new frame, and none at all is no match."""
    asked: bool = False
    """Whether the turn expected a question, so that only the user's reply told the answer."""
