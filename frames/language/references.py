"""From the tokens of one mention to its reference. No token gets past this step."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..quantities.quantity import Amount, Moment
from ..resolve.reference import Clue, Doubt, Name, Pool, Range, Reference, Select, Stance
from .clues import MOST_RANGES, clues_in, stance_of
from .mentions import Mention
from .occasion import Occasion
from .phrases import Phrase
from .tokens import ASIDES, POINTING, RESTRICTING, SEEKING, Token

_BARE_START = POINTING | {"the"}
_SHORT_LIST = 12


def reference_of(occasion: Occasion, mention: Mention, refused: Sequence[Phrase]) -> Reference:
    if not (mention.rivals or mention.among or occasion.sentence.has_negation):
        return _of_phrase(occasion, mention.phrase)
    phrases = sorted([mention.phrase, *mention.rivals], key=lambda phrase: not phrase.having(("VALUE",)))
    among = tuple(_of_phrase(occasion, phrase, alone=True) for phrase in mention.among)
    without = tuple(_of_phrase(occasion, phrase, alone=True) for phrase in refused)
    main, *rivals = (_of_phrase(occasion, phrase)._replace(without=without) for phrase in phrases)
    if _means_the_rest(occasion, main):
        main = main._replace(select=Select("all", text="the rest"))
    elif _may_lack_a_comma(refused):
        main = main._replace(doubt=Doubt.PLAIN)
    return main._replace(among=among, rivals=(*main.rivals, *rivals))


def _means_the_rest(occasion: Occasion, reference: Reference) -> bool:
    """ "All but the Tilda" does and, to an intent that removes, "I only want the Tilda"."""
    tags = occasion.sentence.tags
    excepts = "all_but" in tags or ("only" in tags and occasion.action == "remove")
    return excepts and occasion.sentence.has_negation and not (reference.select or reference.names)


def _may_lack_a_comma(refused: Sequence[Phrase]) -> bool:
    """In "not the first the third", the third may be turned down too, or be the one that is wanted."""
    return any(phrase.tokens[0].tags & _BARE_START for phrase in refused[1:])


def _of_phrase(occasion: Occasion, phrase: Phrase, alone: bool = False) -> Reference:
    """A phrase that stands `alone` keeps its values. Otherwise they are the item's, which a policy may change."""
    said = _Said(occasion, phrase, alone)
    fields, clues = said.fields, said.clues() if said.words or said.ranges else ()
    if said.it:
        said.mean_them(phrase, said.it, clues)
    if said.values or clues:
        fields["stance"] = stance_of(occasion, phrase, said.it is not None)
    if said.ranges:
        fields["ranges"] = said.ranges_to_test()
    values, locale, keys = said.values if alone else {}, occasion.words.locale, occasion.vocabulary.keys
    reference = Reference(values, {}, locale, keys, tuple(said.names), clues=clues, mentions_it=bool(said.it), **fields)
    return _with_other_readings(occasion, reference, said) if said.selecting else reference


