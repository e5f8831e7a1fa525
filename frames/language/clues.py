"""What the words of a description speak for, and whether they seek a frame at all."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import pairwise

from ..model.values import words_of
from ..quantities.quantity import YEARS, Amount
from ..resolve.reference import Clue, Range, Stance
from .explaining import is_talk
from .lexicon import rarity
from .names import FORGIVEN_WORDS
from .occasion import Occasion
from .phrases import Phrase
from .texts import stems_of
from .tokens import ABOUT_IT, ASIDES, ASKED, MAYBE_NAMING, NAMING, REASON, SAID_OF_IT, SEEKING, Token

MOST_RANGES = 20
_FEW = 2  # words, which name a thing sooner than describe it
_ONLY_DESCRIBED = 0.4
_TELLING = frozenset(("noun", "adjective", "strange", "comparative"))


def clues_in(occasion: Occasion, tokens: list[Token], ranges: list[Range], is_pointed: bool) -> tuple[Clue, ...]:
    """One clue for each distinct word. A figure is one too, since a year or a size may stand in a text."""
    if not occasion.settings.read_text:
        return ()
    clues: dict[tuple[str, float], Clue] = {}
    previous, previous_end = "", -2
    for token in tokens:
        for stem in stems_of(occasion.words, token):
            if (stem, token.sign) not in clues and (len(clues) < FORGIVEN_WORDS or stem in occasion.index.stems):
                weights = occasion.index.weights(stem, previous if token.start - previous_end < 2 else "")
                weights = _as_a_name(occasion, stem, weights) if len(tokens) <= _FEW else weights
                clues[stem, token.sign] = _clue(occasion, token, stem, weights, is_pointed)
            previous, previous_end = stem, token.end
    return (*clues.values(), *filter(None, (_figure_in_texts(occasion, each) for each in ranges[:MOST_RANGES])))


def _as_a_name(occasion: Occasion, stem: str, weights: dict[int, float]) -> dict[int, float]:
    """ "A bucket" is the Wringer Bucket sooner than the mop that "fits any bucket". "The worms" may be a line's."""
    if not weights:
        return occasion.index.compounds_of(stem) if occasion.intent.within else {}
    named = occasion.index.named_by(stem)
    return {id: weight * (_ONLY_DESCRIBED if named and id not in named else 1) for id, weight in weights.items()}


def _clue(occasion: Occasion, token: Token, stem: str, weights: Mapping[int, float], is_pointed: bool) -> Clue:
    """A word that some frame has is explained by that, as a description."""
    if weights:
        token.why = "description"
    signed = weights if token.sign > 0 else {id: -weight for id, weight in weights.items()}
    is_a_verb = not weights and is_talk(occasion, token) and not occasion.sentence.tags.isdisjoint(("COUNT", "VALUE"))
    may_name = token.role == NAMING and not (is_pointed or is_a_verb)  # "better send two"
    restricts = token.role in SEEKING or may_name or token.sign < 0
    names = bool(weights) and occasion.index.names(stem, "strange" in token.tags)
    return Clue(occasion.sentence.written(token), signed, restricts, rarity(token.word), names)


def _figure_in_texts(occasion: Occasion, wanted: Range) -> Clue | None:
    """A text has "the 1990s" if it has any of those years, and "two bedrooms" if it has both words."""
    index, bounds = occasion.index, [(sign, b.value) for sign, b in wanted.tests if isinstance(b, Amount) and b.is_year]
    if bounds:
        holders = set[int]().union(*map(index.weights, index.stems.intersection(_years(bounds))))
    elif wanted.is_firm:
        return None
    else:
        stems = set(map(occasion.words.stem, words_of(wanted.text))) & index.stems
        having = [set(index.weights(stem)) for stem in stems]
        holders = set.intersection(*having) if any(len(stem) > 2 for stem in stems) else set()
    return Clue(wanted.text, dict.fromkeys(holders, wanted.sign), not wanted.is_firm)


