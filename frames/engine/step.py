"""The result of one turn, with the record of how it was decided."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Literal

from attrs import define, field, frozen

from ..language.item import Item
from ..language.sentence import Sentence
from ..model.events import FrameEvent
from ..model.frame import Frame
from ..model.message import Message, Word
from ..model.question import Pending, Question
from ..model.store import FrameStore
from ..model.values import show
from ..quantities.comparing import same
from ..resolve.fit import Fit
from .request import Prediction

Status = Literal["none", "matched", "created", "ambiguous", "no_match", "refused"]


@frozen
class Decision:
    """What was decided about one item. Positions are those in `frames`, the store at that moment."""

    frames: FrameStore
    item: Item
    prediction: Prediction
    chosen: tuple[int, ...]
    outcome: str

    def lines(self) -> Iterator[str]:
        yield f"said: {_said(self.item)}"
        yield f"rule: {self.prediction.rule}"
        chances = self.prediction.probabilities
        for frame, fit in zip(self.frames, self.prediction.fits):
            mark = "*" if frame.idx == self.frames.current_idx else " "
            values = ", ".join(f"{name}={show(value)}" for name, value in frame.items())
            remarks = "; ".join(filter(None, (_compared(fit), self._why_not(frame.idx, fit))))
            yield f"  {mark}{frame.idx}  p={chances.get(frame.idx, 0):.2f}  [{values}]  {remarks}".rstrip()
        if len(self.frames) in chances:
            yield f"   {len(self.frames)}  p={chances[len(self.frames)]:.2f}  a new frame"
        yield f"outcome: {self.outcome}"

    def _why_not(self, idx: int, fit: Fit) -> str:
        """Why a frame is no candidate, though it fits the message as well as one that is."""
        chances, fits = self.prediction.probabilities, self.prediction.fits
        if idx in chances or not (fit.matches or fit.near or fit.words):
            return ""
        equals = [self.frames[other] for other in chances if other < len(fits) and fits[other] == fit]
        return f"but {next(self._reasons(self.frames[idx], equals))}" if equals else ""

    def _reasons(self, frame: Frame, preferred: list[Frame]) -> Iterator[str]:
        """The likeliest first."""
        listed, positions, where = self.frames.listed, [each.idx for each in preferred], preferred[0].collection
        if any(each.offered_in == frame.id for each in preferred):
            yield "its own offers match too, and come first"
        if frame.idx in self.item.taken:
            yield "an earlier item of the message took it"
        if all(each.collection != frame.collection for each in preferred):
            yield f"the message looks {f'in {where}' if where else 'outside the collections'}"
        if self.item.pointers:
            yield f'"{self.item.pointers[0].text}" points elsewhere'
        if frame.idx not in listed and set(positions).issubset(listed):
            yield "it is not in the list"
        if self.frames.current_idx in positions:
            yield "the active frame comes first"
        yield f"the rule above prefers frame {positions[0]}"


@frozen
class Refusal:
    """Why a message changed nothing: the catalogue lacks what it asks for, a collection is full, or the bot said no."""

    text: str
    item: Any = None
    slot: str | None = None
    value: Any = None
    allowed: tuple[Any, ...] = ()


@define
class Result:
    """A step while the engine is still working on it."""

    store: FrameStore
    events: list[FrameEvent]
    status: Status
    decisions: list[Decision]
    message: Message
    note: str = ""
    stated: Item | None = None
    pending: Pending | None = None
    failed: tuple[str, ...] = ()
    declined: bool = False
    is_undo: bool = False
    refusal: Refusal | None = None

    def apply(self, events: list[FrameEvent]) -> None:
        if events:
            self.store = self.store.apply(*events)
            self.events += events


@frozen
class Step:
    """The outcome of one turn: the new store, and how it came about."""

    store: FrameStore
    events: tuple[FrameEvent, ...] = ()
    status: Status = "none"
    decisions: tuple[Decision, ...] = ()
    message: Message | None = None
    """The message that was carried out: after an answer, the one that raised the question."""
    resumed: bool = False
    """Whether this turn's message answered a question."""
    note: str = ""
    """Why no policy was asked, if none was."""
    _stated: Item | None = None
    refusal: Refusal | None = None
    _sentence: Sentence | None = field(default=None, eq=False, repr=False)
    failed: tuple[str, ...] = ()
    """The user's words that matched nothing."""

    @property
    def question(self) -> Question | None:
        return self.store.question

    @property
    def words(self) -> tuple[Word, ...]:
        """The words of `message`, each with what explained it."""
        return self._sentence.explained() if self._sentence else ()

    def stated_slots(self) -> list[str]:
        """The active frame's slots that the user has just stated, whether or not they changed."""
        item = self._stated or Item()
        active = self.store.current
        held = {name: holder.peek(name) for name in item if (holder := self.store.holder(name)) is not None}
        said = ((name, item[name]) for name in held if active.can_hold(name) or not self.decisions)
        return [name for name, value in said if isinstance(value, list) or same(held[name], value)]

    def explain(self) -> str:
        lines = [self.note] if self.note else []
        for decision in self.decisions:
            lines += decision.lines()
        if told := [f"{word.text} ({word.why or 'unexplained'})" for word in self.words if word.text[0].isalnum()]:
            lines.append(f"words: {' '.join(told)}")
        lines += [f"refused: {self.refusal.text}"] if self.refusal else []
        lines += [f"matched nothing: {', '.join(self.failed)}"] if self.failed else []
        return "\n".join([*lines, f"status: {self.status}"])


def _said(item: Item) -> str:
    parts = [f"{name}={show(value)}" for name, value in item.items()]
    parts += [f"{name} not {show(list(values))}" for name, values in item.excluded.items()]
    parts += [f'{"not " * pointer.negated}"{pointer.text}" ({pointer.kind})' for pointer in item.pointers]
    parts += [f"to write: {_said(item.changes)}"] if item.changes is not None else []
    parts += [f'{"not " * (each.sign < 0)}"{each.text}" (range)' for each in item.ranges if each.is_firm]
    return ", ".join(parts) or "no values and no pointers"


def _compared(fit: Fit) -> str:
    named = (("matches", fit.matches), ("nearly", fit.near), ("conflicts", fit.conflicts), ("lacks", fit.open))
    parts = [f"{label} {', '.join(slots)}" for label, slots in named if slots]
    parts += [f"words {', '.join(fit.words[:8])}"] * bool(fit.words)
    return "; ".join(parts + ["ruled out"] * fit.ruled_out)
