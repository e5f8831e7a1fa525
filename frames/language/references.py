"""From the tokens of one mention to its reference. No token gets past this step."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from ..quantities.quantity import YEARS, Amount, Moment
from ..quantities.reading import measure
from ..resolve.reference import Clue, Doubt, Name, Pool, Range, Reference, Select, Stance
from .doubts import with_doubts
from .index import stems_of
from .lexicon import rarity
from .meanings import ANY_SLOT
from .names import FORGIVEN_WORDS
from .occasion import Occasion
from .phrases import POINTING, Mention, Phrase
from .sentence import Replacement
from .tokens import (
    ABOUT_IT,
    ASIDES,
    ASKED,
    MAYBE_NAMING,
    NAMING,
    REASON,
    RESTRICTING,
    SAID_OF_IT,
    SEEKING,
    Token,
)

_BARE_START = POINTING | {"the"}
_MOST_RANGES = 20
_SHORT_LIST = 12
_TELLING = frozenset(("noun", "adjective", "strange", "comparative"))
_SLOT_WORDS = {"price": ("price_slots",), "duration": ("duration_slots",), "rating": ("rating_slots",), "time": ()}
_SLOT_WORDS["length"] = ("duration_slots", "length_slots")


def drop_idle_pointers(occasion: Occasion) -> None:
    """Make plain words of the names and pointers that pick nothing where they stand."""
    sentence, idle = occasion.sentence, list[Replacement]()
    for at, token in enumerate(sentence.tokens):
        if (
            "SELECT" in token.tags
            and (token.meaning.slot or "").startswith(ANY_SLOT)
            or "RANGE" in token.tags
            and (token.meaning.slot or "").startswith(ANY_SLOT)
        ):
            token.meaning = token.meaning._replace(slot=slot_serving(occasion, token.meaning.slot))
        if not token.tags.isdisjoint(POINTING) and _is_idle(occasion, at):
            idle.append((at, at + 1, "WORD", None))
        elif "SELECT" in token.tags and token.meaning.kind in ("least", "most") and not token.meaning.slot:
            is_pick = token.role not in ASIDES and (
                sentence.has(at - 1, "the", "start", "adding", "removing") or not at or " " in token.word
            )
            token.role = RESTRICTING if is_pick else token.role
            idle.append((at, at + 1, "UNSERVED" if is_pick else "TALK", None))
    sentence.replace(idle)


def _is_idle(occasion: Occasion, at: int) -> bool:
    sentence, token = occasion.sentence, occasion.sentence.tokens[at]
    if token.start == token.end or sentence.has(at - 1 - sentence.has(at - 1, "the"), "than"):
        return False
    if token.role == REASON:
        return True
    if "NAME" in token.tags:
        stands_out = sentence.has_capital(token) or "strange" in occasion.words.entry(token.word)[0]
        is_clear = token.meaning.is_own and (token.meaning.is_whole or stands_out)
        is_aside = token.role in (ASKED, ABOUT_IT) or (
            token.role == SAID_OF_IT and not token.meaning.is_own and not sentence.has_capital(token)
        )
        is_aside = is_aside or (sentence.has(at - 1, "demonstratives") and not token.meaning.is_whole)  # "this hotel"
        return is_aside and not is_clear and occasion.action in ("switch", "populate")
    if token.role == ASKED and occasion.action == "populate":
        return True
    if token.role == SAID_OF_IT and "SELECT" in token.tags and token.meaning.kind == "all":
        return not sentence.has(at - 1, "IT")  # "it takes over everything"
    if "SELECT" not in token.tags or token.meaning.slot or " " in token.word:
        return False
    before = at - 1 - sentence.has(at - 1, "the")
    if token.word[0].isdigit() and not token.word.isdigit() and sentence.has(before, "for_day"):  # "for the 7th"
        return token.role == ABOUT_IT or token.meaning.rank > len(occasion.frames.numbered)
    if token.role == RESTRICTING and any(sentence.has(at + step, "content", "numbering") for step in (-2, -1, 1, 2)):
        return True  # "the one where he goes back in time"
    if token.role in (RESTRICTING, SAID_OF_IT) and sentence.has(at + 1, "content", "links", "of", "adding"):
        return not any(
            sentence.has(at + step, "POOL", "NAME", "SELECT", "IT") for step in (2, 3)
        )  # "it is the third novel"
    is_past_the_end = token.meaning.kind == "ordinal" and token.meaning.rank > len(occasion.frames.numbered) > 0
    return is_past_the_end and sentence.has(at + 1, "content", "links") and bool(occasion.index.weights(token.word))


def slot_serving(occasion: Occasion, wanted: str) -> str | None:
    """The one slot that a common comparison can mean: by its name, or else by what its values are."""
    kind, things, sets = wanted.removeprefix(ANY_SLOT), occasion.things, occasion.words.sets
    samples = {
        name: read
        for name, slot in occasion.frames.slots.items()
        if slot.identifies and not slot.carry_over
        for frame in things
        if (read := measure(frame.peek(name), occasion.words.locale))
    }
    words = {word for name in _SLOT_WORDS[kind] for word in sets[name]}
    named = [name for name in samples if not words.isdisjoint(name.lower().split("_"))]
    serving = named or [name for name, read in samples.items() if _serves(kind, read)]
    return serving[0] if len(serving) == 1 else None


def _serves(kind: str, read: Amount | Moment) -> bool:
    if isinstance(read, Moment):
        return kind == "time"
    if kind in ("length", "duration") and read.unit and not read.is_money:
        return any(read.counted_in(unit) is not None for unit in ("minute", "metre")[: 1 + (kind == "length")])
    return read.is_money if kind == "price" else kind == "rating" and read.unit.startswith("/")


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
    fields: dict[str, object] = {}
    names, ranges, words, values, stance, has_it = [], [], [], {}, None, False
    slot = None  # the "rated" of "rated over 4"
    for token in phrase.tokens:
        tags = token.tags
        if token.why == "talk" and "generic" not in tags:
            continue
        if "NAME" in tags:
            names.append(token.meaning)
        elif "IT" in tags:
            has_it = True
            fields.update({"other": "not that"} if token.sign < 0 and occasion.action == "switch" else {})
        elif token.why == "pointer":
            _point(occasion, token, fields)
        elif "VALUE" in tags:
            values[token.meaning.slot.name] = token.meaning.value
        elif "RANGE" in tags and token.role not in ASIDES:
            text = token.meaning.text or occasion.sentence.written(token)
            sign = token.meaning.sign * (1 if alone else token.sign)
            own = token.meaning._replace(text=text, sign=sign, start=token.start, end=token.end)
            ranges.append(own._replace(slot=own.slot or slot))
        elif (
            "content" in tags
            and token.role not in ASIDES
            and not (alone and token.sign < 0)
            and _describes(occasion, token)
        ):
            words.append(token)
        slot = token.meaning if "SLOT" in tags else None
    clues = _clues(occasion, words, ranges, "select" in fields) if words or ranges else ()
    if values or ranges or clues:
        stance = _stance(occasion, phrase, has_it)
    if has_it and not (names or fields or ranges or values or any(clue.restricts for clue in clues)):
        _mean_them(occasion, phrase, fields)
    if not occasion.settings.read_text:
        ranges = [each for each in ranges if each.slot]
    reference = Reference(
        values if alone else {},
        locale=occasion.words.locale,
        keys=occasion.vocabulary.keys,
        names=tuple(names),
        ranges=tuple(dict.fromkeys(ranges))[:_MOST_RANGES],
        clues=clues,
        stance=Stance.PLAIN if stance is None else stance,
        mentions_it=has_it,
        **fields,  # type: ignore[arg-type]
    )
    return _with_other_readings(occasion, reference, phrase) if reference.select else reference


def _describes(occasion: Occasion, token: Token) -> bool:
    """ "The hotel" says nothing about a frame. "The waterproof one" does, if that slot is true or false."""
    if "SLOT" in token.tags and token.meaning:
        return token.role == RESTRICTING or any(type(frame.peek(token.meaning)) is bool for frame in occasion.things)
    stem = occasion.words.stem(token.word)
    is_taught = stem in occasion.taught and token.role not in SEEKING and token.sign > 0
    return not ("generic" in token.tags or is_taught) or stem in occasion.index.stems


def _point(occasion: Occasion, token: Token, fields: dict[str, object]) -> None:
    text = occasion.sentence.written(token)
    if "POOL" in token.tags:
        fields["pool"] = token.meaning._replace(text=text)
    elif "BESIDE" in token.tags:
        fields["step"] = token.meaning
    elif "OTHER" in token.tags:
        fields["other"] = text
    if isinstance(token.meaning, Select):
        is_weaker = "select" in fields and token.meaning.kind in ("all", "back")
        if not is_weaker:
            fields["select"] = (
                token.meaning if token.meaning.text else token.meaning._replace(text=text, at=token.start)
            )
    elif (
        "THING" in token.tags
        and token.word in occasion.words.sets["ones"]
        and occasion.action not in ("copy", "switch")
    ):
        fields.setdefault("select", Select("all", text=text, at=token.start))


def _mean_them(occasion: Occasion, phrase: Phrase, fields: dict[str, object]) -> None:
    """ "Compare them" and "how much are they?" mean several frames. "One of them" does not."""
    sets, token = occasion.words.sets, phrase.having(("IT",))[0]
    is_them = token.word in sets["them"] and token.role not in ASIDES
    is_they = token.word in sets["they"] and occasion.action != "switch" and len(occasion.frames.focus) > 1
    counts = [each.meaning for each in phrase.having(("COUNT",))]
    if (is_them or is_they) and not any(count.how != "exactly" for count in counts):
        fields["select"] = Select("all", text=occasion.sentence.written(token), at=token.start)
        fields["pool"] = Pool("it")


def _with_other_readings(occasion: Occasion, reference: Reference, phrase: Phrase) -> Reference:
    """ "The 2nd" may be a day. Past the end of the list, "7" may be Level 7, and "900" a price."""
    select = reference.select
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


def _clues(occasion: Occasion, tokens: list[Token], ranges: list[Range], is_pointed: bool) -> tuple[Clue, ...]:
    """One clue for each distinct word. A figure is one too, since a year or a size may stand in a text."""
    if not occasion.settings.read_text:
        return ()
    index, written = occasion.index, occasion.sentence.written
    clues: dict[tuple[str, float], Clue] = {}
    previous, previous_end = "", -2
    for token in tokens:
        for stem in stems_of(occasion.words, token):
            if (stem, token.sign) not in clues and (len(clues) < FORGIVEN_WORDS or stem in index.stems):
                weights = index.weights(stem, previous if token.start - previous_end < 2 else "")
                signed = weights if token.sign > 0 else {id: -weight for id, weight in weights.items()}
                restricts = token.role in SEEKING or (token.role == NAMING and not is_pointed) or token.sign < 0
                clues[stem, token.sign] = Clue(written(token), signed, restricts, rarity(token.word))
                token.why = "description" if weights and token.why in ("", "talk") else token.why
            previous, previous_end = stem, token.end
    return (*clues.values(), *(clue for each in ranges[:_MOST_RANGES] if (clue := _figure_in_texts(occasion, each))))


def _figure_in_texts(occasion: Occasion, wanted: Range) -> Clue | None:
    index, bounds = occasion.index, [(sign, b.value) for sign, b in wanted.tests if isinstance(b, Amount) and b.is_year]
    if bounds:
        low = max([year + (sign == ">") for sign, year in bounds if sign[0] != "<"], default=YEARS.start)
        high = min([year - (sign == "<") for sign, year in bounds if sign[0] != ">"], default=YEARS.stop)
        stems = index.stems.intersection(map(str, range(int(low), int(high) + 1)))
    elif wanted.is_firm:
        return None
    else:
        stems = {occasion.words.stem(word) for word in wanted.text.lower().split() if len(word) > 2} & index.stems
    return Clue(wanted.text, {id: wanted.sign for stem in stems for id in index.weights(stem)}, not wanted.is_firm)


def _stance(occasion: Occasion, phrase: Phrase, has_it: bool) -> Stance:
    said = [token for token in phrase.having(("VALUE", "RANGE", "content")) if token.role != REASON]
    roles, tokens = {token.role for token in said}, phrase.tokens
    is_refusal = any(token.sign < 0 and token.role not in ASIDES for token in said) and not phrase.having(("VALUE",))
    if roles & SEEKING or is_refusal:
        return Stance.SEEKING
    if not has_it and any(_is_sought(token, before) for before, token in zip(tokens, tokens[1:])):
        return Stance.SEEKING
    if not has_it and any(
        "RANGE" in token.tags and token.meaning.is_firm for token in said if token.role not in ASIDES
    ):
        return Stance.SEEKING
    if MAYBE_NAMING in roles or (
        occasion.action == "populate" and any(_may_be_a_name(occasion, *pair) for pair in pairwise(tokens))
    ):
        return Stance.ASKING
    values = phrase.having(("VALUE",))
    if values:
        return Stance.ABOUT_IT if values[0].role in (ABOUT_IT, SAID_OF_IT, ASKED) else Stance.PLAIN
    is_request = bool(phrase.having(("requests", "adding", "removing", "yes")))
    is_question = (
        occasion.action == "switch"
        and bool(phrase.having(("question_mark",)))
        and not phrase.having(("requests", "adding", "suggestions"))
    )
    if is_question or (occasion.action == "populate" and (NAMING not in roles or has_it)):
        return Stance.ABOUT_IT
    if has_it and is_request and not roles <= {SAID_OF_IT}:
        return Stance.ABOUT_IT
    # With no word of a request or of assent, a message is nothing but a description.
    describes = not is_request and any(token.tags & _TELLING for token in said)
    return Stance.DESCRIBING if describes else Stance.PLAIN


def _may_be_a_name(occasion: Occasion, before: Token, token: Token) -> bool:
    """ "What can the chipper take?", where an offer is called Wood Chipper."""
    if (
        "the" not in before.tags
        or "word" not in token.tags
        or token.role in ASIDES
        or token.word not in occasion.index.parts
    ):
        return False
    return any(slot == occasion.index.name_slot_of(id) for id, slot, _ in occasion.index.bearers(token.word))


def _is_sought(token: Token, before: Token) -> bool:
    """ "The Hilton" and "the 9:45" look for a frame that has the value already."""
    return token.role == NAMING and "the" in before.tags and bool(token.tags & {"VALUE", "RANGE"})
