"""The items of a message that refers to frames, each with its values, its changes and its reference."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from ..resolve.fit import compare
from ..resolve.reference import Doubt, Name, Reference, Stance
from .changes import mark_changes
from .doubts import with_doubts
from .explaining import explain_the_rest
from .item import Item
from .item_values import counted_tokens, distinct, item_of, parts_in
from .mentions import Mention, mentions_in
from .occasion import Occasion
from .phrases import Phrase, segments
from .references import reference_of
from .suspects import further_things
from .swaps import swap_in
from .taking_off import mark_options_taken_off
from .together import as_one_request
from .tokens import ASIDES, POINTING, Token, tags_of

_MOST_ITEMS = 200


def references_in(occasion: Occasion, new: Sequence[int]) -> list[Item]:
    """`new` are the positions of the entities with that role."""
    may_swap = occasion.action in ("copy", "update") and _has_lines_to_swap(occasion)
    if may_swap and (swap := swap_in(occasion)):
        return _swap(occasion, *swap)
    is_recount = occasion.action == "remove" and _only_keeps_a_count(occasion)
    if is_recount:
        occasion.action = "update"
        for token in occasion.sentence.tokens:
            token.sign = 1
    parts, takes_off = _phrases(occasion, new)
    mentions: list[Mention] = []
    refused: list[Phrase] = []
    for phrases in parts:
        meant, not_meant = mentions_in(occasion, phrases)
        mentions += meant
        refused += not_meant
    items = distinct(occasion, _items(occasion, mentions[: _MOST_ITEMS + 1], refused[:_MOST_ITEMS]))
    if len(mentions) > _MOST_ITEMS or (may_swap and _replaces_a_name(occasion.sentence.tokens)):
        items[0]._said = items[0]._said._replace(doubt=Doubt.PLAIN)
    return (
        items if occasion.answering else as_one_request(occasion, items, "update" if takes_off or is_recount else None)
    )


def _has_lines_to_swap(occasion: Occasion) -> bool:
    return bool((occasion.intent.into or occasion.intent.within) and not occasion.answering and occasion.offers)


def _replaces_a_name(tokens: list[Token]) -> bool:
    """A swap that no pattern has read must not pass for a change of the line that was to go."""
    return any("instead_of" in token.tags and "NAME" in tags_of(tokens[at : at + 3]) for at, token in enumerate(tokens))


def _only_keeps_a_count(occasion: Occasion) -> bool:
    """ "I only need one Tilda"."""
    sentence = occasion.sentence
    return "only" in sentence.tags and any("COUNT" in token.tags and token.sign < 0 for token in sentence.tokens)


def _phrases(occasion: Occasion, new: Sequence[int]) -> tuple[list[list[Phrase]], bool]:
    """The phrases of each part, and whether a removal only takes an option off. A change is one part."""
    is_a_change = occasion.action == "update" or (occasion.action == "copy" and bool(new))
    if not occasion.answering and (is_a_change or occasion.action == "remove"):
        phrases = segments(occasion, counted_tokens(occasion))
        takes_off = mark_options_taken_off(occasion, phrases)
        if is_a_change:
            mark_changes(occasion, phrases, new)
            return [phrases], False
        if takes_off:
            return [phrases], True
    return [segments(occasion, part) for part in parts_in(occasion)], False


def _items(occasion: Occasion, mentions: list[Mention], refused: Sequence[Phrase] = ()) -> list[Item]:
    """Only when every item has taken its words is it known which ones nothing explains."""
    references = [reference_of(occasion, mention, refused) for mention in mentions]
    explain_the_rest(occasion)
    return [_item(occasion, mention, reference) for mention, reference in zip(mentions, references)]


def _item(occasion: Occasion, mention: Mention, reference: Reference) -> Item:
    tokens = mention.tokens
    among = [token for phrase in mention.among for token in phrase.tokens if not _is_an_option(occasion, token)]
    item = item_of(occasion, [token for token in tokens if token not in among] if among else tokens)
    item._said = with_doubts(occasion, reference, tokens)
    if occasion.action == "copy" and item._count[1] == "more":
        item._said = item._said._replace(names=tuple(_as_in_the_cart(occasion, name) for name in item._said.names))
    if occasion.action == "copy" and item:
        _move_options(occasion, item)
    return item


def _as_in_the_cart(occasion: Occasion, name: Name) -> Name:
    """ "Ten more chairs" are those that the cart has."""
    sources = {frame.origin.copied_from for frame in occasion.frames if frame.collection}
    return name._replace(frames=name.frames & sources or name.frames)


def _is_an_option(occasion: Occasion, token: Token) -> bool:
    return "CHANGE" in token.tags or ("VALUE" in token.tags and occasion.is_option(token.meaning.slot.name))


def _move_options(occasion: Occasion, item: Item) -> None:
    """A value in a slot that no offer has filled is an option. Alone in "add the Dell", it may be another thing."""
    said = item._said
    is_a_copy = occasion.offers or (item._count[1] == "more" and not any(name in occasion.thing_slots for name in item))
    options = [name for name in item if is_a_copy and occasion.is_option(name)]
    is_picked = said.picks or said.ranges or len(options) < len(item) or said.is_described
    if not is_picked and _asks_for_more_of_a_line(occasion, item):
        item._deed = "update"
        return
    is_sought = not is_picked and said.stance == Stance.SEEKING
    if not options or (is_sought and occasion.intent.on_frame_ambiguous != "ask"):
        return
    if is_sought:
        item._said = said._replace(stance=Stance.PLAIN, doubt=max(said.doubt, Doubt.SOME))
    item.changes = Item({name: item.pop(name) for name in options} | (item.changes or {}))


def _asks_for_more_of_a_line(occasion: Occasion, item: Item) -> bool:
    """ "One more of the white" raises the line that is white."""
    pairs = pairwise(item.wording.terms)
    if item._count[1] != "more" or not any(a.tags & {"the", "of", "COUNT"} and "VALUE" in b.tags for a, b in pairs):
        return False
    fits = compare(occasion.frames, item._reference)
    return any(frame.collection and fit.holds_all for frame, fit in zip(occasion.frames, fits))


def _swap(occasion: Occasion, old: list[Token], new: list[Token]) -> list[Item]:
    rest = [token for token in occasion.sentence.tokens if token not in old and token not in new]
    new = new + [token for token in rest if token.tags & {"VALUE", "COUNT"} and token.start > new[0].start]
    goes, comes = _items(occasion, [Mention(Phrase(old)), Mention(Phrase(new))])
    _move_options(occasion, comes)
    goes._deed, comes._deed = "swap out", "swap in"
    has_a_stranger = any("strange" in token.tags and not token.why for token in rest) and not goes._said.picks
    # Is it "instead" of a line, or of an offer that was only looked at?
    if has_a_stranger or not (old or occasion.discusses_a_line):
        goes._said = goes._said._replace(doubt=Doubt.SOME)
    picks = [token for token in rest if token.tags & (POINTING | {"RANGE", "THING"}) and token.role not in ASIDES]
    if picks or further_things(rest):
        comes._said = comes._said._replace(doubt=Doubt.PLAIN)  # half of the message must not be carried out alone
    return [goes, comes]
