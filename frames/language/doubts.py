"""How far the words leave it in doubt that a reference means what it seems to."""

from __future__ import annotations

from itertools import dropwhile, islice, pairwise

from ..resolve.reference import Doubt, Reference
from ..resolve.scene import HARMFUL
from .explaining import has_odd_capital
from .occasion import Occasion
from .sentence import Sentence
from .suspects import may_do_harm, suspects_in
from .tokens import ASIDES, DESCRIBING, POINTING, REASON, SEEKING, STOCKING, TAKEN_OFF, Token, tags_of

_TURNING_DOWN = frozenset(("not", "without", "refusals", "rejections", "keep", "only"))
_AGAINST = _TURNING_DOWN | {"removing", "off", "back", "fewer", "lowering", "whole_cart"}
_POINTS = frozenset(("IT", "VALUE", "COUNT", "CHANGE", "RANGE"))


def with_doubts(occasion: Occasion, reference: Reference, tokens: list[Token]) -> Reference:
    if not (occasion.settings.read_text and occasion.sentence.text):
        return reference
    unknown = [token for token in tokens if not token.why]
    if unknown and (doubted := _doubted(occasion, reference, tokens, unknown)):
        return doubted
    if "THING" in occasion.sentence.tags and _seeks_in_vain(reference, tokens):
        return reference._replace(doubt=Doubt.SOME)
    return _as_an_edit(occasion, reference, tokens) if occasion.action in HARMFUL else reference


def _doubted(occasion: Occasion, reference: Reference, tokens: list[Token], unknown: list[Token]) -> Reference | None:
    """The reference with the `unknown` words that may name another thing, if there are any."""
    sentence = occasion.sentence
    if suspects := [token for token in unknown if token.role == STOCKING]:
        doubt = Doubt.ABSENT if occasion.intent.on_frame_ambiguous == "ask" else Doubt.SOME
    elif not (suspects := suspects_in(occasion, reference, tokens) or _strangers(occasion, tokens)):
        return None
    elif any(_plainly_names(sentence, reference, token) for token in suspects):
        doubt = Doubt.ABSENT if may_do_harm(occasion) else Doubt.PLAIN
    else:
        doubt = Doubt.SOME
    return reference._replace(unexplained=tuple(map(sentence.written, suspects)), doubt=doubt)


def _strangers(occasion: Occasion, tokens: list[Token]) -> list[Token]:
    """An unknown name is a thing in "the cheaper of the Zorblax", though not in "the Tilda at the Ritz"."""
    return [
        token
        for link, article, token in zip(tokens, tokens[1:], tokens[2:])
        if not token.why and article.word and has_odd_capital(occasion.sentence, token)
        if article.tags & {"the", "COUNT"} and link.tags.isdisjoint(("links", "for_day"))
        if occasion.action in HARMFUL or "of" in link.tags
    ]


def _seeks_in_vain(reference: Reference, tokens: list[Token]) -> bool:
    """ "The one I haven't seen" and "show me yours" do not mean "it", though no word tells what they do mean."""
    is_told = reference.picks or reference.ranges or any(clue.restricts for clue in reference.clues)
    tags = tags_of(tokens)
    return "THING" in tags and not is_told and tags.isdisjoint(("IT", "VALUE", "CHANGE"))


def _as_an_edit(occasion: Occasion, reference: Reference, tokens: list[Token]) -> Reference:
    """An edit needs more evidence than a look. "Something like the Tilda" may be another thing."""
    if "than" in occasion.sentence.tags and _picks_its_yardstick(tokens):
        return reference._replace(doubt=Doubt.PLAIN)
    if occasion.action == "copy" and "in_total" in occasion.sentence.tags and occasion.discusses_a_line:
        return reference._replace(doubt=Doubt.PLAIN)
    if "alike" in occasion.sentence.tags or _passes_over_a_name(occasion, reference, tokens):
        return reference._replace(doubt=Doubt.SOME)
    if occasion.action == "remove" and (doubt := _doubt_of_a_removal(occasion, reference, tokens)):
        return reference._replace(doubt=doubt)
    return reference


def _picks_its_yardstick(tokens: list[Token]) -> bool:
    """ "Remove the one that is cheaper than the Tilda" does not mean the Tilda."""
    from_than = dropwhile(lambda token: "than" not in token.tags, tokens)
    return any(token.tags & POINTING and token.sign > 0 for token in islice(from_than, 3))


def _passes_over_a_name(occasion: Occasion, reference: Reference, tokens: list[Token]) -> bool:
    """An edit that points at nothing does not mean "it" if a word that was taken for an aside names some frame."""
    if reference.picks:
        return False
    if reference.mentions_it:
        return any(_points_at_another(occasion, *pair) for pair in pairwise(tokens))
    return any(token.why in ASIDES and occasion.words.stem(token.word) in occasion.index.name_stems for token in tokens)


def _points_at_another(occasion: Occasion, pronoun: Token, token: Token) -> bool:
    """As "that bed" does, if only frames that are not under discussion have the word."""
    frames = occasion.frames
    if not (pronoun.word in occasion.words.sets["demonstratives"] and "noun" in token.tags):
        return False
    holders = occasion.index.weights(occasion.words.stem(token.word))
    return bool(holders) and all(frames[idx].id not in holders for idx in frames.focus or (frames.current_idx,))


def _doubt_of_a_removal(occasion: Occasion, reference: Reference, tokens: list[Token]) -> Doubt:
    """A removal needs something that points. If it says more, as "I need the mocha" does, it must turn that down."""
    if reference.without and _may_be_meant_to_go(occasion.sentence, reference):
        return Doubt.SOME
    if not (reference.picks or any(_points(occasion, *pair) for pair in zip([None, *tokens], tokens))):
        return Doubt.SOME if "removing" in tags_of(tokens) else Doubt.PLAIN
    says_more = any(token.why in ("", REASON) or token.tags & {"requests", "wanting"} for token in tokens)
    is_turned_down = occasion.answering or occasion.sentence.tags & _AGAINST
    return Doubt.SOME if says_more and not is_turned_down else Doubt.NONE


def _may_be_meant_to_go(sentence: Sentence, reference: Reference) -> bool:
    """In "not Alder" and "only Alder", is Alder to go or to stay?"""
    has_bare_only = any({"only", "common"} <= token.tags for token in sentence.tokens)
    return has_bare_only or not (reference.names or reference.select or reference.other)


def _plainly_names(sentence: Sentence, reference: Reference, token: Token) -> bool:
    means_all = reference.selects("all") and token.role == DESCRIBING
    compares = "UNSERVED" in token.tags or ("comparative" in token.tags and token.role == DESCRIBING)
    return means_all or compares or has_odd_capital(sentence, token)


def _points(occasion: Occasion, before: Token | None, token: Token) -> bool:
    """ "The drink" points at a line, unlike "the price", a pizza's "mushrooms" and the "that" of "keep that"."""
    if token.why == "description":
        is_refused = before is not None and "without" in before.tags
        is_a_part = is_refused or occasion.index.is_listed(occasion.words.stem(token.word))
        return not is_a_part or token.role in SEEKING
    if "SLOT" in token.tags:
        return token.role == TAKEN_OFF or token.meaning in (*occasion.thing_slots, *occasion.index.name_slots[:1])
    return not token.tags.isdisjoint(_POINTS) and not (token.sign < 0 and "keep" in occasion.sentence.tags)
