"""Finding frames' names, and their other short values, in a message: whole, in part, misspelt or run together."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate, product
from typing import NamedTuple

from ..model.values import words_of
from ..resolve.reference import Name
from ..resolve.scene import HARMFUL
from .index import Index
from .lexicon import part_of_speech
from .occasion import Occasion
from .sentence import Replacement, Sentence
from .texts import LABEL_TOKENS, pieces_of
from .tokens import VERBS, Token, tags_of

FORGIVEN_WORDS = 60
"""Looking for a misspelling is slow, so only this many of a message's words get the search."""
_REACH = 4  # tokens on either side of a misspelt word
_HIDDEN = "\0"
_SPOKEN_FOR = frozenset(("VALUE", "SHARED", "collection"))
_MAY_BE_A_SLOT = VERBS | {"word", "common", "or_less"}
_OPENING = ("the", "number", "times", "COUNT", "another", "more", "fewer", "of")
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
    """The "price" of "its price" and the "cans" of "six cans" are slots. A verb after "the" may be a noun."""
    sentence, stem = occasion.sentence, occasion.words.stem
    for at, token in enumerate(sentence.tokens):
        if not token.tags.isdisjoint(VERBS) and sentence.has(at - 1, "the"):
            if _is_a_noun(occasion, at):
                yield at, at + 1, "NOUN", None
        elif (
            token.tags & {"common", "or_less"}
            and sentence.has(at - 1, "the", "number", "both")
            and _ends_a_name(occasion, token)
        ):
            yield at, at + 1, "NOUN", None
        elif "word" in token.tags:
            if slot := occasion.vocabulary.slot_words.get(stem(token.word)):
                yield at, at + 1, "SLOT", slot
            elif sentence.has(at - 1, "number") and stem(token.word) in occasion.index.units:
                yield at, at + 1, "SLOT", None
            elif sentence.has(at - 1, "number") and occasion.count and _is_its_unit(occasion, stem(token.word)):
                yield at, at + 1, "UNIT", None


def _ends_a_name(occasion: Occasion, token: Token) -> bool:
    """As the everyday word "super" does for a Honey Super."""
    return occasion.action in HARMFUL and bool(occasion.index.named_by(occasion.words.stem(token.word)))


def _is_its_unit(occasion: Occasion, stem: str) -> bool:
    """As in "eight balls", if the wool under discussion is described as a "100 g ball"."""
    index, it = occasion.index, occasion.it
    return len(it) == 1 and stem in index.texts[it[0].id].stems and stem not in index.name_stems


def _is_a_noun(occasion: Occasion, at: int) -> bool:
    """The verb of "the stick blender" is one. So is that of "remove the book", if some frame is a book."""
    sentence, stem = occasion.sentence, occasion.words.stem
    is_bought = occasion.action in HARMFUL and stem(sentence.tokens[at].word) in occasion.index.name_stems
    is_bought = is_bought or (occasion.action == "copy" and sentence.has(at - 2, "separators", "adding"))
    return is_bought or sentence.has(at + 1, "noun", "strange", "things", "VALUE")


def _matches(occasion: Occasion) -> list[_Match]:
    """The runs of tokens that spell a part of some label. A value or a collection's name is part of none."""
    sentence, index = occasion.sentence, occasion.index
    pieces = pieces_of(sentence.words, sentence.tokens)
    if not sentence.tags.isdisjoint(_SPOKEN_FOR):
        pieces = [_HIDDEN if t.why in ("entity", "collection") else piece for t, piece in zip(sentence.tokens, pieces)]
    exact = [
        _Match(first, stop, index.with_plurals[said], 0)
        for first, piece in enumerate(pieces)
        if piece[:3] in index.openings
        for stop, said in enumerate(accumulate(pieces[first : first + LABEL_TOKENS + 4]), first + 1)
        if said in index.with_plurals
    ]
    return [*exact, *_misspelt(sentence, pieces, index)] if "word" in sentence.tags else exact


def _misspelt(sentence: Sentence, pieces: list[str], index: Index) -> Iterator[_Match]:
    """Two slips or more need a word that is no English: "cream maker" is no misspelt Bread Maker."""
    for first, stop in sorted(set(_runs_with_a_slip(sentence, pieces, index))):
        said = "".join(pieces[first:stop])
        for part, slips in index.close_to(said) or index.close_to(said.removesuffix("s")):
            if _HIDDEN not in said and (slips == 1 or "strange" in tags_of(sentence.tokens[first:stop])):
                yield _Match(first, stop, part, slips)


