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
from .mentions import Mention, is_a_correction, mentions_in, names_a_thing, pass_on_corrections
from .occasion import Occasion
from .phrases import Phrase, segments
from .pronouns import as_the_offers_lines
from .references import reference_of
from .sentence import Sentence
from .suspects import further_things
from .swaps import swap_in
from .taking_off import mark_options_taken_off
from .together import as_one_request
from .tokens import ASIDES, PICKING, Token, tags_of

_MOST_ITEMS = 200


def references_in(occasion: Occasion, new: Sequence[int]) -> list[Item]:
    """`new` are the positions of the entities with that role."""
    may_swap = occasion.action in ("copy", "update") and _has_lines_to_swap(occasion)
    if may_swap and (swap := swap_in(occasion)) and (swap[0] or not occasion.fills_a_gap):
        return _swap(occasion, *swap)
    is_recount = occasion.action == "remove" and _only_keeps_a_count(occasion)
    if is_recount:
        _read_as_an_update(occasion)
    parts, takes_off = _phrases(occasion, new)
    items = _items_in(occasion, parts, may_swap)
    if is_recount and _may_spare_one_line(occasion, items[0]):
        items[0]._doubt(Doubt.PLAIN)
    is_amid_talk = occasion.sentence.has_small_talk
    for item in items:
        item._is_amid_talk = is_amid_talk
    if occasion.answering:
        return items
    return as_one_request(occasion, items, "update" if takes_off or is_recount else None)


def _items_in(occasion: Occasion, parts: list[list[Phrase]], may_swap: bool) -> list[Item]:
    mentions: list[Mention] = []
    refused: list[Phrase] = []
    for before, phrases in pairwise([[], *parts]):
        pass_on_corrections([*before[-1:], phrases[0]])
        meant, not_meant = mentions_in(occasion, phrases)
        if mentions and is_a_correction(phrases[0]) and names_a_thing(occasion, phrases[0].tokens):
            mentions.pop()
        mentions += meant
        refused += not_meant
    items = distinct(occasion, _items(occasion, mentions[: _MOST_ITEMS + 1], refused[:_MOST_ITEMS]))
    tags = occasion.sentence.tags
    writes_both = occasion.action == "update" or (len(items) > 1 and (occasion.action == "copy" or "adding" in tags))
    leaves_a_choice = writes_both and _has_or_between_values(occasion.sentence)
    if len(mentions) > _MOST_ITEMS or leaves_a_choice or (may_swap and _is_an_unread_swap(occasion.sentence)):
        items[0]._doubt(Doubt.PLAIN)
    return items


def _has_or_between_values(sentence: Sentence) -> bool:
    """ "A Tilda in red or blue" is one Tilda, and we cannot tell which."""
    tokens = [token for token in sentence.tokens if "or" in token.tags or (token.why != "talk" and token.sign > 0)]
    runs = zip(tokens, tokens[1:], tokens[2:])
    return any(first.why == second.why == "entity" and "or" in joint.tags for first, joint, second in runs)


def _has_lines_to_swap(occasion: Occasion) -> bool:
    return bool((occasion.intent.into or occasion.intent.within) and not occasion.answering and occasion.offers)


def _is_an_unread_swap(sentence: Sentence) -> bool:
    """A swap for something unknown must not pass for a change of the line that was to go."""
    for at, token in enumerate(sentence.tokens):
        if "instead_of" in token.tags and "NAME" in tags_of(sentence.tokens[at : at + 3]):
            return True
        if "swaps" in sentence.tags and not token.why and _is_swapped_in(sentence, at):
            return True
    return False


def _is_swapped_in(sentence: Sentence, at: int) -> bool:
    """As the last words of "the Tilda for the clogs" and "the red one to teal" are."""
    link = at - 1 - sentence.has(at - 1, "the")
    return (
        sentence.has(link - 1, "NAME", "CHANGE")
        and sentence.has(link, "swap_links")
        and (link < at - 1 or sentence.has(at + 1, "stop") or at + 1 == len(sentence.tokens))
    )


def _only_keeps_a_count(occasion: Occasion) -> bool:
    """ "I only need one Tilda", "remove all but one"."""
    tokens, spares = occasion.sentence.tokens, occasion.sentence.tags & {"only", "all_but"}
    return bool(spares) and any("COUNT" in token.tags and token.sign < 0 for token in tokens)


def _may_spare_one_line(occasion: Occasion, item: Item) -> bool:
    """ "Everything but one Tilda" may mean the other lines too, unlike "all but one of the Tildas"."""
    return len(occasion.lines) > 1 and "all_but" in occasion.sentence.tags and item._count[1] != "of them"


def _read_as_an_update(occasion: Occasion) -> None:
    occasion.action = "update"
    for token in occasion.sentence.tokens:
        token.sign = 1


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
    item = item_of(occasion, _without_candidates(occasion, mention) if mention.among else tokens)
    item._said = with_doubts(occasion, as_the_offers_lines(occasion, reference, tokens), tokens)
    if occasion.action == "copy":
        if occasion.count and any(
            "same" in a.tags and "SLOT" not in b.tags and b.why != "talk" for a, b in pairwise(tokens)
        ):
            item._count = item._count[0], "more"  # "the same Tilda in red" keeps the line's other options
        if item._count[1] == "more":
            names = tuple(_as_in_the_cart(occasion, item, name) for name in item._said.names)
            item._said = item._said._replace(names=names)
            item._deed = "update" if _may_raise_several_lines(occasion, item) else None
        _sort_values(occasion, item)
        item._is_put_back = any(token.word in occasion.words.sets["back"] for token in tokens)
    return item


