"""What an item's own words ask for, where that is not what the intent does: "remove the Tilda and add the Vera"."""

from __future__ import annotations

from ..resolve.reference import Doubt
from .item import Deed, Item
from .occasion import Occasion
from .parts import JOINING, REACH, is_and, until
from .sentence import Sentence
from .tokens import MEANING_A_THING, REASON, TAKEN_OFF, Token, tags_of

_DEEDS: dict[str, Deed] = {"removing": "remove", "adding": "copy", "making": "update", "swaps": "update"}
_VERBS = frozenset((*_DEEDS, "keep", "requests", "wanting", "refusals"))
_ADDING_MORE = _VERBS | {"also", "again", "for_day", "VALUE"}


def give_deeds(occasion: Occasion, items: list[Item]) -> None:
    """Where the verbs differ, each item follows the last one before it."""
    verbs = [token for token in occasion.sentence.tokens if token.tags & _VERBS and token.role != REASON]
    is_mixed = len(items) > 1 and _are_mixed(occasion, verbs, items)
    for item in items:
        if item._deed is None and _changes_a_count(occasion, item, is_alone=len(items) == 1):
            item._deed = "update"
        elif item._deed is None and is_mixed and (verb := _verb_of(item, verbs)):
            _follow(occasion, item, verb, is_first=verb is verbs[0])


def _are_mixed(occasion: Occasion, verbs: list[Token], items: list[Item]) -> bool:
    """A change needs no verb, so "cancel the tea, and oat in the mocha" asks for two kinds of edit."""
    deeds = set(map(_asked_by, verbs))
    changes = occasion.action == "update" and any(item._has_changes for item in items)
    return len(deeds) > 1 or (changes and "remove" in deeds)


def _changes_a_count(occasion: Occasion, item: Item, is_alone: bool) -> bool:
    """ "Two fewer" adds nothing, and "two more" beside a removal removes nothing. Alone, it is of the last line."""
    how = item._count[1]
    if occasion.action != "copy":
        return how == "more" and not is_alone and "removing" not in tags_of(item.wording.terms)
    is_of_the_line = how == "more" or only_counts_the_new_line(occasion)
    return how == "fewer" or (is_of_the_line and occasion.discusses_a_line and _names_nothing(item))


def only_counts_the_new_line(occasion: Occasion) -> bool:
    """Just after "add the Tilda", a bare "two of them" says how many, and adds no two more."""
    tags = occasion.sentence.tags
    if len(occasion.just_added) != 1 or not {"COUNT", "IT"} <= tags or tags & _ADDING_MORE:
        return False
    return not any(map(is_and, occasion.sentence.tokens))


def _names_nothing(item: Item) -> bool:
    """ "Two more" and "one more of each" are about the lines."""
    return not item._is_told or item._said.selects("all")


def _verb_of(item: Item, verbs: list[Token]) -> Token | None:
    said = (t for t in item.wording.terms if t.tags & (MEANING_A_THING | {"CHANGE", "COUNT"}) or t.why == "description")
    end = max((token.end for token in said), default=0)
    return next((verb for verb in reversed(verbs) if verb.start < end), None)


def _follow(occasion: Occasion, item: Item, verb: Token, is_first: bool) -> None:
    deed = _deed_of(occasion.sentence, verb)
    if deed in ("copy", "remove") and deed != occasion.action and not _is_about_an_option(item, verb):
        item._deed, item.changes = deed, item.changes or None
        if deed == "remove" and set(item.changes or ()) - {item._count[0]}:  # "and the mocha with oat"
            item._doubt(Doubt.PLAIN)
        elif deed == "copy" and _is_a_new_order(occasion, item):
            item._deed = "order"
    elif "keep" in verb.tags and occasion.action == "copy":
        item._deed = "update"
    elif deed == "update" != occasion.action and item._is_told:  # only an update tells which values are new
        item._doubt(Doubt.PLAIN)
    elif deed is None and occasion.action == "remove" and not is_first:  # "drop the Tilda, I need the Vera"
        item._doubt(Doubt.SOME)


def _is_a_new_order(occasion: Occasion, item: Item) -> bool:
    """Where nothing is on offer, the mocha of "cancel the tea and add a mocha" picks no frame."""
    is_indefinite = tags_of(item.wording.terms).isdisjoint(("the", "another", "IT")) and item._count[1] == "exactly"
    is_plain = is_indefinite and not (occasion.offers or item._said.doubt)
    return is_plain and not occasion.thing_slots.isdisjoint(item)


def _deed_of(sentence: Sentence, verb: Token) -> Deed | None:
    """A verb such as "need" or "take" tells none, but "don't need" and "take it off" do."""
    at = sentence.under(verb.start, verb.end)[0]
    clause = until(sentence.tokens[at : at + REACH], JOINING)
    is_off = any("off" in token.tags and "for_day" not in token.tags for token in clause)
    if "refusals" in verb.tags or (is_off and "requests" in verb.tags):
        return "remove"
    return _asked_by(verb)


def _asked_by(verb: Token) -> Deed | None:
    return next((deed for tag, deed in _DEEDS.items() if tag in verb.tags), None)


def _is_about_an_option(item: Item, verb: Token) -> bool:
    """As "add honey to the latte" and "remove the honey" are, unlike "add two red collars"."""
    after = [token for token in item.wording.terms if token.start > verb.start]
    lead = until(after, MEANING_A_THING)
    is_linked = lead == after or not tags_of(lead).isdisjoint(("for_day", "links"))
    return any(token.role == TAKEN_OFF for token in after) or ("CHANGE" in tags_of(lead) and is_linked)
