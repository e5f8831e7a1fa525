"""What a message says about one item, with no word left to read. Frames are named by id."""

from __future__ import annotations

from collections.abc import Mapping
from enum import IntEnum
from typing import Any, Literal, NamedTuple

from ..quantities.duckling import Test
from ..quantities.reading import NO_LOCALE, Locale


class Select(NamedTuple):
    """How to choose among the candidates."""

    kind: Literal["ordinal", "middle", "least", "most", "all", "back"]
    slot: str | None = None
    """The slot that `least` and `most` compare."""
    rank: int = 1
    """2 for "the second" or "the second cheapest"; -1 for "the last"."""
    size: int = 1
    """2 for "the first two" or "both". For `all`, 1 is any number."""
    text: str = ""
    at: int = -1
    """Where it starts in the message, if it was read from the words."""

    @property
    def is_place(self) -> bool:
        return self.kind in ("ordinal", "middle")


class Pool(NamedTuple):
    """Where to choose: "it" or "them", this page, an earlier list, or all offers so far."""

    kind: Literal["it", "page", "list", "everything"]
    rank: int = 1
    text: str = ""


class Name(NamedTuple):
    """Words that these frames bear as their name, or as another short value such as a city."""

    frames: frozenset[int]
    text: str
    is_whole: bool = True
    is_own: bool = True
    """Whether it is the frames' own name."""


class Range(NamedTuple):
    """What a message asks of a number or a time: "under 100", "the 1990s", "the 9:10 one"."""

    tests: tuple[Test, ...]
    is_firm: bool = True
    """Whether a frame outside it is ruled out. A lone figure only counts for the frames that hold it."""
    text: str = ""
    slot: str | None = None
    """The slot, if an entity or a word such as "cheaper" tells."""
    in_time: bool = False
    """Whether the 6 is a time or a year, as in "before 6"."""
    either_half: bool = False
    """Whether a clock time came without "am" or "pm"."""
    sign: float = 1
    """Below zero after a negation."""
    must_fit: bool = False
    """Whether it finds nothing where no slot holds such a figure."""
    start: int = -1
    end: int = -1


class Clue(NamedTuple):
    """A describing word, and how far it speaks for or against each frame that has it."""

    text: str
    weights: Mapping[int, float]
    restricts: bool = False
    """Whether it stands where it must fit, as in "the cheapest with a pool"."""
    rarity: float = 1
    """Less for a common word, which a frame may have or lack by chance."""
    names: bool = False
    """Whether it is a word that tells what some frame is, as those of its name do."""


class Stance(IntEnum):
    """How far values, ranges and clues seek a frame of their own, and are not said about "it"."""

    ABOUT_IT = 0
    """ "Book it for Friday"."""
    ASKING = 1
    """ "How much is the hostel?" has the shape of "how much is the parking?"."""
    PLAIN = 2
    """ "Friday, please"."""
    DESCRIBING = 3
    """ "It is a pastry" asks for nothing and accepts nothing, so it can only describe."""
    SEEKING = 4
    """ "The one for Friday"."""


class Doubt(IntEnum):
    NONE = 0
    SOME = 1
    """An unexplained word might name another thing."""
    PLAIN = 2
    """It plainly does."""
    ABSENT = 3
    """Even a look is a miss, as after "do you sell tents?"."""


class Reference(NamedTuple):
    values: Mapping[str, Any] = {}
    excluded: Mapping[str, tuple[Any, ...]] = {}
    locale: Locale = NO_LOCALE
    keys: frozenset[str] = frozenset()
    """The slots of the bot's `key`, whose values match exactly or not at all."""
    names: tuple[Name, ...] = ()
    ranges: tuple[Range, ...] = ()
    clues: tuple[Clue, ...] = ()
    stance: Stance = Stance.PLAIN
    mentions_it: bool = False
    select: Select | None = None
    pool: Pool | None = None
    other: str = ""
    """The words that rule out the frame under discussion: "the other"."""
    step: int = 0
    """1 for "the one after ...", -1 for "the one before ..."."""
    among: tuple[Reference, ...] = ()
    """The candidates of "the cheaper of Alder and Cedar"."""
    without: tuple[Reference, ...] = ()
    """What "not the first" and "except Alder" rule out."""
    rivals: tuple[Reference, ...] = ()
    """Other readings: "the 2nd" as a day, or the Beech of "the first one, Beech"."""
    of_one_kind: bool = False
    """Whether all that it selects should be copies of one offer, as "the red ones" may be."""
    unexplained: tuple[str, ...] = ()
    doubt: Doubt = Doubt.NONE

    @property
    def picks(self) -> bool:
        """Whether anything but its values and describing words tells which frame it means."""
        return bool(self.names or self.select or self.other or self.among or self.without or self.pool)

    def selects(self, *kinds: str) -> bool:
        return self.select is not None and self.select.kind in kinds

    @property
    def is_described(self) -> bool:
        """Whether some frame has one of its describing words."""
        return any(clue.weights for clue in self.clues)
