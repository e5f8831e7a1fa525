"""From the tokens of one mention to its reference. No token gets past this step."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..quantities.quantity import Amount, Moment
from ..resolve.reference import Doubt, Name, Pool, Range, Reference, Select, Stance
from .clues import MOST_RANGES, clues_in, stance_of
from .doubts import with_doubts
from .occasion import Occasion
from .phrases import Mention, Phrase
from .tokens import ASIDES, POINTING, RESTRICTING, SEEKING, Token

_BARE_START = POINTING | {"the"}
_SHORT_LIST = 12


def reference_of(occasion: Occasion, mention: Mention, refused: Sequence[Phrase]) -> Reference:
    phrases = sorted([mention.phrase, *mention.rivals], key=lambda phrase: not phrase.having(("VALUE",)))
    main, *rivals = (_of_phrase(occasion, phrase) for phrase in phrases)
    if mention.among:
        main = main._replace(among=tuple(_of_phrase(occasion, phrase, alone=True) for phrase in mention.among))
    if refused:
        main = main._replace(without=tuple(_of_phrase(occasion, phrase, alone=True) for phrase in refused))
    if _means_the_rest(occasion, main):
        main = main._replace(select=Select("all", text="the rest"))
    elif any(phrase.tokens[0].sign < 0 and phrase.tokens[0].tags & _BARE_START for phrase in refused[1:]):
        main = main._replace(doubt=Doubt.PLAIN)  # "not the first the third" may lack a comma or an "or"
    if rivals:
        main = main._replace(rivals=(*main.rivals, *(each._replace(without=main.without) for each in rivals)))
    return with_doubts(occasion, main, mention.tokens)


def _means_the_rest(occasion: Occasion, reference: Reference) -> bool:
    """ "All but the Tilda" and, to an intent that removes, "I only want the Tilda"."""
    tags, tokens = occasion.sentence.tags, occasion.sentence.tokens
    if (
        reference.select
        or reference.names
        or not ("all_but" in tags or ("only" in tags and occasion.action == "remove"))
    ):
        return False
    return any(token.sign < 0 for token in tokens)


def _of_phrase(occasion: Occasion, phrase: Phrase, alone: bool = False) -> Reference:
    """A phrase that stands `alone` keeps its values. Otherwise they are the item's, which a policy may change."""
    said = _Said(occasion, phrase, alone)
    fields, ranges = said.fields, said.ranges
    clues = clues_in(occasion, said.words, ranges, "select" in fields) if said.words or ranges else ()
    tells = said.names or fields or ranges or said.values or any(clue.restricts for clue in clues)
    if said.has_it and not tells:
        _mean_them(occasion, phrase, fields)
    if said.values or ranges or clues:
        fields["stance"] = stance_of(occasion, phrase, said.has_it)
    if not occasion.settings.read_text:
        ranges = [each for each in ranges if each.slot]
    reference = Reference(
        said.values if alone else {},
        locale=occasion.words.locale,
        keys=occasion.vocabulary.keys,
        names=tuple(said.names),
        ranges=tuple(dict.fromkeys(ranges))[:MOST_RANGES],
        clues=clues,
        mentions_it=said.has_it,
        **fields,
    )
    return _with_other_readings(occasion, reference, phrase) if reference.select else reference


class _Said:
    """A phrase's tokens, sorted by what they give to its reference."""

    def __init__(self, occasion: Occasion, phrase: Phrase, alone: bool) -> None:
        self._occasion, self._alone, self.has_it = occasion, alone, False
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
            self.has_it = True
            if token.sign < 0 and self._occasion.action == "switch":
                self.fields["other"] = "not that"
        elif token.why == "pointer":
            _point(self._occasion, token, self.fields)
        elif "VALUE" in token.tags:
            self.values[token.meaning.slot.name] = token.meaning.value
        elif token.role in ASIDES:
            pass
        elif "RANGE" in token.tags:
            self.ranges.append(self._range(token, slot))
        elif "content" in token.tags and not (self._alone and token.sign < 0) and _describes(self._occasion, token):
            self.words.append(token)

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


