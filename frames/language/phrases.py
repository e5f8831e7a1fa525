"""Cutting a part of a message into phrases, one for each thing that it mentions, and telling how they relate."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import dropwhile, filterfalse, pairwise, takewhile

from attrs import Factory, define

from ..resolve.scene import HARMFUL
from .occasion import Occasion
from .tokens import ASIDES, DESCRIBING, NAMING, PICKING, POINTING, RESTRICTING, Token, tags_of

_MAY_JOIN = frozenset(("separators", "or", "stop", "corrections", "of", "between", "compared", "than"))
_MAY_CUT = _MAY_JOIN | POINTING
_LOOKAHEAD = 20  # phrases, which keeps a long message linear
_OPENING = frozenset(("the", "indefinite", "COUNT"))
# Of several joints in a row, as in "and, sorry,", the one that stands last here counts.
_JOINTS = ("", ".", ",", "of", "or", "correction", "and")


@define(eq=False)
class Phrase:
    tokens: list[Token] = Factory(list)
    joint: str = ""
    """What stands between it and the phrase before it."""

    def having(self, tags: Iterable[str]) -> list[Token]:
        return [token for token in self.tokens if not token.tags.isdisjoint(tags)]


@define(eq=False)
class Mention:
    """The phrases that are about one item."""

    phrase: Phrase
    rivals: list[Phrase] = Factory(list)
    among: list[Phrase] = Factory(list)

    @property
    def tokens(self) -> list[Token]:
        if not (self.rivals or self.among):
            return self.phrase.tokens
        return [token for phrase in (self.phrase, *self.rivals, *self.among) for token in phrase.tokens]


def segments(occasion: Occasion, tokens: list[Token]) -> list[Phrase]:
    """Cut at each "and", comma and the like, and where a second name or pointer follows the first."""
    phrase, is_blank = Phrase([]), True
    phrases = [phrase]
    heads: list[Token] = []
    for token in tokens:
        if token.tags.isdisjoint(_MAY_CUT):
            pass
        elif not token.tags.isdisjoint(POINTING):
            if heads and any(_are_apart(occasion, head, token) for head in heads[-_LOOKAHEAD:]):
                phrases.append(phrase := _split_off(phrase, token))
                heads = []
            heads.append(token)
        elif (joint := _joint(occasion, token, heads)) and is_blank:
            phrase.joint = max(phrase.joint, joint, key=_JOINTS.index)
        elif joint:
            phrases.append(phrase := Phrase([], joint))
            heads, is_blank = [], True
        is_blank = is_blank and token.why == "talk"
        phrase.tokens.append(token)
    return phrases


def _joint(occasion: Occasion, token: Token, heads: list[Token]) -> str:
    tags = token.tags
    if "corrections" in tags:
        return "correction"
    if "or" in tags:
        return "or"
    if "separators" in tags:
        return "," if "comma" in tags else "and"
    if "stop" in tags:
        return "."
    if tags & {"of", "between"}:
        return "of" if heads and "SELECT" in heads[-1].tags and heads[-1].meaning.kind != "all" else ""
    compares = "than" in tags or "comparing" in occasion.sentence.tags
    return "and" if compares and occasion.action == "populate" else ""


def _are_apart(occasion: Occasion, first: Token, second: Token) -> bool:
    return _are_two(occasion, first, second) or _opens_a_choice(occasion, first, second)


def _are_two(occasion: Occasion, first: Token, second: Token) -> bool:
    if first.sign != second.sign:
        return True
    if "NAME" in first.tags and "NAME" in second.tags:
        a, b = first.meaning, second.meaning
        if occasion.action in HARMFUL and second.start - first.end < 2 and not (a.is_whole or b.is_whole):
            return False  # "standard boards" is one thing, even if its words are in two names
        return bool(a.is_own == b.is_own and a.frames.isdisjoint(b.frames))
    if "NAME" in first.tags and "SELECT" in second.tags:
        return bool(second.meaning.kind == "all")  # "the cap and the goggles both in pink"
    return "SELECT" in first.tags and "SELECT" in second.tags and first.meaning.kind not in ("all", "back")


def _opens_a_choice(occasion: Occasion, head: Token, token: Token) -> bool:
    """ "Which is cheaper Alder or Cedar" lacks its comma."""
    return "SELECT" in head.tags and "NAME" in token.tags and {"which", "or"} <= occasion.sentence.tags


def _split_off(phrase: Phrase, head: Token) -> Phrase:
    """The article or the count at a phrase's end belongs to the head that follows."""
    own = list(takewhile(lambda token: token.tags & _OPENING or token.why == "talk", phrase.tokens[::-1]))[::-1]
    del phrase.tokens[len(phrase.tokens) - len(own) :]
    is_same_pick = not own and "SELECT" in head.tags and not head.word.isdigit()  # "the earliest first one"
    return Phrase(own, "." if is_same_pick else ",")


