"""The names in a message: which frames bear them, and whether the message means all of those or one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..language.grammar import CONTENT
from ..language.lexicon import lexicon_of
from ..language.name_use import Strength
from ..language.names import Name, names_among
from ..language.wording import Wording
from ..model.store import FrameStore

_GAP = 8  # terms between two mentions that are read as joined


class Named(NamedTuple):
    groups: list[tuple[int, ...]]
    """For each thing named, the frames that bear the name."""
    several: bool
    """Whether the message means all these things: "Alder and Cedar". If not, the likeliest comes last."""
    is_firm: bool
    first: int
    stop: int

    @property
    def frames(self) -> list[int]:
        return list(dict.fromkeys(idx for group in self.groups for idx in group))


def find_names(frames: FrameStore, wording: Wording, near: Sequence[int], look_further: bool) -> list[Name]:
    """The names of the `near` frames, and the sure names of others. The fuller name wins, and then the near one."""
    found = _names_of(frames, wording, near) if near else []
    if not look_further or len(near) == len(frames) or not _may_name_another(wording, found):
        return found
    rivals = {at: name for name in found for at in range(name.first, name.stop)}
    for name in _names_of(frames, wording, range(len(frames))):
        # A city that the user once wished for is often mentioned in passing.
        is_thing = (
            name.is_name
            and not frames.slots[name.slot].carry_over
            and any(_is_item(frames, idx) for idx in name.frames)
        )
        own = {rivals[at] for at in range(name.first, name.stop) if at in rivals}
        is_fuller = all(o.stop - o.first < name.stop - name.first or o.share < name.share == 1 for o in own)
        if name.is_firm and is_fuller and (is_thing or name.stands_out):
            name = name._replace(strength=Strength.FAIR) if name.is_slight else name
            rivals.update(dict.fromkeys([at for each in (name, *own) for at in range(each.first, each.stop)], name))
    return sorted(set(rivals.values()), key=lambda name: name.first)


def _is_item(frames: FrameStore, idx: int) -> bool:
    return frames[idx].is_offer or frames[idx].collection is not None


def _names_of(frames: FrameStore, wording: Wording, positions: Sequence[int]) -> list[Name]:
    lexicon = lexicon_of(wording, frames, positions)
    return names_among(wording, lexicon, positions) if lexicon.may_be_named_in(wording) else []


def may_be_named(frames: FrameStore, wording: Wording, positions: Sequence[int]) -> bool:
    """A quick look that needs no grammar. If it says no, the message names none of these frames."""
    return bool(wording.text) and lexicon_of(wording, frames, positions).may_be_named_in(wording)


def _may_name_another(wording: Wording, found: list[Name]) -> bool:
    """Searching every frame takes time, so it needs a word that may be a name."""
    named = {at for name in found if name.is_firm and name.share == 1 for at in range(name.first, name.stop)}
    spare = [term for at, term in enumerate(wording.terms) if term.kind in CONTENT and at not in named]
    return len(spare) > 1 or any(not (t.after_it and t.asks) or wording.text[t.start].isupper() for t in spare)


def named_by(names: Sequence[Name], wording: Wording, only_refers: bool) -> Named | None:
    """What the names that are not negated mean together. To an intent that `only_refers`, all of them matter."""
    if not (names := [name for name in names if not name.negated]):
        return None
    kept, joined = [names[0]], True
    for name in names[1:]:
        last = kept[-1]
        link, shared = link_between(wording, last.stop, name.first), tuple(i for i in name.frames if i in last.frames)
        if shared and (link not in ("and", ",") or name.frames == last.frames):  # "the Norda Aria"
            kept[-1] = max(last, name, key=_weight)._replace(frames=shared, stop=name.stop)
        elif link == "correction":
            kept[-1] = name
        elif (
            not link and _weight(name)[:2] != _weight(last)[:2] and not (only_refers and name.is_firm and last.is_firm)
        ):
            kept[-1] = max(last, name, key=_weight)
        else:
            kept.append(name)
            joined &= link in ("and", ",")
    several = joined or only_refers
    groups = list(dict.fromkeys(name.frames for name in (kept if several else sorted(kept, key=_weight))))
    is_firm = any(name.is_firm for name in kept)
    return Named(groups, several and len(groups) > 1, is_firm, names[0].first, names[-1].stop)


def link_between(wording: Wording, stop: int, first: int) -> str:
    """What joins two mentions: "and", "or", ",", "with" (as in "compare A with B"), "correction", or nothing."""
    between = range(stop, first)
    kinds = {wording.kind_at(at) for at in between[: _GAP + 1]}
    if len(between) > _GAP or not kinds <= {"common", "mark", "separators", "corrections", "numbers", "value"}:
        return ""
    if "corrections" in kinds:
        return "correction"
    if any(wording.is_among(at, "or") for at in between):
        return "or"
    joins = {wording.terms[at].word for at in between if wording.kind_at(at) == "separators"}
    if joins - {","} or any(wording.terms[at].word == "&" for at in between):
        return "and"
    plain = [at for at in between if wording.kind_at(at) == "common" and not wording.is_among(at, "fillers", "the")]
    if any(wording.is_among(at, "compared") for at in plain):
        return "with"
    return "," if joins and not plain else ""


def _weight(name: Name) -> tuple[Strength, bool, float]:
    return name.strength, name.is_name, name.share
