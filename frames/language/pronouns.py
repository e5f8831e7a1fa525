"""When an edit that names no thing may not mean the frame under discussion, and so is confirmed."""

from __future__ import annotations

from itertools import pairwise

from ..model.values import words_of
from ..resolve.reference import Name, Reference
from .occasion import Occasion
from .texts import stems_of
from .tokens import ASIDES, REASON, Token, tags_of


def as_the_offers_lines(occasion: Occasion, reference: Reference, tokens: list[Token]) -> Reference:
    """After a question about an offer, "make it two" means that offer's line."""
    if not (_is_about_an_offer(occasion) and reference.mentions_it) or _names_its_thing(occasion, reference, tokens):
        return reference
    offer = occasion.frames[occasion.frames.focus[0]]
    lines = frozenset(frame.id for frame in occasion.frames if frame.origin.copied_from == offer.id)
    return reference._replace(names=(Name(lines, "it"),)) if lines and not reference.picks else reference


def may_mean_another(occasion: Occasion, reference: Reference, tokens: list[Token]) -> bool:
    if _names_its_thing(occasion, reference, tokens):
        return False
    if reference.picks:  # "all of them" and "the rest" may be those that small talk names
        return any(_holders(occasion, stem) for stem in _names_set_aside(occasion, reference, tokens))
    it = {frame.id for frame in occasion.it_in_scope}
    stems = [
        *_names_set_aside(occasion, reference, tokens),
        *_pointed_at(occasion, tokens),
        *_just_chatted_of(occasion),
    ]
    if any((holders := _holders(occasion, stem)) and it.isdisjoint(holders) for stem in stems):
        return True
    if reference.ranges or reference.is_described or occasion.answering:
        return False
    if not occasion.intent.within:
        return bool(occasion.intent.into) and _has_lost_its_thread(occasion)
    is_astray = _has_lost_its_thread(occasion) or _is_about_an_offer(occasion)
    return (
        is_astray or _may_be_anyones(occasion) or _suits_another(occasion, tokens) or _counts_another(occasion, tokens)
    )


def _names_its_thing(occasion: Occasion, reference: Reference, tokens: list[Token]) -> bool:
    is_valued = "VALUE" in tags_of(tokens) and (occasion.intent.within or any(map(occasion.is_a_thing, tokens)))
    is_pointed_at = reference.select and not reference.selects("all")
    return bool(reference.names or is_pointed_at or is_valued or any(clue.names for clue in reference.clues))


def _names_set_aside(occasion: Occasion, reference: Reference, tokens: list[Token]) -> set[str]:
    """The words of frames' names in small talk or, if not even a pronoun is said, in any aside."""
    asides = [] if reference.mentions_it or reference.picks else [token for token in tokens if token.why in ASIDES]
    chat = [token for token in occasion.sentence.tokens if token.role == REASON and "content" in token.tags]
    index, words = occasion.index, occasion.words
    stems = {stem for token in asides for stem in stems_of(words, token)} & index.name_stems
    spoken_of = {stem for token in chat for stem in stems_of(words, token)}
    return stems | (set(filter(index.named_by, spoken_of)) if reference.picks else spoken_of & index.own_name_stems)


def _pointed_at(occasion: Occasion, tokens: list[Token]) -> list[str]:
    """The "bed" of "that bed", and the "tins" of "make it three tins" if some frame is a tin."""
    demonstratives = occasion.words.sets["demonstratives"]
    nouns = (noun for pronoun, noun in pairwise(tokens) if pronoun.word in demonstratives and "noun" in noun.tags)
    measures = {
        occasion.words.stem(token.word) for token in tokens if "measures" in token.tags and occasion.intent.within
    }
    return [*(occasion.words.stem(noun.word) for noun in nouns), *measures & occasion.index.kinds.keys()]


def _just_chatted_of(occasion: Occasion) -> list[str]:
    """The names in the last message, if it moved no frame: "that Tilda is ugly", and then "add one anyway"."""
    last = occasion.last_message
    if last is None or occasion.settings.intent(last.intent).can_contain_frame_ref:
        return []
    return [stem for stem in map(occasion.words.stem, words_of(last.text)) if occasion.index.named_by(stem)]


def _holders(occasion: Occasion, stem: str) -> set[int]:
    """The frames with this word, among those that the intent can edit."""
    editable = occasion.lines if occasion.intent.within else occasion.frames
    return occasion.index.weights(stem).keys() & {frame.id for frame in editable}


def _has_lost_its_thread(occasion: Occasion) -> bool:
    """The last message was about a thing that no line holds: it missed, was refused, removed it, or only asked."""
    frames, change, tags = occasion.frames, occasion.latest_change, occasion.sentence.tags
    if change and change.removed and not (change.added or change.edited):
        is_told = occasion.action == "copy" and "VALUE" in tags and "instead" not in tags  # "three more of the green"
        return tags.isdisjoint(("again", "back")) and not is_told
    was_refused = change and change.is_empty and occasion.follows_an_add
    has_missed = (frames.dialogue.failed or was_refused) and len(frames.listed) != 1
    return bool(has_missed or occasion.asked_about)


def _may_be_anyones(occasion: Occasion) -> bool:
    """Nothing tells which of several lines is "mine"."""
    return "mine" in occasion.sentence.tags and len(occasion.lines) > 1


def _is_about_an_offer(occasion: Occasion) -> bool:
    """After a question about an offer, "remove it" is not the last line, unless that is a copy of the offer."""
    frames = occasion.frames
    is_a_swap = (
        not occasion.sentence.tags.isdisjoint(("swaps", "instead", "instead_of"))
        and "CHANGE" not in occasion.sentence.tags
    )
    if is_a_swap or not (occasion.intent.within and len(frames.focus) == 1 and occasion.discusses_an_offer):
        return False
    return all(line.origin.copied_from != frames[frames.focus[0]].id for line in occasion.it_in_scope)


def _suits_another(occasion: Occasion, tokens: list[Token]) -> bool:
    """ "I need the large" may mean an earlier line, if that has a size and the one under discussion has none."""
    is_owned = "owned" in occasion.sentence.tags  # "make his large"
    changes = (t for article, t in pairwise(tokens) if "CHANGE" in t.tags and (is_owned or "the" in article.tags))
    slots = {token.meaning.slot.name for token in changes if not token.meaning.slot.is_list}
    having = {line.id for line in occasion.lines if slots and all(line.peek(slot) is not None for slot in slots)}
    return bool(having) and having.isdisjoint(line.id for line in occasion.it_in_scope)


def _counts_another(occasion: Occasion, tokens: list[Token]) -> bool:
    """ "Ten is too many, make it six" means the line that has ten."""
    counts = [token for token in occasion.sentence.tokens if "COUNT" in token.tags]
    old = {token.meaning.number for token in counts[:-1] if token not in tokens}
    having = {line.id for line in occasion.lines if old and occasion.count and line[occasion.count] in old}
    return bool(having) and having.isdisjoint(line.id for line in occasion.it_in_scope)