class _Said:
    """A phrase's tokens, sorted by what they give to its reference."""

    it: Token | None = None
    selecting: Token | None = None
    """The token that gave the reference its `select`."""

    def __init__(self, occasion: Occasion, phrase: Phrase, alone: bool) -> None:
        self._occasion, self._alone = occasion, alone
        self.names: list[Name] = []
        self.ranges: list[Range] = []
        self.words: list[Token] = []
        self.values: dict[str, Any] = {}
        self.fields: dict[str, Any] = {}
        slot = None  # the "rated" of "rated over 4"
        for token in phrase.tokens:
            if token.why != "talk" or "generic" in token.tags:
                self._take(token, slot)
                slot = token.meaning if "SLOT" in token.tags else None

    def clues(self) -> tuple[Clue, ...]:
        """In "except the Kestrel with a hood", the negation rules out the phrase, and does not speak against hoods."""
        words = [token for token in self.words if token.sign > 0] if self._alone else self.words
        return clues_in(self._occasion, words, self.ranges, "select" in self.fields)

    def ranges_to_test(self) -> tuple[Range, ...]:
        """A bot that reads no text tests only the ranges whose slot is known."""
        reads_text = self._occasion.settings.read_text
        return tuple(dict.fromkeys(each for each in self.ranges if each.slot or reads_text))[:MOST_RANGES]

    def mean_them(self, phrase: Phrase, pronoun: Token, clues: tuple[Clue, ...]) -> None:
        """A plural pronoun means all those just spoken of, unless more is said, as in "the cheapest of them"."""
        if self.names or self.fields or self.values or any(clue.restricts for clue in clues):
            return
        if _means_several(self._occasion, phrase, pronoun):
            self.fields["select"] = Select("all", text=self._occasion.sentence.written(pronoun), at=pronoun.start)
            self.fields["pool"] = Pool("it")
        elif _means_one_of_the_lines(self._occasion, phrase):
            self.fields["pool"] = Pool("everything")

    def _take(self, token: Token, slot: str | None) -> None:
        if "NAME" in token.tags:
            self.names.append(token.meaning)
        elif "SELECT" in token.tags:
            self._select(token, token.meaning)
        elif "THING" in token.tags:
            self._take_the_ones(token)
        elif token.why == "pointer":
            self._point(token)
        elif "VALUE" in token.tags:
            self.values[token.meaning.slot.name] = token.meaning.value
        elif token.role in ASIDES:
            pass
        elif "RANGE" in token.tags:
            self.ranges.append(self._range(token, slot))
        elif "content" in token.tags and _describes(self._occasion, token):
            self.words.append(token)

    def _point(self, token: Token) -> None:
        occasion, fields = self._occasion, self.fields
        if "IT" in token.tags:
            self.it = self.it or token
            if token.sign < 0 and occasion.action == "switch":
                fields["other"] = "not that"
        elif "POOL" in token.tags:
            fields["pool"] = token.meaning._replace(text=occasion.sentence.written(token))
        elif "BESIDE" in token.tags:
            fields["step"] = token.meaning
        elif "OTHER" in token.tags:
            fields["other"] = occasion.sentence.written(token)
            if token.meaning:  # "the other two"
                self._select(token, token.meaning)

    def _take_the_ones(self, token: Token) -> None:
        """ "Remove the red ones" means all that are red. "Two of the small ones" picks one offer."""
        is_plural = token.word in self._occasion.words.sets["ones"] and (token.sign > 0 or self._alone)
        if is_plural and self._occasion.action not in ("copy", "switch"):
            self._select(token, Select("all"))
            self.fields["of_one_kind"] = self.selecting is token

    def _select(self, token: Token, select: Select) -> None:
        """ "All" and "back" give way to an earlier pointer. "Both" and "each" choose among those just spoken of."""
        occasion, sets = self._occasion, self._occasion.words.sets
        if self.selecting and select.kind in ("all", "back"):
            return
        self.selecting = token
        self.fields["select"] = Select(*select[:4], occasion.sentence.written(token), token.start)
        is_each = token.word in sets["each"] and len(occasion.frames.within(occasion.intent.within).focus) > 1
        if is_each or token.word in sets["of_two"]:
            self.fields["pool"] = Pool("it")

    def _range(self, token: Token, slot: str | None) -> Range:
        said: Range = token.meaning
        text = said.text or self._occasion.sentence.written(token)
        sign = said.sign * (1 if self._alone else token.sign)
        return said._replace(text=text, sign=sign, start=token.start, end=token.end, slot=said.slot or slot)


def _describes(occasion: Occasion, token: Token) -> bool:
    """ "The hotel" says nothing about a frame. "The waterproof one" does, if that slot is true or false."""
    if "SLOT" in token.tags and token.meaning:
        restricts = token.role == RESTRICTING and not occasion.is_option(token.meaning)
        return restricts or any(type(frame.peek(token.meaning)) is bool for frame in occasion.things)
    stem = occasion.words.stem(token.word)
    is_taught = stem in occasion.taught and token.role not in SEEKING
    if "measures" in token.tags and "COUNT" in occasion.sentence.tags:
        return stem in occasion.index.own_name_stems  # "five tubes" does not seek the gun that "fits all tubes"
    return not (token.tags & {"generic", "measures"} or is_taught) or stem in occasion.index.stems


