"""Looking a word up among all of a store's frames."""

from __future__ import annotations

import marshal
import re
from collections.abc import Iterable, Set
from functools import cached_property, lru_cache
from itertools import chain
from os.path import commonprefix
from typing import Any, NamedTuple

from ..model.store import FrameStore
from ..model.values import words_of
from ..quantities.quantity import Amount
from ..quantities.reading import measure
from .lexicon import part_of_speech
from .texts import Label, Vocabulary, frame_text, read_text

_PLURALS = (("y", "ies"), ("f", "ves"), ("fe", "ves"), ("us", "i"), ("ouse", "ice"), ("man", "men"))
_ENDINGS = (("", "s"), ("", "es"), *_PLURALS, ("s", ""), ("es", ""), ("ies", "y"))
"""What turns a singular into a plural, or back."""
_SHORT_VALUE, _SHORT_NAME = 3, 4  # words
_DIGITS, _DOUBLED, _VOWELS = re.compile(r"\d+"), re.compile(r"(.)\1"), re.compile("[aeiouy]+")
# Against 1 for a word that a frame has as it was said.
_MISSPELT, _RELATED = 0.7, 0.55


class Bearer(NamedTuple):
    """A frame with one of its labels."""

    id: int
    slot: str
    label: Label


class Index:
    """Frames are known here by id."""

    def __init__(self, vocabulary: Vocabulary, packed: bytes) -> None:
        self._vocabulary = vocabulary
        self.given: dict[int, dict[str, Any]] = dict(marshal.loads(packed))
        self.texts = {id: frame_text(vocabulary, marshal.dumps(given, 2)) for id, given in self.given.items()}
        self.stems: set[str] = set().union(*[text.stems for text in self.texts.values()])
        self._labels = [Bearer(id, *pair) for id, text in self.texts.items() for pair in text.labels]
        self.parts: set[str] = set().union(*[each.label.parts for each in self._labels])
        self.weights = lru_cache(maxsize=256)(self._weights)
        self.close_to = lru_cache(maxsize=256)(self._close_to)
        self.bearers = lru_cache(maxsize=256)(self._bearers)

    def _weights(self, stem: str, previous: str = "") -> dict[int, float]:
        """How far a word speaks for each frame that has it, or one like it."""
        return {
            id: likeness * text.weight(form, previous)
            for form, likeness in sorted(self._forms(stem).items(), key=lambda each: each[::-1])
            for id, text in self.texts.items()
            if form in text.stems
        }

    def named_by(self, stem: str) -> frozenset[int]:
        """The frames whose name ends in this word."""
        return frozenset(self._last_words.get(stem, ()))

    def are_of_one_kind(self, ids: Set[int]) -> bool:
        """Whether the names of these frames end in the same word."""
        return any(ids <= named for named in self._last_words.values())

    def compounds_of(self, stem: str) -> dict[int, float]:
        """The frames whose name ends in a longer word that ends in this one: the Mealworms, for "worms"."""
        longer = (
            ids for word, ids in self._last_words.items() if word.endswith(stem) and len(word) - 2 > len(stem) > 2
        )
        return dict.fromkeys(chain(*longer), _MISSPELT)

    def names(self, stem: str, is_strange: bool) -> bool:
        """Whether a word tells what some frame is. A strange or a long one may also be a slip for such a word."""
        return stem in self.kinds or not self.name_stems.isdisjoint(
            self._forms(stem) if is_strange or len(stem) > 6 else [stem]
        )

    def may_misspell(self, stem: str) -> bool:
        """Whether a word is a slip for one of some frame's, or short for it."""
        return any(likeness == _MISSPELT or form.startswith(stem) for form, likeness in self._forms(stem).items())

    def is_listed(self, stem: str) -> bool:
        """Whether a word stands only in lists, as a pizza's toppings do."""
        lists = (each for each in self._labels if self._vocabulary.slots[each.slot].is_list)
        return stem not in self.name_stems and stem in self._stems_in(lists)

    def _forms(self, stem: str) -> dict[str, float]:
        """The stem, if a frame has it. Else its misspellings, and words of its family: "Italy" for "Italian"."""
        if stem in self.stems:
            return {stem: 1.0}
        from rapidfuzz.distance import OSA

        forms = {}
        for other in self._by_initial.get(stem[0], ()) if stem.isalpha() else ():
            shorter = min(len(stem), len(other))
            slips = OSA.distance(stem, other, score_cutoff=3)
            if slips <= (shorter > 4) + (shorter > 7) or (slips <= 3 and _sounds_like(stem, other)):
                forms[other] = _MISSPELT
            elif other[:4] == stem[:4] and len(commonprefix((stem, other))) >= min(shorter - (shorter > 4), 6):
                forms[other] = _RELATED
        return forms

    def _close_to(self, said: str) -> list[tuple[str, int]]:
        """The parts of labels that `said` may be a misspelling of, with the number of slips."""
        from rapidfuzz.distance import OSA
        from rapidfuzz.process import extract

        allowed = (len(said) > 3) + (len(said) > 8) + (len(said) > 14)
        close = extract(said, self._sorted_parts, scorer=OSA.distance, score_cutoff=allowed, limit=None)
        return [
            (part, int(slips))
            for part, slips, _ in close
            # People rarely miss a short name's first letter, and Room 12 is not a misspelt Room 13.
            if len(part) > 3 and (part[0] == said[0] or len(part) > 6)
            if _DIGITS.findall(part) == _DIGITS.findall(said)
        ]

    def _bearers(self, part: str) -> list[Bearer]:
        """The frames with a label that has this part. A whole label beats a part, and then a name any other slot."""
        found = [each for each in self._labels if part in each.label.parts]
        whole = {each.id for each in found if each.label.is_whole(part)}
        found = [each for each in found if each.id in whole] or found
        return list(filter(self.is_name, found)) or found

    def with_number(self, digits: str) -> frozenset[int]:
        """The frames that have this number in their name."""
        labels = self._labels if digits in self.stems else ()
        return frozenset(each.id for each in labels if digits in each.label.pieces and self.is_name(each))

    def is_name(self, bearer: Bearer) -> bool:
        """Whether a label is the frame's own name, and not its city or colour."""
        filled = dict(self.texts[bearer.id].labels)
        return bearer.slot == next((slot for slot in self.name_slots if slot in filled), None)

    @cached_property
    def name_slots(self) -> list[str]:
        """The slots with labels, the likeliest to hold a frame's name first."""
        labels: dict[str, dict[str, Label]] = {}
        for _, slot, label in self._labels:
            labels.setdefault(slot, {})[label.text] = label
        found = [name for name, slot in self._vocabulary.slots.items() if name in labels and not slot.is_list]
        return sorted(found, key=lambda slot: self._likeness_to_a_name(slot, list(labels[slot].values())), reverse=True)

    def _likeness_to_a_name(self, slot: str, labels: list[Label]) -> tuple[int, ...]:
        def mostly(traits: Iterable[bool]) -> bool:
            return sum(traits) * 2 > len(labels)

        is_called_one = not self._vocabulary.words.sets["name_slots"].isdisjoint(words_of(slot))
        is_no_code = mostly(any(map(str.isalpha, label.pieces)) for label in labels)
        is_own = not self._vocabulary.slots[slot].carry_over
        has_capitals = mostly(label.is_titled for label in labels)
        has_several_words = mostly(len(label.pieces) > 1 for label in labels)
        return is_called_one, is_no_code, is_own, has_capitals, len(labels), has_several_words

    @cached_property
    def with_plurals(self) -> dict[str, str]:
        """Each part of a label, under its own spelling and under its singular or plural."""
        words = [part for part in self._sorted_parts if len(part) > 2 and part[-1].isalpha()]
        forms = {part.removesuffix(old) + new: part for part in words for old, new in _ENDINGS if part.endswith(old)}
        return forms | {part: part for part in self.parts}

    @cached_property
    def openings(self) -> set[str]:
        """The first one, two and three letters of each part. Most words begin no name."""
        return {part[:length] for part in self.with_plurals for length in (1, 2, 3)}

    @cached_property
    def units(self) -> set[str]:
        """The stems of the units that the frames' amounts are in."""
        values = (measure(value) for given in self.given.values() for value in given.values() if type(value) is str)
        return {self._vocabulary.words.stem(read.unit) for read in values if isinstance(read, Amount)}

    @cached_property
    def name_stems(self) -> set[str]:
        """The words that tell what a frame is: those of its name, and of short values such as "mountain bike"."""
        short = (each for each in self._labels if len(each.label.pieces) <= _SHORT_VALUE)
        return self.own_name_stems | self._stems_in(e for e in short if not self._vocabulary.slots[e.slot].is_list)

    @cached_property
    def own_name_stems(self) -> set[str]:
        return self._stems_in(filter(self.is_name, self._labels))

    def _stems_in(self, bearers: Iterable[Bearer]) -> set[str]:
        return {stem for each in bearers for stem in read_text(self._vocabulary.words, each.label.text).stems}

    @cached_property
    def kinds(self) -> dict[str, set[int]]:
        """For a noun, the frames whose texts say that they are one."""
        found: dict[str, set[int]] = {}
        for id, text in self.texts.items():
            for stem in text.kinds:
                found.setdefault(stem, set()).add(id)
        return found

    @cached_property
    def _last_words(self) -> dict[str, set[int]]:
        found: dict[str, set[int]] = {}
        for each in (each for each in self._labels if len(each.label.pieces) <= _SHORT_NAME and self.is_name(each)):
            found.setdefault(self._vocabulary.words.stem(each.label.pieces[-1]), set()).add(each.id)
        return found

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        stems: dict[str, list[str]] = {}
        for stem in self.stems:
            stems.setdefault(stem[0], []).append(stem)
        return stems

    @cached_property
    def _sorted_parts(self) -> list[str]:
        return sorted(self.parts)


def _sounds_like(stem: str, other: str) -> bool:
    """A word that is no English may differ in its doubled letters or, if it is long, in its vowels: "houmous"."""
    if part_of_speech(stem) != "strange":
        return False
    said, written = (_DOUBLED.sub(r"\1", each) for each in (stem, other))
    return said == written or (min(len(said), len(written)) > 4 and _VOWELS.sub("a", said) == _VOWELS.sub("a", written))


_index = lru_cache(maxsize=64)(Index)


def index_of(vocabulary: Vocabulary, frames: FrameStore) -> Index:
    index: Index
    last_frames, index = vocabulary.last_index
    if last_frames is not frames.frames:
        # As bytes, the values make a key that is quick to hash, takes lists, and tells `True` from 1.
        index = _index(vocabulary, marshal.dumps([(frame._id, frame._given) for frame in frames.frames], 2))
        vocabulary.last_index = frames.frames, index
    return index
