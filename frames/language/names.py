"""Finding frames' names, and their other short values, in a message: whole, in part, misspelt or run together."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ..model.values import words_of
from ..resolve.reference import Name
from ..resolve.scene import HARMFUL
from .index import Index
from .lexicon import part_of_speech
from .occasion import Occasion
from .sentence import Replacement, Sentence
from .texts import LABEL_TOKENS, is_whole, pieces_of
from .tokens import VERBS

FORGIVEN_WORDS = 60
"""Looking for a misspelling is slow, so only this many of a message's words get the search."""
_REACH = 4  # tokens on either side of a misspelt word
_HIDDEN = "\0"
_SPOKEN_FOR = frozenset(("VALUE", "SHARED", "collection"))
_MAY_BE_A_SLOT = VERBS | {"word"}
_OPENING = ("the", "number", "COUNT", "another", "more", "fewer", "of")
_BEFORE_AN_OBJECT = ("comma", "the", "number", "another", "requests", "adding", "removing")


class _Match(NamedTuple):
    first: int
    stop: int
    part: str
    slips: int


def mark_names(occasion: Occasion) -> None:
    """Make a NAME of each run of tokens that is used as a frame's name, and a SLOT of each word of a slot's."""
    sentence = occasion.sentence
    if (occasion.refers or _may_name_an_offer(occasion)) and (matches := _matches(occasion)):
        sentence.replace(list(_names(occasion, matches)))
    if occasion.refers and not sentence.tags.isdisjoint(_MAY_BE_A_SLOT):
        sentence.replace(list(_slots(occasion)))


def _may_name_an_offer(occasion: Occasion) -> bool:
    """A wish can only name an offer in the list."""
    frames = occasion.frames
    if occasion.intent.searches or {token.why for token in occasion.sentence.tokens} <= {"talk", "entity"}:
        return False
    return any(frames.frames[idx].is_offer for idx in frames.listed[:1])


def _slots(occasion: Occasion) -> Iterator[Replacement]:
    sentence, stem = occasion.sentence, occasion.words.stem
    for at, token in enumerate(sentence.tokens):
        if not token.tags.isdisjoint(VERBS) and sentence.has(at - 1, "the"):  # "the stick blender", "the book"
            is_bought = occasion.action in HARMFUL and stem(token.word) in occasion.index.name_stems
            if is_bought or sentence.has(at + 1, "noun", "strange", "things"):
                yield at, at + 1, "WORD", None
        elif "word" in token.tags:
            if slot := occasion.vocabulary.slot_words.get(stem(token.word)):
                yield at, at + 1, "SLOT", slot
            elif sentence.has(at - 1, "number") and stem(token.word) in occasion.index.units:
                yield at, at + 1, "SLOT", None


def _matches(occasion: Occasion) -> list[_Match]:
    """The runs of tokens that spell a part of some label. A value or a collection's name is part of none."""
    sentence, index = occasion.sentence, occasion.index
    pieces = pieces_of(sentence.words, sentence.tokens)
    if not sentence.tags.isdisjoint(_SPOKEN_FOR):
        pieces = [_HIDDEN if t.why in ("entity", "collection") else piece for t, piece in zip(sentence.tokens, pieces)]
    exact = [
        match for at, piece in enumerate(pieces) if piece[:3] in index.openings for match in _exact(pieces, at, index)
    ]
    return [*exact, *_misspelt(sentence, pieces, index)] if "word" in sentence.tags else exact


def _names(occasion: Occasion, matches: list[_Match]) -> Iterator[Replacement]:
    """Of matches that overlap, the longest and least misspelt counts."""
    sentence, tokens = occasion.sentence, occasion.sentence.tokens
    kept: list[_Match] = []
    used: set[int] = set()
    for match in sorted(matches, key=lambda match: (2 * match.slips - len(match.part), match.slips)):
        if used.isdisjoint(range(match.first, match.stop)):
            used.update(range(match.first, match.stop))
            kept.append(match)
    is_alone = all("word" not in token.tags or at in used or token.why for at, token in enumerate(tokens))
    for match in sorted(kept):
        use = _Use(occasion, match, is_alone)
        if use.is_a_name():
            text = sentence.written(tokens[match.first], tokens[match.stop - 1])
            yield match.first, match.stop, "NAME", Name(use.frames, text, use.is_whole, use.is_own)


