"""How far the words leave it in doubt that a reference means what it seems to."""

from __future__ import annotations

from ..resolve.reference import Doubt, Reference
from ..resolve.scene import HARMFUL
from .explaining import has_odd_capital
from .occasion import Occasion
from .sentence import Sentence
from .suspects import may_do_harm, suspects_in
from .tokens import (
    ASIDES,
    DESCRIBING,
    REASON,
    STOCKING,
    Token,
    tags_of,
)

_TURNING_DOWN = frozenset(("not", "without", "refusals", "rejections", "keep", "only"))
_AGAINST = _TURNING_DOWN | {"removing", "off", "back", "fewer", "lowering", "whole_cart"}
_POINTS = frozenset(("IT", "VALUE", "COUNT", "CHANGE", "RANGE", "SLOT"))


def with_doubts(occasion: Occasion, reference: Reference, tokens: list[Token]) -> Reference:
    if not (occasion.settings.read_text and occasion.sentence.text):
        return reference
    if (unknown := [token for token in tokens if not token.why]) and (
        doubted := _doubted(occasion, reference, tokens, unknown)
    ):
        return doubted
    if "THING" in occasion.sentence.tags and _seeks_in_vain(reference, tokens):
        return reference._replace(doubt=Doubt.SOME)
    if occasion.action not in HARMFUL:
        return reference
    if _passes_over_a_name(occasion, reference, tokens) or ("alike" in occasion.sentence.tags and reference.names):
        return reference._replace(doubt=Doubt.SOME)  # "something like the Tilda" may be another
    return _as_a_removal(occasion, reference, tokens) if occasion.action == "remove" else reference


def _doubted(occasion: Occasion, reference: Reference, tokens: list[Token], unknown: list[Token]) -> Reference | None:
    """The reference with the `unknown` words that may name another thing, if there are any."""
    sentence = occasion.sentence
    if suspects := [token for token in unknown if token.role == STOCKING]:
        doubt = Doubt.ABSENT if occasion.intent.on_frame_ambiguous == "ask" else Doubt.SOME
    elif not (suspects := suspects_in(occasion, reference, tokens)):
        return None
    elif any(_plainly_names(sentence, reference, token) for token in suspects):
        doubt = Doubt.ABSENT if may_do_harm(occasion) else Doubt.PLAIN
    else:
        doubt = Doubt.SOME
    return reference._replace(unexplained=tuple(map(sentence.written, suspects)), doubt=doubt)


def _seeks_in_vain(reference: Reference, tokens: list[Token]) -> bool:
    """ "The one I haven't seen" and "show me yours" do not mean "it", though no word tells what they do mean."""
    is_told = reference.picks or reference.step or reference.ranges or any(clue.restricts for clue in reference.clues)
    tags = tags_of(tokens)
    return "THING" in tags and not is_told and tags.isdisjoint(("IT", "VALUE", "CHANGE"))


def _passes_over_a_name(occasion: Occasion, reference: Reference, tokens: list[Token]) -> bool:
    """An edit that points at nothing does not mean "it" if a word that was taken for an aside names some frame."""
    if reference.picks or reference.mentions_it or reference.clues:
        return False
    return any(token.why in ASIDES and occasion.words.stem(token.word) in occasion.index.name_stems for token in tokens)


def _as_a_removal(occasion: Occasion, reference: Reference, tokens: list[Token]) -> Reference:
    """A removal needs something that points. In "not Alder" and "only Alder", is Alder to go or to stay?"""
    sentence = occasion.sentence
    has_bare_only = any({"only", "common"} <= token.tags for token in sentence.tokens)
    if reference.without and (has_bare_only or not (reference.names or reference.select or reference.other)):
        return reference._replace(doubt=Doubt.SOME)
    if _points(reference, tokens):
        says_more = any(token.why in ("", REASON) or token.tags & {"requests", "wanting"} for token in tokens)
        is_doubtful = says_more and sentence.tags.isdisjoint(_AGAINST) and not occasion.answering  # "I need the mocha"
        return reference._replace(doubt=Doubt.SOME) if is_doubtful else reference
    asks_for_it = any("removing" in token.tags for token in tokens)
    return reference._replace(doubt=Doubt.SOME if asks_for_it else Doubt.PLAIN)


def _plainly_names(sentence: Sentence, reference: Reference, token: Token) -> bool:
    means_all = reference.select is not None and reference.select.kind == "all" and token.role == DESCRIBING
    compares = "UNSERVED" in token.tags or ("comparative" in token.tags and token.role == DESCRIBING)
    return means_all or compares or has_odd_capital(sentence, token)


def _points(reference: Reference, tokens: list[Token]) -> bool:
    return reference.picks or bool(reference.step) or any(t.why == "description" or t.tags & _POINTS for t in tokens)