def _runs_with_a_slip(sentence: Sentence, pieces: list[str], index: Index) -> Iterator[tuple[int, int]]:
    """Each word that no frame has, alone and with words around it: "marg herrita", "ash is purest whtie"."""
    words = [at for at, token in enumerate(sentence.tokens) if "word" in token.tags]
    for at in words[:FORGIVEN_WORDS]:
        if sentence.words.stem(pieces[at]) not in index.stems:
            near = range(max(0, at - _REACH), min(len(pieces), at + _REACH + 1))
            ends = [
                end
                for end in near
                if pieces[end] in index.parts or (abs(end - at) < 2 and sentence.has(end, "word", "digits"))
            ]
            yield from ((first, last + 1) for first, last in product(ends, ends) if first <= at <= last)


def _names(occasion: Occasion, matches: list[_Match]) -> Iterator[Replacement]:
    """Of matches that overlap, the longest and least misspelt counts."""
    sentence, tokens = occasion.sentence, occasion.sentence.tokens
    kept: list[_Match] = []
    used: set[int] = set()
    for match in sorted(matches, key=lambda match: (2 * match.slips - len(match.part), match.slips)):
        if used.isdisjoint(range(match.first, match.stop)):
            used.update(range(match.first, match.stop))
            kept.append(match)
    words = {at for at, token in enumerate(tokens) if "word" in token.tags}
    is_alone, is_short = words <= used, len(words) < 4
    for match in sorted(kept):
        use = _Use(occasion, match, is_alone, is_short)
        if use.is_a_name():
            text = sentence.written(tokens[match.first], tokens[match.stop - 1])
            yield match.first, match.stop, "NAME", Name(use.meant(), text, use.is_whole, use.is_own)


