"""What a reference is resolved against: the frames, and which of them the user has before their eyes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from ..model.settings import FrameIntent
from ..model.store import FrameStore
from .reference import Pool

Row = Sequence[int]
"""The frames behind one number of a list: one, none where an offer was evicted, or several behind an option."""

HARMFUL = ("copy", "update", "remove")


class Scene(NamedTuple):
    frames: FrameStore
    intent: FrameIntent
    scope: Sequence[int]
    taken: frozenset[int] = frozenset()
    """The frames that the reference cannot mean."""
    options: Sequence[Row] = ()
    """For an answer: the options of the question, which stand in for the list and for "it"."""
    weigh: Callable[[dict[int, float]], Mapping[int, float]] | None = None
    """A policy's own say on how well a description fits."""
    prefer_list: bool = False
    has_searches: bool = False
    """Whether the bot has an intent that `searches`."""

    @property
    def action(self) -> str:
        return self.intent.on_frame_ref_identified

    @property
    def can_ask(self) -> bool:
        return self.intent.on_frame_ambiguous == "ask"

    @property
    def it(self) -> Sequence[int]:
        return self.scope if self.options else self.frames._it

    @property
    def topic(self) -> int | None:
        """The one frame under discussion, if "it" is not a whole list or an empty frame."""
        it = self.it
        return it[0] if len(it) == 1 and not self.frames.frames[it[0]].is_empty else None

    def free(self, positions: Iterable[int | None]) -> list[int]:
        return [idx for idx in positions if idx is not None and idx not in self.taken]

    def bearing(self, ids: Iterable[int]) -> list[int]:
        return self.free(sorted(self.frames.positions(ids)))

    def shown(self, pool: Pool | None) -> tuple[Sequence[int | None], str]:
        """The frames that a pointer or a description chooses from, with their gaps, and what to call them."""
        if self.options:
            return [idx for option in self.options for idx in option], "the options"
        if pool and (pool.kind != "it" or len(self.it) > 1 or self.action in HARMFUL):
            return self._pool(pool)
        return (numbered, "the list") if (numbered := self.frames.numbered) else (self.scope, "all frames")

    def _pool(self, pool: Pool) -> tuple[Sequence[int | None], str]:
        frames = self.frames
        if pool.kind == "list":
            lists, at = frames.lists, pool.rank - (pool.rank > 0)
            return lists[at] if -len(lists) <= at < len(lists) else (), f'"{pool.text}"'
        if pool.kind == "everything":
            return [idx for idx in self.scope if frames[idx].is_offer] or self.scope, "everything so far"
        if pool.kind == "page":
            return frames.numbered[frames._contents.page :], "this page"
        return self.it, "the frames just talked about"

    def rows(self, pool: Pool | None) -> Sequence[Row]:
        """What a place counts in. Once their list has ended, offers have no numbers."""
        if self.options:
            return self.options
        shown = self.shown(pool)[0]
        if shown is self.scope:
            shown = [idx for idx in self.scope if not self.frames[idx].is_offer]
        return [() if idx is None else (idx,) for idx in shown]