def _years(bounds: list[tuple[str, float]]) -> Iterable[str]:
    low = max([year + (sign == ">") for sign, year in bounds if sign[0] != "<"], default=YEARS.start)
    high = min([year - (sign == "<") for sign, year in bounds if sign[0] != ">"], default=YEARS.stop)
    return map(str, range(int(low), int(high) + 1))


def stance_of(occasion: Occasion, phrase: Phrase, has_it: bool) -> Stance:
    """Whether a phrase's values and words seek a frame, or say something about the one under discussion."""
    said = [token for token in phrase.having(("VALUE", "RANGE", "content")) if token.role != REASON]
    if _must_fit(phrase, said) or (not has_it and _singles_out(occasion, phrase.tokens)):
        return Stance.SEEKING
    if _may_hold_a_name(occasion, phrase.tokens):
        return Stance.ASKING
    if values := phrase.having(("VALUE",)):
        return Stance.ABOUT_IT if values[0].role in (ABOUT_IT, SAID_OF_IT, ASKED) else Stance.PLAIN
    return Stance.ABOUT_IT if _only_asks(occasion, phrase) else _stance_of_words(phrase, said, has_it)


def _must_fit(phrase: Phrase, said: list[Token]) -> bool:
    """ "The one with a pool" and "no leather" seek a frame, whatever else is said."""
    if any(token.role in SEEKING for token in said):
        return True
    return any(token.sign < 0 and token.role not in ASIDES for token in said) and not phrase.having(("VALUE",))


def _singles_out(occasion: Occasion, tokens: list[Token]) -> bool:
    """Whether "the" stands before something that a frame has, or there is a bound such as "under 60"."""
    for article, word, following in zip(tokens, tokens[1:], [*tokens[2:], tokens[0]]):
        if "the" in article.tags and _is_a_title(occasion, word, following):
            return True
    return any("RANGE" in token.tags and token.meaning.is_firm for token in tokens)


def _is_a_title(occasion: Occasion, word: Token, following: Token) -> bool:
    """A value or a figure stands for a name: "the Hilton", "the 9:45". So do "the Dickens" and "the graphic novel"."""
    if word.why != "description":
        return word.role == NAMING and bool(word.tags & {"VALUE", "RANGE"})
    pair = occasion.words.stem(word.word), occasion.words.stem(following.word)
    return occasion.sentence.has_capital(word) or any(pair in text.pairs for text in occasion.index.texts.values())


def _may_hold_a_name(occasion: Occasion, tokens: list[Token]) -> bool:
    """ "Is the hardtail heavy?", where that word is in an offer's name, or is new to the bot's examples."""
    if any(token.role == MAYBE_NAMING for token in tokens):
        return True
    words = (token for before, token in pairwise(tokens) if "the" in before.tags and "word" in token.tags)
    if occasion.action == "switch":  # "the capo then, let me see it"
        return "IT" in occasion.sentence.tags and any(t.why == "description" and t.role == NAMING for t in words)
    return occasion.action == "populate" and any(_may_be_a_name(occasion, token) for token in words)


def _may_be_a_name(occasion: Occasion, token: Token) -> bool:
    stem = occasion.words.stem(token.word)
    return stem in occasion.index.name_stems or (occasion.has_examples and stem not in occasion.taught)


def _only_asks(occasion: Occasion, phrase: Phrase) -> bool:
    """A look that names nothing is about "it", and so is a question that requests nothing: "is breakfast included?"."""
    if occasion.action == "populate":
        return all(token.role != NAMING for token in phrase.tokens)
    is_question = occasion.action == "switch" and bool(phrase.having(("question_mark",)))
    return is_question and not phrase.having(("requests", "adding", "suggestions"))


def _stance_of_words(phrase: Phrase, said: list[Token], has_it: bool) -> Stance:
    """With no word of a request or of assent, a message is nothing but a description: "it is a pastry"."""
    if phrase.having(("requests", "adding", "removing", "yes")):
        return Stance.ABOUT_IT if has_it and any(token.role != SAID_OF_IT for token in said) else Stance.PLAIN
    return Stance.DESCRIBING if any(token.tags & _TELLING for token in said) else Stance.PLAIN