class _Use:
    """Whether a label's words are used as its name: "Beach" in "Beach, please", and not in "near a beach"."""

    def __init__(self, occasion: Occasion, match: _Match, is_alone: bool, is_short: bool) -> None:
        self.occasion, self.sentence, self.has = occasion, occasion.sentence, occasion.sentence.has
        self.first, self.stop, self.part, self.slips = match
        self.tokens = self.sentence.tokens[self.first : self.stop]
        self.has_capital = any(map(self.sentence.has_capital, self.tokens))
        self.is_alone, self.is_short = is_alone, is_short
        """Whether the message, apart from talk, has only names; and whether it has few words."""
        bearers = occasion.index.bearers(self.part)
        self.frames = frozenset([each.id for each in bearers])
        _, self.slot, self.label = bearers[0]
        self.is_whole, self.is_own = self.label.is_whole(self.part), occasion.index.is_name(bearers[0])
        self.span = range(*self.label.parts[self.part])
        """The positions of the label's words that were said."""
        self.telling = [at for at in self.label.telling if at in self.span]
        self.is_first = all(at >= self.span.start for at in self.label.telling)
        self.is_last = all(at < self.span.stop for at in self.label.telling)

    def meant(self) -> frozenset[int]:
        """ "The gloves" may be the Opera Gloves or a frame described as "short gloves", but not the Glove Box."""
        if self.is_whole or len(self.tokens) > 1 or not self.is_own or self.has_capital:
            return self.frames
        index, word = self.occasion.index, self.tokens[0].word
        stem, is_plural = self.sentence.words.stem(word), word == f"{self.part}s"
        return ((is_plural and self.frames & index.named_by(stem)) or self.frames) | index.kinds.get(stem, set())

    def is_a_name(self) -> bool:
        if self.label.is_key:
            return not self.slips
        if len(self.span) < 3 and "word" not in tags_of(self.tokens):
            return self.is_own and self._of_ordinary_words()
        if self.is_own and any(frame.id in self.frames for frame in self.occasion.things):
            return self._of_a_thing()
        return self._of_another_value()

    def _of_ordinary_words(self) -> bool:
        """A song called "After" is meant in "I'll take After" and "after, please", and not in "after lunch"."""
        if not self.is_whole:  # "the Max", of Volt Max
            stands_out = self.has_capital or self.has(self.first - 1, "the")
            return stands_out and not self.has(self.first, "content", "back", "all", "things")
        if len(self.tokens) == 1 and self.has(self.first, "speaker", "the", "indefinite"):
            return False
        return self.has_capital or (self._is_put_forward() and (bool(self.telling) or self._stands_apart()))

    def _is_put_forward(self) -> bool:
        """A title opens a clause or follows a request, and is no pointer. A figure is one, unless as in "in 1979"."""
        has, first = self.has, self.first
        if has(first, "ordinals", "last", "back", "middle", "all", "small", "spelled"):
            return False
        if has(first, "digits"):
            return not has(first - 1, "links", "for_day", "under", "over")
        return first == 0 or has(first - 1, "requests", "adding", "removing", "breaks")

    def _stands_apart(self) -> bool:
        """No object follows, as one does in "after lunch" and "after the show"."""
        if self.stop == len(self.sentence.tokens):
            return True
        return self.has(self.stop, "stop", "questions", "common", "fillers") and not self.has(self.stop, "the", "it")

    def _of_another_value(self) -> bool:
        """A city or a colour must be said whole, and stand out: "the blue one", "the cheaper Kestrel"."""
        stands_out = self.label.is_titled and (self.is_alone or self.has_capital)
        return self.is_whole and (stands_out or self.has(self.stop, "things"))

    def _of_a_thing(self) -> bool:
        """Several words of a name are enough. One word needs support from those around it."""
        if len(self.telling) > 1 or (self.is_whole and len(self.span) > 1):
            return True
        if not self.is_whole and (self._measures_another() or self._is_measured() or self._may_be_a_kind()):
            return False
        if self._ends_a_noun_phrase():
            return True
        return (self.is_whole or not self._is_a_plain_word()) and self._of_one_word()

    def _measures_another(self) -> bool:
        """ "Five sheets of plasterboard" are no Dust Sheets."""
        is_counted = self.has(self.first - 1, "number", "indefinite", "another") or self.has(self.first, "measures")
        return is_counted and self.has(self.stop, "of") and not self.has(self.stop + 1, "VALUE")

    def _is_measured(self) -> bool:
        """ "A shirt in a 16 collar" has no Collar Stays."""
        has, first = self.has, self.first
        is_a_detail = has(first - 3, "links") and not has(first - 3, "relatives") and has(first - 2, "indefinite")
        return is_a_detail and has(first - 1, "VALUE", "digits")

    def _may_be_a_kind(self) -> bool:
        """ "The salon" is the one on offer, and not the Salon Revel of an earlier list. So is "this salon"."""
        is_discussing = self.occasion.discusses_an_offer
        if is_discussing and self.has(self.first - 1, "demonstratives") and not self.has_capital:
            return True
        is_singled_out = self.is_alone and (self.has(self.first, "strange") or not is_discussing)
        return not is_singled_out and self.frames.isdisjoint(self.occasion.at_hand)

    def _ends_a_noun_phrase(self) -> bool:
        """ "The big chipper" is the Wood Chipper. To an intent that edits, so is "the wood"."""
        is_last = self.is_last and len(self.part) > 3
        if not (is_last or self.occasion.action in HARMFUL) or self.slips or self.part in words_of(self.slot):
            return False
        before = self.first - 1
        while self.has(before, "VALUE", "adjective", "noun"):
            before -= 1
        is_a_subject = self.occasion.action == "populate" and self.first == 2 and self.has(0, "yes_or_no")
        goes_on = self.has(self.stop, "noun", "strange", "things", "generic") and not is_a_subject
        is_ordered = self.has(before, "indefinite") and self.occasion.action in HARMFUL
        return (is_ordered or self.has(before, *_OPENING)) and not goes_on and not self._describes_after(before - 1)

    def _is_a_plain_word(self) -> bool:
        word = self.tokens[-1].word
        if self.part in words_of(self.slot):
            return True  # "the hotel", where the slot is `hotel`
        if not self.occasion.index.weights(self.sentence.words.stem(word)).keys() <= self.frames:
            return True  # other frames have it too
        # Neither "4 star" nor "can we stay" names Arabica Stay.
        is_another_word = self.slips > 0 or self.has(self.first - 1, "subjects", "how")
        return is_another_word and not self.has_capital and part_of_speech(word) != "strange"

    def _of_one_word(self) -> bool:
        """A word names unless it describes, as in "the one near the beach" and "a family room"."""
        has, first = self.has, self.first
        link = first - 1 - has(first - 1, "the", "indefinite")
        if self.has_capital or has(link, "called", "than"):
            return True
        if self._describes_after(link):
            return False
        if has(self.stop - 1, "strange"):
            return True
        if has(first - 1, "indefinite") and (not self.is_whole or has(self.stop, "word")):
            return self.is_alone and self.is_first
        return self.is_whole or self._stands_out()

    def _describes_after(self, link: int) -> bool:
        """Whether the token at `link` starts a description, as "near" does in "the one near the beach"."""
        has = self.has
        follows_a_noun = has(link - 1, "word", "pronouns") and not (self.is_whole or has(self.first, "strange"))
        return has(link, "links") and (follows_a_noun or has(link - 1, "things", "indefinite"))

    def _stands_out(self) -> bool:
        """A name's first word does in a short message. Outside a question, so does any word alone."""
        if self.has(self.first - 1, "word") and self.has(self.first - 2, "the"):
            return True  # "the oak lodge" is a name, though not that of Beech Lodge
        if self.is_short and self.is_first:
            return True
        return not self.has(0, "questions", "suggestions") and (self.is_alone or self._ends_an_object())

    def _ends_an_object(self) -> bool:
        """The Rover Collar is meant in "add two collars", and not in "add two collar tags"."""
        is_object = self.first == 0 or self.has(self.first - 1, *_BEFORE_AN_OBJECT)
        return is_object and self.is_last and not self.has(self.stop, "links", "content")