class _Use:
    """Whether a label's words are used as its name: "Beach" in "Beach, please", and not in "near a beach"."""

    def __init__(self, occasion: Occasion, match: _Match, is_alone: bool) -> None:
        sentence, index = occasion.sentence, occasion.index
        bearers = index.bearers(match.part)
        self.occasion, self.sentence, self.index, self.match, self.is_alone = occasion, sentence, index, match, is_alone
        self.tokens = sentence.tokens[match.first : match.stop]
        self.frames = frozenset([id for id, _, _ in bearers])
        id, self.slot, self.label = bearers[0]
        self.is_whole, self.is_own = is_whole(self.label, match.part), self.slot == index.name_slot_of(id)
        self.has_capital = any(map(sentence.has_capital, self.tokens))

    def is_a_name(self) -> bool:
        first, stop = self.label.parts[self.match.part]
        telling = [at for at in self.label.telling if first <= at < stop]
        if self.label.is_key:
            return not self.match.slips
        if not any("word" in token.tags for token in self.tokens) and stop - first < 3:
            return self._of_ordinary_words(len(telling))
        if not self.is_own or not any(frame.id in self.frames for frame in self.occasion.things):
            return self._of_another_value()
        if len(telling) > 1 or (self.is_whole and (self.has_capital or stop - first > 1)):
            return True
        if not (self.is_whole or self.has_capital) and self._may_be_a_kind():
            return False
        return self._of_one_word(leads=first <= self.label.telling[0], is_last=stop > self.label.telling[-1])

    def _may_be_a_kind(self) -> bool:
        """ "The salon" is the one on offer, and not the Salon Revel of an earlier list."""
        is_singled_out = self.is_alone and ("strange" in self.tokens[0].tags or not self.occasion.discusses_an_offer)
        is_this = self.sentence.has(self.match.first - 1, "demonstratives") and self.occasion.discusses_an_offer
        return is_this or (self.frames.isdisjoint(self.occasion.at_hand) and not is_singled_out)

    def _of_ordinary_words(self, telling: int) -> bool:
        """A song called "After" is meant in "I'll take After" and "after, please", and not in "after lunch"."""
        sentence, (first, stop, _, _) = self.sentence, self.match
        if not self.is_own or (sentence.has(first, "speaker", "the", "indefinite") and stop == first + 1):
            return False
        if not self.is_whole:  # "the Max", of Volt Max
            stands_out = self.has_capital or sentence.has(first - 1, "the")
            return stands_out and not sentence.has(first, "content", "back", "all", "things")
        if self.has_capital:
            return True
        is_pointer = sentence.has(first, "ordinals", "last", "back", "middle", "all", "small", "spelled")
        is_subject = first == 0 or sentence.has(first - 1, "requests", "adding", "removing", "breaks")
        is_subject |= sentence.has(first, "digits") and not sentence.has(first - 1, "links", "for_day", "under", "over")
        stands_apart = stop == len(sentence.tokens) or sentence.has(stop, "stop", "questions", "common", "fillers")
        is_telling = telling or len(self.label.pieces) > 1 or (stands_apart and not sentence.has(stop, "the", "it"))
        return not is_pointer and is_subject and bool(is_telling)

    def _of_another_value(self) -> bool:
        """A city or a colour must be said whole, and stand out: "the blue one", "the cheaper Kestrel"."""
        if not self.is_whole:
            return False
        sentence, stop = self.sentence, self.match.stop
        return sentence.has(stop, "things") or (self.label.is_titled and (self.is_alone or self.has_capital))

    def _of_one_word(self, leads: bool, is_last: bool) -> bool:
        """`leads` and `is_last` tell where the word stands in the label."""
        sentence, (first, stop, _, _) = self.sentence, self.match
        is_strange = "strange" in self.tokens[-1].tags
        is_telling = (is_last and len(self.match.part) > 3) or self.occasion.action in HARMFUL
        if is_telling and self._ends_a_noun_phrase():
            return True  # "the chipper" is the Wood Chipper
        if not self.is_whole and self._is_a_plain_word():
            return False
        link = first - 1 - sentence.has(first - 1, "the", "indefinite")
        if self.has_capital or sentence.has(link, "called", "than"):
            return True
        if self._describes_after(link):
            return False
        is_a_kind = not is_strange and (not self.is_whole or sentence.has(stop, "word"))
        if is_a_kind and sentence.has(first - 1, "indefinite"):
            return self.is_alone and leads  # "a family room"
        return self.is_whole or is_strange or self._follows_a_stranger() or self._stands_out(leads, is_last)

    def _ends_a_noun_phrase(self) -> bool:
        sentence, (first, stop, part, slips) = self.sentence, self.match
        if slips or part in words_of(self.slot) or sentence.has(stop, "noun", "strange", "things", "generic"):
            return False
        while sentence.has(first - 1, "VALUE", "adjective", "noun"):
            first -= 1
        return sentence.has(first - 1, *_OPENING) and not self._describes_after(first - 2)

    def _is_a_plain_word(self) -> bool:
        sentence, word = self.sentence, self.tokens[-1].word
        if self.match.part in words_of(self.slot):
            return True  # "the hotel", where the slot is `hotel`
        if not self.index.weights(sentence.words.stem(word)).keys() <= self.frames:
            return True  # other frames have it too
        # Neither "4 star" nor "can we stay" names Arabica Stay.
        is_another_word = self.match.slips or sentence.has(self.match.first - 1, "subjects", "how")
        return bool(is_another_word) and not self.has_capital and part_of_speech(word) != "strange"

    def _describes_after(self, link: int) -> bool:
        """As in "the one near the beach"."""
        has = self.sentence.has
        follows_a_noun = has(link - 1, "word", "pronouns") and not (self.is_whole or has(self.match.first, "strange"))
        return has(link, "links") and (follows_a_noun or has(link - 1, "things", "indefinite"))

    def _stands_out(self, leads: bool, is_last: bool) -> bool:
        sentence, (first, stop, _, _) = self.sentence, self.match
        if leads and sum("word" in token.tags for token in sentence.tokens) < 4:
            return True
        if sentence.has(0, "questions", "suggestions"):
            return False
        is_object = first == 0 or sentence.has(first - 1, *_BEFORE_AN_OBJECT)
        return self.is_alone or (is_last and is_object and not sentence.has(stop, "links", "content"))

    def _follows_a_stranger(self) -> bool:
        """ "The oak lodge" is a name, though not that of Beech Lodge."""
        sentence, before = self.sentence, self.match.first - 1
        return sentence.has(before, "word") and sentence.has(before - 1, "the")


