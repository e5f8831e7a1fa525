"""What the words of a description speak for, and whether they seek a frame at all."""

from __future__ import annotations

from itertools import pairwise

from ..model.values import words_of
from ..quantities.quantity import YEARS, Amount
from ..resolve.reference import Clue, Range, Stance
from .lexicon import rarity
from .names import FORGIVEN_WORDS
from .occasion import Occasion
from .phrases import Phrase
from .texts import stems_of
from .tokens import ABOUT_IT, ASIDES, ASKED, MAYBE_NAMING, NAMING, REASON, SAID_OF_IT, SEEKING, Token

MOST_RANGES = 20
_TELLING = frozenset(("noun", "adjective", "strange", "comparative"))


def clues_in(occasion: Occasion, tokens: list[Token], ranges: list[Range], is_pointed: bool) -> tuple[Clue, ...]:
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
                names = bool(weights) and index.names(stem, "strange" in token.tags)
                clues[stem, token.sign] = Clue(written(token), signed, restricts, rarity(token.word), names)
                token.why = "description" if weights and token.why in ("", "talk") else token.why
            previous, previous_end = stem, token.end
    return (*clues.values(), *(clue for each in ranges[:MOST_RANGES] if (clue := _figure_in_texts(occasion, each))))


def _figure_in_texts(occasion: Occasion, wanted: Range) -> Clue | None:
    index, bounds = occasion.index, [(sign, b.value) for sign, b in wanted.tests if isinstance(b, Amount) and b.is_year]
    if bounds:
        low = max([year + (sign == ">") for sign, year in bounds if sign[0] != "<"], default=YEARS.start)
        high = min([year - (sign == "<") for sign, year in bounds if sign[0] != ">"], default=YEARS.stop)
        stems = index.stems.intersection(map(str, range(int(low), int(high) + 1)))
        holders = {id for stem in stems for id in index.weights(stem)}
    elif wanted.is_firm:
        return None
    else:  # "two bedrooms" needs both words
        stems = set(map(occasion.words.stem, words_of(wanted.text))) & index.stems
        having = [set(index.weights(stem)) for stem in stems]
        holders = set.intersection(*having) if any(len(stem) > 2 for stem in stems) else set()
    return Clue(wanted.text, dict.fromkeys(holders, wanted.sign), not wanted.is_firm)


def stance_of(occasion: Occasion, phrase: Phrase, has_it: bool) -> Stance:
    """Whether a phrase's values and words seek a frame, or say something about the one under discussion."""
    said = [token for token in phrase.having(("VALUE", "RANGE", "content")) if token.role != REASON]
    if _seeks(phrase, said, has_it) or (not has_it and _has_a_title(occasion, phrase.tokens)):
        return Stance.SEEKING
    roles, looks = {token.role for token in said}, occasion.action == "populate"
    if MAYBE_NAMING in roles or (looks and any(_may_be_a_name(occasion, *pair) for pair in pairwise(phrase.tokens))):
        return Stance.ASKING
    if values := phrase.having(("VALUE",)):
        return Stance.ABOUT_IT if values[0].role in (ABOUT_IT, SAID_OF_IT, ASKED) else Stance.PLAIN
    if _only_asks(occasion, phrase) or (looks and (has_it or NAMING not in roles)):
        return Stance.ABOUT_IT
    if phrase.having(("requests", "adding", "removing", "yes")):
        return Stance.ABOUT_IT if has_it and roles - {SAID_OF_IT} else Stance.PLAIN
    # With no word of a request or of assent, a message is nothing but a description.
    return Stance.DESCRIBING if any(token.tags & _TELLING for token in said) else Stance.PLAIN


def _seeks(phrase: Phrase, said: list[Token], has_it: bool) -> bool:
    own = [token for token in said if token.role not in ASIDES]
    if any(token.role in SEEKING for token in own):
        return True
    if any(token.sign < 0 for token in own) and not phrase.having(("VALUE",)):
        return True
    if has_it:
        return False
    has_bound = any("RANGE" in token.tags and token.meaning.is_firm for token in own)
    return has_bound or any(_is_sought(token, before) for before, token in pairwise(phrase.tokens))


def _has_a_title(occasion: Occasion, tokens: list[Token]) -> bool:
    """ "The Dickens" and "the graphic novel" are as good as names, if a frame has them just so."""
    stem, index = occasion.words.stem, occasion.index
    for article, word, following in zip(tokens, tokens[1:], [*tokens[2:], tokens[0]]):
        if "the" in article.tags and word.why == "description":
            pair = stem(word.word), stem(following.word)
            if occasion.sentence.has_capital(word) or any(pair in text.pairs for text in index.texts.values()):
                return True
    return False


def _only_asks(occasion: Occasion, phrase: Phrase) -> bool:
    is_question = occasion.action == "switch" and bool(phrase.having(("question_mark",)))
    return is_question and not phrase.having(("requests", "adding", "suggestions"))


def _may_be_a_name(occasion: Occasion, before: Token, token: Token) -> bool:
    """ "Is the hardtail any good?", where that word is in an offer's name, or is new to the bot's examples."""
    if "the" not in before.tags or "word" not in token.tags or token.role in ASIDES:
        return False
    stem = occasion.words.stem(token.word)
    return stem in occasion.index.name_stems or (occasion.has_examples and stem not in occasion.taught)


def _is_sought(token: Token, before: Token) -> bool:
    """ "The Hilton" and "the 9:45" look for a frame that has the value already."""
    return token.role == NAMING and "the" in before.tags and bool(token.tags & {"VALUE", "RANGE"})