def mentions_in(occasion: Occasion, phrases: list[Phrase]) -> tuple[list[Mention], list[Phrase]]:
    """The items, and the phrases that only say what is not meant."""
    first, *others = phrases
    if not occasion.sentence.has_negation and (not others or _is_a_full_stop(others)):
        return [Mention(Phrase(first.tokens + others[0].tokens) if others else first)], []
    refused = [phrase for phrase in phrases if any(token.sign < 0 for token in phrase.having(POINTING))]
    wanted = _with_heads(occasion, list(filterfalse(set(refused).__contains__, phrases)))
    mentions = [Mention(wanted[0])]
    for at, phrase in enumerate(wanted[1:], 1):
        last, following = mentions[-1], wanted[at : at + _LOOKAHEAD]
        if phrase.joint == "correction":
            mentions[-1] = Mention(Phrase(_kept_by_a_correction(last, phrase) + phrase.tokens))
        elif _gives_candidates(last, following):
            last.among.append(phrase)
        elif _is_listed(occasion, wanted[at - 1], following):
            mentions.append(Mention(phrase))
        else:
            last.rivals.append(phrase)
    return mentions, refused


def _is_a_full_stop(phrases: list[Phrase]) -> bool:
    return len(phrases) == len(phrases[0].tokens) == 1 and "stop" in phrases[0].tokens[0].tags


def _with_heads(occasion: Occasion, phrases: list[Phrase]) -> list[Phrase]:
    """A phrase that mentions no thing of its own goes with the one before it, or else with the next."""
    merged, has_head = [Phrase()], False
    for before, phrase in pairwise(phrases):
        if before.joint == "correction" and phrase.joint == "," and _is_a_pause(before):
            phrase.joint = "correction"
    for at, phrase in enumerate(phrases):
        is_head = _is_head(occasion, phrase, phrases[at + 1 : at + 2]) or is_a_portion(phrase.tokens)
        if is_head and has_head and not _only_adds_values(merged[-1], phrase):
            merged.append(Phrase(list(phrase.tokens), phrase.joint))
        else:
            merged[-1].tokens += phrase.tokens
        has_head = has_head or is_head
    return merged


def _is_a_pause(phrase: Phrase) -> bool:
    """As in "Alder, no wait erm, Cedar"."""
    return all(token.sign > 0 and (token.why == "talk" or "strange" in token.tags) for token in phrase.tokens)


def is_a_portion(tokens: Sequence[Token]) -> bool:
    """ "Make one decaf" is about one of the line. "Make it two, and decaf" is about all of it."""
    if not counts_a_change(tokens):
        return False
    before = list(takewhile(lambda token: "COUNT" not in token.tags, tokens))
    says_make_that = any({"making", "corrections"} <= token.tags for token in before)
    return not says_make_that and tags_of(before).isdisjoint(PICKING | {"IT", "VALUE", "RANGE", "CHANGE"})


def counts_a_change(tokens: Sequence[Token]) -> bool:
    rest = list(dropwhile(lambda token: "COUNT" not in token.tags, tokens))
    rest = list(takewhile(lambda token: "stop" not in token.tags, rest))
    return "CHANGE" in tags_of(rest) and rest[0].meaning.how in ("exactly", "of them")


def _is_head(occasion: Occasion, phrase: Phrase, following: list[Phrase]) -> bool:
    tokens = phrase.tokens
    if any(
        token.tags & PICKING and ("NAME" not in token.tags or token.meaning.is_own or _stands_alone(phrase))
        for token in tokens
    ):
        return True
    if phrase.having(("IT",)):  # "add it and the Vera", "make it large and the mocha small"
        return any(_follows_it(occasion, tokens[-1], each) for each in following)
    return any(_stands_for_a_thing(occasion, phrase, at) for at in range(len(tokens)))


def _follows_it(occasion: Occasion, last: Token, following: Phrase) -> bool:
    if following.joint != "and":
        return following.joint == "or" and occasion.action == "populate" and bool(following.having(PICKING))
    if following.tokens[0].tags & {"compared", "than"}:
        is_picked = any(token.tags & PICKING or occasion.is_in_a_frame(token) for token in following.tokens)
        # In "is it heavier than the Metro?", an action knows the active frame anyway.
        return is_picked and bool(occasion.frames.focus or "compared" in following.tokens[0].tags)
    names_a_thing = any(t.tags & (PICKING | {"VALUE"}) or _is_an_object(occasion, t) for t in following.tokens[:6])
    return (names_a_thing or is_a_portion(following.tokens)) and not last.tags.isdisjoint(
        ("IT", "VALUE", "CHANGE", "COUNT", "also")
    )


def _is_an_object(occasion: Occasion, token: Token) -> bool:
    return token.role == NAMING and occasion.is_in_a_frame(token)


def _stands_alone(phrase: Phrase) -> bool:
    """A city or a brand is a thing in "Vigo and Lugo", and not in "I would leave from Vigo"."""
    return not phrase.having(("word", "for_day", "speaker"))


