"""From the tokens of one mention to its reference. No token gets past this step."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..quantities.quantity import Amount, Moment
from ..resolve.reference import Doubt, Name, Pool, Range, Reference, Select, Stance
from .clues import MOST_RANGES, clues_in, stance_of
from .occasion import Occasion
from .phrases import Mention, Phrase
from .tokens import ASIDES, POINTING, RESTRICTING, SEEKING, Token

_BARE_START = POINTING | {"the"}
_SHORT_LIST = 12


def reference_of(occasion: Occasion, mention: Mention, refused: Sequence[Phrase]) -> Reference:
    if not (mention.rivals or mention.among or occasion.sentence.has_negation):
        return _of_phrase(occasion, mention.phrase)
    phrases = sorted([mention.phrase, *mention.rivals], key=lambda phrase: not phrase.having(("VALUE",)))
    main, *rivals = (_of_phrase(occasion, phrase) for phrase in phrases)
    among, without = (
        tuple(_of_phrase(occasion, each, alone=True) for each in some) for some in (mention.among, refused)
    )
    if _means_the_rest(occasion, main):
        main = main._replace(select=Select("all", text="the rest"))
    elif any(phrase.tokens[0].sign < 0 and phrase.tokens[0].tags & _BARE_START for phrase in refused[1:]):
        main = main._replace(doubt=Doubt.PLAIN)  # "not the first the third" may lack a comma or an "or"
    rivals = [each._replace(without=without) for each in rivals]
    return main._replace(among=among, without=without, rivals=(*main.rivals, *rivals))


def _means_the_rest(occasion: Occasion, reference: Reference) -> bool:
    """ "All but the Tilda" and, to an intent that removes, "I only want the Tilda"."""
    tags, tokens = occasion.sentence.tags, occasion.sentence.tokens
    excepts = "all_but" in tags or ("only" in tags and occasion.action == "remove")
    return excepts and not (reference.select or reference.names) and any(token.sign < 0 for token in tokens)


def _of_phrase(occasion: Occasion, phrase: Phrase, alone: bool = False) -> Reference:
    """A phrase that stands `alone` keeps its values. Otherwise they are the item's, which a policy may change."""
    said = _Said(occasion, phrase, alone)
    fields, ranges = said.fields, said.ranges
    clues = clues_in(occasion, said.words, ranges, "select" in fields) if said.words or ranges else ()
    if said.it and not (said.names or fields or ranges or said.values or any(clue.restricts for clue in clues)):
        _mean_them(occasion, phrase, said.it, fields)
    if said.values or ranges or clues:
        fields["stance"] = stance_of(occasion, phrase, said.it is not None)
    if ranges:
        fields["ranges"] = tuple(dict.fromkeys(r for r in ranges if r.slot or occasion.settings.read_text))[
            :MOST_RANGES
        ]
    values, locale, keys = said.values if alone else {}, occasion.words.locale, occasion.vocabulary.keys
    reference = Reference(
        values, {}, locale, keys, tuple(said.names), clues=clues, mentions_it=said.it is not None, **fields
    )
    return _with_other_readings(occasion, reference, said.selecting) if said.selecting else reference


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

    def _take(self, token: Token, slot: str | None) -> None:
        if "NAME" in token.tags:
            self.names.append(token.meaning)
        elif "IT" in token.tags:
            self.it = self.it or token
            if token.sign < 0 and self._occasion.action == "switch":
                self.fields["other"] = "not that"
        elif token.why == "pointer":
            self._point(token)
        elif "VALUE" in token.tags:
            self.values[token.meaning.slot.name] = token.meaning.value
        elif token.role in ASIDES:
            pass
        elif "RANGE" in token.tags:
            self.ranges.append(self._range(token, slot))
        elif "content" in token.tags and not (self._alone and token.sign < 0) and _describes(self._occasion, token):
            self.words.append(token)

    def _point(self, token: Token) -> None:
        occasion, fields, meaning = self._occasion, self.fields, token.meaning
        text, sets = occasion.sentence.written(token), occasion.words.sets
        if isinstance(meaning, Pool):
            fields["pool"] = meaning._replace(text=text)
        elif "BESIDE" in token.tags:
            fields["step"] = meaning
        elif "OTHER" in token.tags:
            fields["other"] = text
        elif "THING" in token.tags and token.word in sets["ones"] and occasion.action not in ("copy", "switch"):
            meaning = Select("all")  # "remove the red ones"
        if isinstance(meaning, Select) and not (self.selecting and meaning.kind in ("all", "back")):  # they give way
            self.selecting, fields["select"] = token, Select(*meaning[:4], text, token.start)
            if token.word in sets["of_two"] or (token.word in sets["each"] and _several_are_it(occasion)):
                fields["pool"] = Pool("it")

    def _range(self, token: Token, slot: str | None) -> Range:
        said: Range = token.meaning
        text = said.text or self._occasion.sentence.written(token)
        sign = said.sign * (1 if self._alone else token.sign)
        return said._replace(text=text, sign=sign, start=token.start, end=token.end, slot=said.slot or slot)