def _means_several(occasion: Occasion, phrase: Phrase, pronoun: Token) -> bool:
    """ "Compare them" and "how much are they?" mean several frames. "One of them" does not."""
    sets = occasion.words.sets
    is_they = pronoun.word in sets["they"] and occasion.action != "switch" and len(occasion.frames.focus) > 1
    if not (is_they or pronoun.word in sets["them"]):
        return False
    may_be_a_pair = occasion.discusses_an_offer and "comparing" not in occasion.sentence.tags  # of shoes
    return not may_be_a_pair and all(count.meaning.how == "exactly" for count in phrase.having(("COUNT",)))


def _means_one_of_the_lines(occasion: Occasion, phrase: Phrase) -> bool:
    """ "One of them" is no part of the line under discussion if that line holds just one thing."""
    if not (occasion.intent.within and any(count.meaning == (1, "of them") for count in phrase.having(("COUNT",)))):
        return False
    it = occasion.it_in_scope
    is_plural = any(token.word in occasion.words.sets["them"] for token in phrase.having(("IT",)))
    return is_plural and len(it) == 1 and it[0].peek(occasion.count or "") in (None, 1)


def is_a_superlative(occasion: Occasion, phrase: str) -> bool:
    endings = tuple(occasion.words.sets["superlative_endings"])
    return any(word.endswith(endings) for word in phrase.lower().split())


def _with_other_readings(occasion: Occasion, reference: Reference, said: _Said) -> Reference:
    """ "The cheapest" may be of those just compared or added, or of the whole list. A digit may be a figure."""
    select, token = reference.select, said.selecting
    assert select and token
    focus = occasion.frames.focus
    has_a_group = len(focus) == 2 or (len(focus) > 2 and occasion.discusses_a_line)
    if select.slot and has_a_group and is_a_superlative(occasion, select.text) and not reference.pool:
        of_all = reference._replace(pool=Pool("page"))
        if occasion.intent.within or (occasion.intent.into and occasion.discusses_a_line):
            return of_all
        return reference if said.values else reference._replace(rivals=(of_all,))
    if _may_mean_the_first_list(occasion, reference, select):
        return reference._replace(rivals=(reference._replace(pool=Pool("list", text="the first list")),))
    last = token.word.rpartition(" ")[2]
    rival = last[:1].isdigit() and occasion.settings.read_text and _as_a_figure(occasion, reference, select, last)
    return reference._replace(rivals=(rival,)) if rival else reference


def _may_mean_the_first_list(occasion: Occasion, reference: Reference, select: Select) -> bool:
    """ "Back to the first one" may, if the user has never been to the first of the latest list."""
    frames, tokens = occasion.frames, occasion.sentence.tokens
    is_the_first = select.kind == "ordinal" and select.rank == 1 and not reference.pool
    if not (is_the_first and occasion.action == "switch" and len(frames.lists) > 1 and frames.listed):
        return False
    goes_back = any("SELECT" in token.tags and token.meaning.kind == "back" for token in tokens)
    return goes_back and frames.listed[0] not in frames.visited


def _as_a_figure(occasion: Occasion, reference: Reference, select: Select, said: str) -> Reference | None:
    """ "The 2nd" may be a day. Past the end of the list, "7" may be Level 7, and "900" a price."""
    plain = reference._replace(select=None, stance=Stance.SEEKING)
    if said.isdigit():
        if select.rank <= len(occasion.frames.numbered):
            return None
        if bearers := occasion.index.with_number(said):
            return plain._replace(names=(Name(bearers, said, False),))
        if select.rank <= _SHORT_LIST:
            return None  # "option 4" of three is a miss, even if one has four stars
    held = Amount(select.rank) if said.isdigit() else Moment(day=select.rank)
    return plain._replace(ranges=(*reference.ranges, Range((("=", held),), text=select.text, must_fit=True)))