def _point(occasion: Occasion, token: Token, fields: dict[str, Any]) -> None:
    text, ones = occasion.sentence.written(token), occasion.words.sets["ones"]
    if "POOL" in token.tags:
        fields["pool"] = token.meaning._replace(text=text)
    elif "BESIDE" in token.tags:
        fields["step"] = token.meaning
    elif "OTHER" in token.tags:
        fields["other"] = text
    if isinstance(token.meaning, Select):
        if "select" not in fields or token.meaning.kind not in ("all", "back"):  # those two give way to any other
            select = token.meaning
            sets = occasion.words.sets
            if token.word in sets["of_two"] or (token.word in sets["each"] and _several_are_it(occasion)):
                fields["pool"] = Pool("it")
            fields["select"] = select if select.text else select._replace(text=text, at=token.start)
    elif "THING" in token.tags and token.word in ones and occasion.action not in ("copy", "switch"):
        fields.setdefault("select", Select("all", text=text, at=token.start))  # "remove the red ones"


def _several_are_it(occasion: Occasion) -> bool:
    return len(occasion.frames.within(occasion.intent.within).focus) > 1


def _mean_them(occasion: Occasion, phrase: Phrase, fields: dict[str, Any]) -> None:
    """ "Compare them" and "how much are they?" mean several frames. "One of them" does not."""
    sets, token = occasion.words.sets, phrase.having(("IT",))[0]
    is_them = token.word in sets["them"] and token.role not in ASIDES
    if occasion.action == "populate" and occasion.discusses_an_offer and "comparing" not in occasion.sentence.tags:
        return  # "them" may be one pair of shoes
    is_they = token.word in sets["they"] and occasion.action != "switch" and len(occasion.frames.focus) > 1
    counts = [each.meaning for each in phrase.having(("COUNT",))]
    if (is_them or is_they) and not any(count.how != "exactly" for count in counts):
        fields["select"] = Select("all", text=occasion.sentence.written(token), at=token.start)
        fields["pool"] = Pool("it")


def _is_a_superlative(occasion: Occasion, select: Select) -> bool:
    endings = tuple(occasion.words.sets["superlative_endings"])
    return select.slot is not None and any(word.endswith(endings) for word in select.text.lower().split())


def _with_other_readings(occasion: Occasion, reference: Reference, phrase: Phrase) -> Reference:
    """ "The 2nd" may be a day, and "the cheapest" may be one of two just compared or of the whole list.

    Past the end of the list, "7" may be Level 7, and "900" a price.
    """
    select = reference.select
    if select and len(occasion.frames.focus) == 2 and _is_a_superlative(occasion, select) and not reference.pool:
        of_all = reference._replace(pool=Pool("page"))
        return of_all if occasion.intent.within else reference._replace(rivals=(of_all,))
    token = next((each for each in phrase.having(("SELECT",)) if select and each.start == select.at), None)
    if not (select and token and select.kind == "ordinal" and select.size == 1 and occasion.settings.read_text):
        return reference
    said, plain = token.word.split()[-1], reference._replace(select=None, stance=Stance.SEEKING)
    is_day = said[0].isdigit() and not said.isdigit()
    if not is_day and (not said.isdigit() or select.rank <= len(occasion.frames.numbered)):
        return reference
    if not is_day and (bearers := occasion.index.with_number(said)):
        return reference._replace(rivals=(plain._replace(names=(Name(bearers, said, False),)),))
    if not is_day and select.rank <= _SHORT_LIST:
        return reference  # "option 4" of three is a miss, even if one has four stars
    figure = Range(
        (("=", Moment(day=select.rank) if is_day else Amount(select.rank)),), text=select.text, must_fit=True
    )
    return reference._replace(rivals=(plain._replace(ranges=(*reference.ranges, figure)),))