def _describes(occasion: Occasion, token: Token) -> bool:
    """ "The hotel" says nothing about a frame. "The waterproof one" does, if that slot is true or false."""
    if "SLOT" in token.tags and token.meaning:
        return token.role == RESTRICTING or any(type(frame.peek(token.meaning)) is bool for frame in occasion.things)
    stem = occasion.words.stem(token.word)
    is_taught = stem in occasion.taught and token.role not in SEEKING
    if "measures" in token.tags and "COUNT" in occasion.sentence.tags:
        return stem in occasion.index.name_stems  # "five tubes" does not seek the gun that "fits all tubes"
    return not (token.tags & {"generic", "measures"} or is_taught) or stem in occasion.index.stems


def _several_are_it(occasion: Occasion) -> bool:
    return len(occasion.frames.within(occasion.intent.within).focus) > 1


def _mean_them(occasion: Occasion, phrase: Phrase, token: Token, fields: dict[str, Any]) -> None:
    """ "Compare them" and "how much are they?" mean several frames. "One of them" does not."""
    sets = occasion.words.sets
    is_them = token.word in sets["them"] and token.role not in ASIDES
    is_they = token.word in sets["they"] and occasion.action != "switch" and len(occasion.frames.focus) > 1
    if not (is_them or is_they) or any(count.meaning.how != "exactly" for count in phrase.having(("COUNT",))):
        return
    if occasion.action == "populate" and occasion.discusses_an_offer and "comparing" not in occasion.sentence.tags:
        return  # "them" may be one pair of shoes
    fields["select"] = Select("all", text=occasion.sentence.written(token), at=token.start)
    fields["pool"] = Pool("it")


def _is_a_superlative(occasion: Occasion, select: Select) -> bool:
    endings = tuple(occasion.words.sets["superlative_endings"])
    return any(word.endswith(endings) for word in select.text.lower().split())


def _with_other_readings(occasion: Occasion, reference: Reference, token: Token) -> Reference:
    """ "The cheapest" may be one of two just compared, or of the whole list. A place in digits may be a figure."""
    select = reference.select
    assert select
    if select.slot and len(occasion.frames.focus) == 2 and _is_a_superlative(occasion, select) and not reference.pool:
        of_all = reference._replace(pool=Pool("page"))
        return of_all if occasion.intent.within else reference._replace(rivals=(of_all,))
    said = token.word.rpartition(" ")[2]
    is_a_place = select.kind == "ordinal" and select.size == 1 and occasion.settings.read_text
    rival = said[:1].isdigit() and is_a_place and _as_a_figure(occasion, reference, select, said)
    return reference._replace(rivals=(rival,)) if rival else reference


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
