"""How far the words leave it in doubt that a reference means what it seems to."""

from __future__ import annotations

from itertools import dropwhile, islice, pairwise

from ..resolve.reference import Doubt, Reference
from ..resolve.scene import HARMFUL
from .explaining import has_odd_capital
from .occasion import Occasion
from .pronouns import may_mean_another
from .removals import doubt_of_a_removal
from .sentence import Sentence
from .suspects import may_do_harm, suspects_in
from .tokens import DESCRIBING, MEANING_A_THING, POINTING, REASON, STOCKING, TAKEN_OFF, VERBS, Token, tags_of

_WISHING = frozenset(("requests", "wanting", "reporting", "stop"))
_SEEKING_A_THING = frozenset(("THING", "something", "something_else"))


def with_doubts(occasion: Occasion, reference: Reference, tokens: list[Token]) -> Reference:
    if not (occasion.settings.read_text and occasion.sentence.text):
        return reference
    unknown = [token for token in tokens if not token.why]
    if unknown and (doubted := _doubted(occasion, reference, tokens, unknown)):
        return doubted
    if not occasion.sentence.tags.isdisjoint(_SEEKING_A_THING) and _seeks_in_vain(occasion, reference, tokens):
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
    elif occasion.count and occasion.action != "remove" and "number" in tags_of(suspects):
        doubt = Doubt.PLAIN  # a yes to "Add the Tilda?" would leave the number out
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


def _seeks_in_vain(occasion: Occasion, reference: Reference, tokens: list[Token]) -> bool:
    """ "The one I haven't seen" and "I need something" do not mean "it", though no word tells what they do mean."""
    is_told = reference.picks or reference.ranges or any(clue.restricts for clue in reference.clues)
    tags = tags_of(tokens)
    objects = tags_of([*tokens[:1], *(token for verb, token in pairwise(tokens) if verb.tags & VERBS)])
    seeks = "THING" in tags or not (occasion.answering or objects.isdisjoint(_SEEKING_A_THING))
    return seeks and not is_told and tags.isdisjoint(("IT", "VALUE", "CHANGE"))


def _as_an_edit(occasion: Occasion, reference: Reference, tokens: list[Token]) -> Reference:
    """An edit needs more evidence than a look. "Something like the Tilda" may be another thing."""
    tags = occasion.sentence.tags
    if _only_denies_a_line(occasion, reference, tokens):
        return reference._replace(doubt=Doubt.PLAIN)
    if "respectively" in tags or ("than" in tags and _picks_its_yardstick(tokens)):
        return reference._replace(doubt=Doubt.PLAIN)
    if occasion.action == "copy" and "in_total" in tags and occasion.discusses_a_line:
        return reference._replace(doubt=Doubt.PLAIN)
    if "alike" in tags or may_mean_another(occasion, reference, tokens) or _is_about_a_slot(occasion, tokens):
        return reference._replace(doubt=Doubt.SOME)
    if occasion.action == "copy" and "also" in tags and _wants_another_thing(occasion, tokens):
        return reference._replace(doubt=Doubt.SOME)
    if occasion.intent.within and reference.selects("all") and _spares_nothing(occasion, reference):
        return reference._replace(doubt=Doubt.SOME)
    if occasion.action == "remove" and (doubt := doubt_of_a_removal(occasion, reference, tokens)):
        return reference._replace(doubt=doubt)
    return reference


def _only_denies_a_line(occasion: Occasion, reference: Reference, tokens: list[Token]) -> bool:
    """ "He won't wear the red one" is about no other line, as "the one that isn't red" is."""
    sparing = {"exceptions", "keep", "only"} if occasion.action == "remove" else {"exceptions"}
    if not occasion.intent.within or occasion.answering or sparing & occasion.sentence.tags:
        return False
    said = (token for token in tokens if "CHANGE" not in token.tags)
    picks = [token for token in said if token.tags & MEANING_A_THING or token.why == "description"]
    is_denied = any("VALUE" in token.tags and token.meaning.negated and token.role != TAKEN_OFF for token in picks)
    if occasion.action == "update" and any(each.names or each.select for each in reference.without):
        return all(token.sign < 0 or "IT" in token.tags for token in picks)
    return is_denied and all(token.sign < 0 for token in picks)


def _wants_another_thing(occasion: Occasion, tokens: list[Token]) -> bool:
    """With "too" or "as well", even small talk may ask for a thing: "add the Tilda, my wife wants a scarf too"."""
    names = (name for article, name in pairwise(tokens) if "the" in article.tags and name.why == REASON)
    return any(has_odd_capital(occasion.sentence, name) for name in names) or any(
        verb.tags & _WISHING and "indefinite" in article.tags and token.why in ("", REASON) and "noun" in token.tags
        for verb, article, token, after in zip(tokens, tokens[1:], tokens[2:], [*tokens[3:], *tokens[-1:]])
        if "people" not in token.tags and "of" not in after.tags
    )


def _picks_its_yardstick(tokens: list[Token]) -> bool:
    """ "Remove the one that is cheaper than the Tilda" does not mean the Tilda."""
    from_than = dropwhile(lambda token: "than" not in token.tags, tokens)
    return any(token.tags & POINTING and token.sign > 0 for token in islice(from_than, 3))


def _spares_nothing(occasion: Occasion, reference: Reference) -> bool:
    """If no line is a latte, "all but the latte" rests on a mistake. So does "keep the latte, remove the rest"."""
    tags = occasion.sentence.tags
    keeps_a_thing = bool(tags & {"keep", "only", "merely"}) and tags.isdisjoint(("IT", "VALUE"))
    if occasion.action == "remove" and reference.other and keeps_a_thing and not reference.without:
        return True
    ids = {line.id for line in occasion.lines}
    if any(name.frames.isdisjoint(ids) for spared in reference.without for name in spared.names):
        return True
    things = filter(occasion.is_a_thing, occasion.sentence.tokens)
    return any(thing.meaning.negated and not occasion.is_on_a_line(thing) for thing in things)


def _is_about_a_slot(occasion: Occasion, tokens: list[Token]) -> bool:
    """ "Drop the price of the Tilda" removes no Tilda, and "change the price of it to 10" does not count it."""
    tags = occasion.sentence.tags
    if "VALUE" in tags or not (occasion.action == "remove" or (occasion.action == "update" and "COUNT" in tags)):
        return False
    slots = (slot for slot, link in pairwise(tokens) if "SLOT" in slot.tags and "of" in link.tags)
    return any(slot.meaning not in (None, occasion.count) and slot.role != TAKEN_OFF for slot in slots)


def _plainly_names(sentence: Sentence, reference: Reference, token: Token) -> bool:
    means_all = reference.selects("all") and token.role == DESCRIBING
    compares = "UNSERVED" in token.tags or ("comparative" in token.tags and token.role == DESCRIBING)
    return means_all or compares or has_odd_capital(sentence, token)
