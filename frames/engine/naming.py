"""From the names in a message to the frames that it means: one, several, or one of some."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..language.names import Strength
from ..language.wording import Wording
from .evidence import Evidence, Name

_GAP = 8  # terms


class Named(NamedTuple):
    groups: list[tuple[int, ...]]
    """For each thing named, the frames that bear the name."""
    several: bool
    """Whether the message means all these things: "Alder and Cedar"."""
    is_firm: bool
    first: int
    stop: int

    @property
    def frames(self) -> list[int]:
        return list(dict.fromkeys(idx for group in self.groups for idx in group))


def named_in(evidence: Evidence, names: Sequence[Name] | None = None) -> Named | None:
    """What the names that are not negated mean together."""
    wording, refers = evidence.wording, evidence.request.intent.on_frame_ref_identified == "populate"
    names = [name for name in (evidence.names if names is None else names) if not name.negated]
    if not names:
        return None
    kept, joined = [names[0]], True
    for name in names[1:]:
        last = kept[-1]
        link, shared = link_between(wording, last.stop, name.first), tuple(i for i in name.frames if i in last.frames)
        if shared and (link != "and" or len(shared) == len(name.frames) == len(last.frames)):  # "the Norda Aria"
            kept[-1] = max(last, name, key=_weight)._replace(frames=shared, stop=name.stop)
        elif link == "correction":
            kept[-1] = name
        elif (
            not link
            and _weight(name)[:2] != _weight(last)[:2]
            and not (refers and min(name.strength, last.strength) == 2)
        ):
            kept[-1] = max(last, name, key=_weight)
        else:
            kept.append(name)
            joined &= link == "and"
    several = len(kept) > 1 and (joined or refers)
    if not several:
        kept.sort(key=_weight)
    groups = list(dict.fromkeys(name.frames for name in kept))
    is_firm = any(name.strength == Strength.FIRM for name in kept)
    return Named(groups, several and len(groups) > 1, is_firm, names[0].first, names[-1].stop)


def link_between(wording: Wording, stop: int, first: int) -> str:
    """ "and", "or", "correction" or "next to" if nothing else stands between two mentions, and otherwise ""."""
    if first - stop > _GAP:
        return ""
    between = wording.terms[stop:first]
    if any(term.kind not in ("common", "mark", "separators", "corrections", "numbers", "value") for term in between):
        return ""
    if any(term.kind == "corrections" for term in between):
        return "correction"
    joins = [term.word for term in between if term.kind == "separators" or term.word == "&"]
    if any(word in wording.words.sets["or"] for word in joins):
        return "or"
    is_bare = all(
        term.kind != "common" or term.word in wording.words.fillers or term.word in wording.words.sets["indefinite"]
        for term in between
    )
    return "and" if joins and (is_bare or joins != [","]) else ""


def _weight(name: Name) -> tuple[int, bool, float]:
    return name.strength, name.is_name, name.share