def _exact(pieces: list[str], first: int, index: Index) -> Iterator[_Match]:
    packed = ""
    for stop, piece in enumerate(pieces[first : first + LABEL_TOKENS + 4], first + 1):
        packed += piece
        if len(packed) > index.longest + 2 or packed[:3] not in index.openings:
            break
        if piece and (part := index.with_plurals.get(packed)):
            yield _Match(first, stop, part, 0)


def _misspelt(sentence: Sentence, pieces: list[str], index: Index) -> Iterator[_Match]:
    """Tries the runs of tokens around each word that no frame holds as it was said."""
    unknown = [at for at, token in enumerate(sentence.tokens) if "word" in token.tags and token.word not in index.parts]
    runs = {
        (first, last + 1)
        for at in unknown[:FORGIVEN_WORDS]
        if sentence.words.stem(pieces[at]) not in index.stems  # a word of some description is no slip
        for first in _ends(sentence, pieces, index, at, -1)
        for last in _ends(sentence, pieces, index, at, 1)
    }
    for first, stop in sorted(runs):
        said = "".join(pieces[first:stop])
        for part, slips in index.close_to(said) or index.close_to(said.removesuffix("s")):
            if slips == 1 or any("strange" in token.tags for token in sentence.tokens[first:stop]):
                yield _Match(first, stop, part, slips)  # "cream maker" is no misspelt Bread Maker


def _ends(sentence: Sentence, pieces: list[str], index: Index, at: int, step: int) -> list[int]:
    """Where a misspelt name around a word may start, or end: at a word of a name, or at the word's neighbour."""
    ends = [at]
    for other in range(at + step, at + step * (_REACH + 1), step):
        if not 0 <= other < len(pieces) or pieces[other] == _HIDDEN:
            break
        if pieces[other] in index.parts or (other == at + step and sentence.has(other, "word", "digits")):
            ends.append(other)
    return ends
