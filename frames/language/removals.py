"""Whether the words ask for a line to go. A removal loses something, so it needs more evidence than any other edit."""

from __future__ import annotations

from itertools import pairwise

from ..resolve.reference import Doubt, Reference
from .occasion import Occasion
from .parts import until
from .phrases import says_all
from .sentence import Sentence
from .tokens import ASIDES, PICKING, REASON, SEEKING, TAKEN_OFF, Token, tags_of

_TURNING_DOWN = frozenset(("not", "without", "refusals", "rejections", "keep", "only"))
_AGAINST = _TURNING_DOWN | {"removing", "emptying", "off", "back", "fewer", "lowering", "undo"}
_POINTS = frozenset(("IT", "VALUE", "COUNT", "CHANGE", "RANGE"))
_PREDICATES = frozenset(("questions", "yes_or_no", "requests", "wanting", "verb"))
_PICKS = ("name", "pointer", "description")
_OTHER_EDITS = frozenset(("adding", "making", "swaps"))


def doubt_of_a_removal(occasion: Occasion, reference: Reference, tokens: list[Token]) -> Doubt:
    """A removal needs something that points. If it says more, as "I need the mocha" does, it must turn that down."""
    if reference.without and _may_be_meant_to_go(occasion.sentence, reference):
        return Doubt.SOME
    if not (reference.picks or any(_points(occasion, *pair) for pair in zip([None, *tokens], tokens))):
        return Doubt.SOME if "removing" in tags_of(tokens) else Doubt.PLAIN
    if reference.rivals and _is_all_or_one(reference):
        return Doubt.SOME
    if occasion.answering:
        return Doubt.SOME if _is_praised(tokens) else Doubt.NONE
    if occasion.sentence.tags.isdisjoint(_AGAINST):
        return Doubt.SOME if _says_more(tokens) else Doubt.NONE
    is_unclear = _is_only_spoken_of(occasion, tokens) or _may_mean_fewer_than_all(tokens) or _means_a_part(tokens)
    return Doubt.SOME if is_unclear else Doubt.NONE


def _is_all_or_one(reference: Reference) -> bool:
    """ "The Tilda is staying. Remove everything" does not mean all the Tildas."""
    readings = (reference, *reference.rivals)
    says_everything = any(each.selects("all") and not (each.names or each.of_one_kind) for each in readings)
    return says_everything and any(each.names for each in readings)


def _may_be_meant_to_go(sentence: Sentence, reference: Reference) -> bool:
    """In "not Alder" and "only Alder", is Alder to go or to stay?"""
    has_bare_only = any({"only", "common"} <= token.tags for token in sentence.tokens)
    return has_bare_only or not (reference.names or reference.select or reference.other or reference.is_described)


def _points(occasion: Occasion, before: Token | None, token: Token) -> bool:
    """ "The drink" points at a line, unlike "the price", a pizza's "mushrooms" and the "that" of "keep that"."""
    if token.why == "description":
        is_refused = before is not None and "without" in before.tags
        is_a_part = is_refused or occasion.index.is_listed(occasion.words.stem(token.word))
        return not is_a_part or token.role in SEEKING
    if "SLOT" in token.tags:
        return token.role == TAKEN_OFF or token.meaning in (*occasion.thing_slots, *occasion.index.name_slots[:1])
    return not token.tags.isdisjoint(_POINTS) and not (token.sign < 0 and "keep" in occasion.sentence.tags)


def _says_more(tokens: list[Token]) -> bool:
    """More than a bare pick, such as "the second, please". "All good" is no bare pick."""
    if any(map(says_all, tokens)) and any("yes" in token.tags and "fillers" not in token.tags for token in tokens):
        return True
    is_more = not tags_of(tokens).isdisjoint(("apostrophe", "not_negations"))
    return is_more or any(token.why in ("", REASON) or _is_a_predicate(token) for token in tokens)


def _is_praised(tokens: list[Token]) -> bool:
    """ "I like the Tilda" and "the Tilda is fine" are no plain answers to "which one shall I remove?"."""
    tags = tags_of(tokens)
    is_fine = any("being" in verb.tags and "yes" in word.tags for verb, word in pairwise(tokens))
    return tags.isdisjoint(_AGAINST) and (is_fine or ("requests" in tags and "wanting" not in tags))


def _is_only_spoken_of(occasion: Occasion, tokens: list[Token]) -> bool:
    """As the Vera is in "remove the Tilda, the Vera is fine" and "the Vera I'll keep"."""
    tags, clause = tags_of(tokens), _clause_of_the_pick(tokens)
    if any({"not", "stating"} <= token.tags for token in clause[-1:]):  # "the Tilda can go, the Vera can't"
        return True
    has_its_own_deed = tags & (_AGAINST - {"keep"}) or tags_of(clause) & _OTHER_EDITS
    if has_its_own_deed or tags_of(occasion.sentence.tokens).isdisjoint(_AGAINST):
        return False
    return all(token.sign > 0 for token in tokens) if "keep" in tags else any(map(_is_a_predicate, clause))


def _is_a_predicate(token: Token) -> bool:
    """A verb that the intent's examples teach says no more than the intent does."""
    return token.why != "example" and not token.tags.isdisjoint(_PREDICATES)


def _means_a_part(tokens: list[Token]) -> bool:
    """As "take the hood off the Tilda" and "remove the Tilda's hood" do."""
    words = [token for token in tokens if token.why != "talk" or token.tags & {"off", "apostrophe"}]
    is_counted = "COUNT" in tags_of(tokens)  # "knock two bags off the Tilda"
    for first, link, second in zip(words, words[1:], words[2:]):
        is_an_ingredient = "noun" in first.tags and "VALUE" in second.tags  # "take the milk out of the tea"
        if "off" in link.tags and (is_an_ingredient or (_is_a_part(first) and second.why in _PICKS)) and not is_counted:
            return True
        if "NAME" in first.tags and "apostrophe" in link.tags and _is_a_part(second):
            return True
    return False


def _is_a_part(token: Token) -> bool:
    return "noun" in token.tags and "measures" not in token.tags and token.why != "example"


def _may_mean_fewer_than_all(tokens: list[Token]) -> bool:
    """As "everything for cats" and "all that I don't need" do."""
    clause = _clause_of_the_pick(tokens)
    if not any(map(says_all, clause)):
        return False
    from_all = clause[next(at for at, token in enumerate(clause) if says_all(token)) :]
    return any(token.why in ("", *ASIDES) or token.tags & {"refusals", "lists", "bygones"} for token in from_all)


def _clause_of_the_pick(tokens: list[Token]) -> list[Token]:
    at = len(until(tokens, PICKING | {"VALUE"}))
    ends = {"stop", "conditions"}
    return [*reversed(until(reversed(tokens[:at]), ends)), *until(tokens[at:], ends)] if tokens[at:] else []