def _stands_for_a_thing(occasion: Occasion, phrase: Phrase, at: int) -> bool:
    """A value, a figure or a noun with no preposition before it."""
    token, before = phrase.tokens[at], phrase.tokens[max(0, at - 2) : at]
    if token.sign < 0 or token.role in ASIDES or token.role == RESTRICTING:
        return False
    is_linked = any(each.tags & {"links", "for_day"} for each in before)
    if "VALUE" in token.tags:
        slot = token.meaning.slot
        is_an_option = occasion.action == "copy" and phrase.joint == "," and occasion.is_option(slot.name)
        return slot.identifies and not (token.meaning.negated or is_linked or is_an_option)
    if "RANGE" in token.tags:
        is_definite = not before or bool(before[-1].tags & {"the", "separators", "or", "adding", "removing"})
        return is_definite and not token.meaning.is_firm and token.role in (NAMING, DESCRIBING)
    if token.tags.isdisjoint(("noun", "strange", "adjective")) or is_linked:
        return False
    return _is_a_further_noun(occasion, phrase, at)


def _is_a_further_noun(occasion: Occasion, phrase: Phrase, at: int) -> bool:
    """Chat is full of nouns, so one counts only where it is set apart, as by "and the"."""
    token, before = phrase.tokens[at], phrase.tokens[max(0, at - 2) : at]
    has_article = any(each.tags & _OPENING for each in before)
    if occasion.action in ("switch", "populate"):
        is_set_apart = has_article or any(each.tags & {"comparing", "or"} for each in before)
        return is_set_apart and at < 4 and _is_a_bare_description(occasion, phrase, token)
    is_last = at + 1 == len(phrase.tokens) or not phrase.tokens[at + 1].tags & {"questions", "verb"}
    is_joined = phrase.joint in ("", "and") or (phrase.joint in (",", "correction") and has_article)
    return token.role == NAMING and is_joined and is_last and (has_article or "adjective" not in token.tags)


def _is_a_bare_description(occasion: Occasion, phrase: Phrase, token: Token) -> bool:
    is_known = occasion.settings.read_text and occasion.is_in_a_frame(token)
    before = phrase.tokens if phrase.joint != "and" else phrase.tokens[: phrase.tokens.index(token)]
    is_bare = all(t.tags & {"talk", "separators", "or", "content"} and "questions" not in t.tags for t in before)
    return is_known and is_bare


def _only_adds_values(last: Phrase, phrase: Phrase) -> bool:
    """As in "Goa, 4 nights". A place and a value that stand apart may disagree, so they stay two."""
    if phrase.joint in ("and", "or") and (phrase.having(PICKING) or phrase.having(("the",)) or last.having(PICKING)):
        return False
    if phrase.having(("CHANGE",)) and last.having(("CHANGE", "COUNT")):
        return False
    if is_a_portion(phrase.tokens):
        return True  # "the lattes, one of them decaf"
    plain, other = (phrase, last) if not phrase.having(PICKING) else (last, phrase)
    has_place = any(token.meaning.is_place for token in other.having(("SELECT",)))
    is_a_value = bool(plain.having(("VALUE",))) and not plain.having(PICKING)
    return is_a_value and not has_place and phrase.joint != "correction"


def _kept_by_a_correction(corrected: Mention, phrase: Phrase) -> list[Token]:
    """In "two of the first, no, the second", the count still holds."""
    return [] if phrase.having(("COUNT",)) else corrected.phrase.having(("COUNT", "CHANGE"))


def _gives_candidates(mention: Mention, following: list[Phrase]) -> bool:
    """ "The cheaper of Alder and Cedar", "which is cheaper, Alder or Cedar?"."""
    if mention.among:
        return following[0].joint in ("and", "or", ",") and not following[0].having(("SELECT",))
    selects = [token.meaning for token in mention.phrase.having(("SELECT",))]
    offers_a_choice = following[0].joint in (",", ".") and len(following) > 1 and following[1].joint == "or"
    return bool(selects) and (following[0].joint == "of" or (offers_a_choice and selects[0].slot is not None))


def _is_listed(occasion: Occasion, before: Phrase, following: list[Phrase]) -> bool:
    """Whether a phrase adds an item, and does not say more about the one before it or offer another in its place."""
    phrase, only_refers = following[0], occasion.action == "populate"
    if phrase.having(("COUNT", "CHANGE")) or (
        phrase.having(("adding", "removing")) and before.having(("adding", "removing"))
    ):
        return phrase.joint != "or"
    if phrase.having(("VALUE",)) and any(token.meaning.kind == "all" for token in phrase.having(("SELECT",))):
        return True  # "the cap and the goggles, both in pink"
    if only_refers and phrase.having(("NAME",)) and before.having(("NAME",)):
        return True
    trailing = takewhile(lambda token: token.tags.isdisjoint(PICKING | {"VALUE", "RANGE"}), before.tokens[::-1])
    if not only_refers and any(
        token.tags & {"questions", "verb"} or "common" in token.tags for token in trailing if before.having(PICKING)
    ):
        return False  # "Alder is nice, and Beech too"
    if phrase.joint == "and" or (phrase.joint == "or" and only_refers):
        return True
    is_alike = any(
        bool(phrase.having((tag,))) and bool(before.having((tag,))) for tag in ("NAME", "SELECT", "THING", "RANGE")
    )
    return phrase.joint == "," and (is_alike or any(each.joint == "and" for each in following))
