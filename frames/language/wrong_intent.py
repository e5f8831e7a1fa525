"""Whether a message's own words ask for another edit than the intent makes, as they do when the NLU has slipped."""

from __future__ import annotations

from itertools import pairwise

from .item import Item
from .occasion import Occasion
from .parts import until
from .tokens import MEANING_A_THING, POINTING, REASON, Token, tags_of

_REMOVING = frozenset(("removing", "emptying", "off", "back", "refusals", "rejections", "keep", "fewer"))
_CHANGING = frozenset(("making", "swaps", "doubling", "half", "raising", "instead", "instead_of", "meant"))
_OPENING_A_CHANGE = frozenset(("making", "swaps", "doubling", "raising", "lowering", "instead", "instead_of"))
_BEFORE_A_NOUN = frozenset(("word", "the", "possessives", "all_in_edits", "SELECT"))


def contradicts_the_intent(occasion: Occasion, items: list[Item]) -> bool:
    """An item that follows its own verb contradicts nothing, and an empty cart can only be added to."""
    if any(item._deed for item in items) or not occasion.lines:
        return False
    tokens = [token for token in occasion.sentence.tokens if token.role != REASON]
    counts = {token.meaning.how for token in tokens if "COUNT" in token.tags}
    test = {"copy": _adds_nothing, "remove": _removes_nothing, "update": _changes_nothing}[occasion.action]
    return test(occasion, tokens, counts)


def _adds_nothing(occasion: Occasion, tokens: list[Token], counts: set[str]) -> bool:
    if "more" in counts or _has_a_verb_of_adding(tokens):
        return False
    return "fewer" in counts | tags_of(tokens) or _removes(tokens) or _changes(occasion, tokens)


def _removes_nothing(occasion: Occasion, tokens: list[Token], counts: set[str]) -> bool:
    asks_otherwise = "more" in counts or bool(tags_of(tokens) & (_CHANGING | {"adding"}))
    return _sets_a_count(tokens) or (asks_otherwise and occasion.sentence.tags.isdisjoint(_REMOVING))


def _changes_nothing(occasion: Occasion, tokens: list[Token], counts: set[str]) -> bool:
    """ "Take two off" does not make a line two. "Take the honey off two" is a change."""
    is_counted = bool(counts & {"exactly", "of them"}) and occasion.sentence.tags.isdisjoint(_CHANGING)
    return _adds_a_thing(tokens) or (is_counted and _takes_off(tokens) and "CHANGE" not in tags_of(tokens))


def _has_a_verb_of_adding(tokens: list[Token]) -> bool:
    """ "The order" is none. "The Tilda back" and "drop it in my order" need none."""
    nouns = {noun for before, noun in pairwise(tokens) if before.tags & _BEFORE_A_NOUN}
    goes_in = any("in_option" in link.tags and "possessives" in owner.tags for link, owner in pairwise(tokens))
    return goes_in or any(token.tags & {"adding", "back"} for token in tokens if token not in nouns)


def _removes(tokens: list[Token]) -> bool:
    """ "Take them out", "keep the Tilda" and "I don't need the red one" do. "I'll stick with the Tilda" does not."""
    lead = until(tokens, MEANING_A_THING | {"COUNT"})
    keeps = any(t.tags & {"keep", "only"} and t.tags.isdisjoint(("requests", "merely")) for t in lead)
    only_refuses = "refusals" in tags_of(lead) and all(t.sign < 0 for t in tokens if t.tags & MEANING_A_THING)
    empties = any("emptying" in verb.tags and thing.tags & {"the", "SELECT"} for verb, thing in pairwise(tokens))
    return keeps or only_refuses or "removing" in tags_of(tokens) or _takes_off(tokens) or empties


def _takes_off(tokens: list[Token]) -> bool:
    """As "remove two" and "take two off" do, unlike "finish it off"."""
    is_off = any("off" in token.tags and token.tags.isdisjoint(("links", "for_day")) for token in tokens)
    is_direct = any("removing" in verb.tags and "COUNT" in count.tags for verb, count in pairwise(tokens))
    return is_direct or (is_off and "requests" in tags_of(tokens))


def _changes(occasion: Occasion, tokens: list[Token]) -> bool:
    """ "Make them red" and "they should be red" do. In "two Tildas, and make them red", the order comes first."""
    lead = tags_of(until(tokens, MEANING_A_THING | {"COUNT"}))
    is_to_be = any(verb.word.split()[-1:] == ["be"] and value.why == "entity" for verb, value in pairwise(tokens))
    if is_to_be or lead & _OPENING_A_CHANGE:
        return True
    is_instead = bool(tags_of(tokens) & {"instead", "instead_of"}) and not occasion.fills_a_gap
    return occasion.discusses_a_line and (is_instead or _sets_a_count(tokens))


def _sets_a_count(tokens: list[Token]) -> bool:
    """ "Down to three", "three, not five" and "three will do" neither add nor remove three."""
    counts = {token for token in tokens if "COUNT" in token.tags and token.word}
    is_corrected = len(counts) > 1 and any(count.sign < 0 for count in counts) and not _takes_off(tokens)
    is_a_goal = any({"up_to", "swap_links"} <= link.tags and count in counts for link, count in pairwise(tokens))
    return is_corrected or is_a_goal or (bool(counts) and "enough" in tags_of(tokens))


def _adds_a_thing(tokens: list[Token]) -> bool:
    """ "Add it in red" and "add five" do, unlike "add honey" and "add two more"."""
    objects = (token for verb, token in pairwise(tokens) if {"adding", "plus"} <= verb.tags)
    return any(t.tags & (POINTING | {"IT"}) or ("COUNT" in t.tags and t.meaning.how != "more") for t in objects)