def _without_candidates(occasion: Occasion, mention: Mention) -> list[Token]:
    """Of the values in "the cheaper of the Tilda and the Vera in size 12", only the option is the item's own."""
    among = {token for phrase in mention.among for token in phrase.tokens}
    return [token for token in mention.tokens if token not in among or _is_an_option(occasion, token)]


def _as_in_the_cart(occasion: Occasion, item: Item, name: Name) -> Name:
    """ "Ten more red chairs" are those that the cart has, in red if it has any."""
    fits = zip(occasion.frames, compare(occasion.frames, item._reference))
    alike = {frame.origin.copied_from for frame, fit in fits if frame.collection and fit.holds_all}
    sources = {frame.origin.copied_from for frame in occasion.frames if frame.collection}
    offers = name.frames & alike or name.frames & sources
    own = {frame.id for frame in occasion.frames if frame.origin.copied_from in offers}
    return name._replace(frames=offers | own or name.frames)


def _may_raise_several_lines(occasion: Occasion, item: Item) -> bool:
    """If the cart has a red and a blue Tilda, and neither is under discussion, "one more Tilda" must pick a line."""
    frames, names = occasion.frames, item._said.names
    lines = [frame for frame in frames if frame.collection and any(frame.origin.copied_from in n.frames for n in names)]
    return (
        not item
        and item._written.get(occasion.count or "") is not None
        and len(lines) > 1
        and frames.current not in lines
    )


def _is_an_option(occasion: Occasion, token: Token) -> bool:
    return "CHANGE" in token.tags or ("VALUE" in token.tags and occasion.is_option(token.meaning.slot.name))


def _sort_values(occasion: Occasion, item: Item) -> None:
    """Tell the values that pick what is copied from the options, which are written to the copy."""
    if not item:
        return
    said, options = item._said, _options_in(occasion, item)
    words_pick, values_pick = said.picks or said.ranges or said.is_described, len(options) < len(item)
    if not words_pick and (occasion.offers or not values_pick) and _asks_for_more_of_a_line(occasion, item):
        item._deed = "update"
    elif words_pick or values_pick or said.stance != Stance.SEEKING:
        _write(item, options)
    elif occasion.intent.on_frame_ambiguous == "ask":  # alone in "add the Dell", it may be another thing
        item._said = said._replace(stance=Stance.PLAIN, doubt=max(said.doubt, Doubt.SOME))
        _write(item, options)


def _options_in(occasion: Occasion, item: Item) -> list[str]:
    """Where nothing is on offer, "another large latte" picks by both values, and "another one, large" by none."""
    is_another = item._count[1] == "more" and occasion.thing_slots.isdisjoint(item)
    return [name for name in item if occasion.is_option(name)] if occasion.offers or is_another else []


def _write(item: Item, options: list[str]) -> None:
    if options:
        item.changes = Item({name: item.pop(name) for name in options} | (item.changes or {}))


def _asks_for_more_of_a_line(occasion: Occasion, item: Item) -> bool:
    """ "One more of the white" raises the line that is white."""
    pairs = pairwise(item.wording.terms)
    if item._count[1] != "more" or not any(a.tags & {"the", "of", "COUNT"} and "VALUE" in b.tags for a, b in pairs):
        return False
    fits = compare(occasion.frames, item._reference)
    return any(fit.holds_all and frame.collection for frame, fit in zip(occasion.frames, fits))


def _swap(occasion: Occasion, old: list[Token], new: list[Token]) -> list[Item]:
    rest = [token for token in occasion.sentence.tokens if token not in old and token not in new]
    new = new + [token for token in rest if token.tags & {"VALUE", "COUNT"} and token.start > new[0].start]
    goes, comes = _items(occasion, [Mention(Phrase(old)), Mention(Phrase(new))])
    _sort_values(occasion, comes)
    goes._deed, comes._deed = "swap out", "swap in"
    if not goes._said.picks and _may_mean_another_line(occasion, old, rest):
        goes._doubt(Doubt.SOME)
    if _mentions_a_thing(rest) or (not comes._is_told and any(_describes(occasion, token) for token in rest)):
        comes._doubt(Doubt.PLAIN)  # half of the message must not be carried out alone
    return [goes, comes]


def _may_mean_another_line(occasion: Occasion, old: list[Token], rest: list[Token]) -> bool:
    """ "The Vera instead" may be instead of an offer that was only looked at, or of a thing that we do not know."""
    is_amid_talk = occasion.sentence.has_small_talk and len(occasion.lines) > 1
    return not (old or (occasion.discusses_a_line and not is_amid_talk)) or "strange" in tags_of(rest)


def _describes(occasion: Occasion, token: Token) -> bool:
    return token.role not in ASIDES and occasion.is_in_a_frame(token)


def _mentions_a_thing(tokens: list[Token]) -> bool:
    picks = any(token.tags & (PICKING | {"RANGE"}) and token.role not in ASIDES for token in tokens)
    return picks or bool(further_things(tokens))
