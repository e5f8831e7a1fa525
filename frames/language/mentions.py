"""Which phrases mention a thing of their own, and how those relate: as a list, a correction, a choice or rivals."""

from __future__ import annotations

from itertools import filterfalse, pairwise, takewhile

from attrs import Factory, define

from .occasion import Occasion
from .parts import until
from .phrases import LOOKAHEAD, OPENING, Phrase, counts_a_change, is_a_portion, says_all
from .tokens import ASIDES, NAMING, PICKING, POINTING, REASON, RESTRICTING, VERBS, Token, tags_of

_NO_THING = ASIDES | {RESTRICTING}
_EDITING = frozenset(("adding", "removing", "making", "swaps"))
_ASKING = VERBS | {"wanting"}
_STATED = PICKING | {"VALUE", "RANGE", "CHANGE", "COUNT"}
_ENDS_A_REQUEST = frozenset(("IT", "VALUE", "CHANGE", "COUNT", "also"))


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


def mentions_in(occasion: Occasion, phrases: list[Phrase]) -> tuple[list[Mention], list[Phrase]]:
    """The items, and the phrases that only say what is not meant."""
    first, *others = phrases
    if not occasion.sentence.has_negation and (not others or _is_a_full_stop(others)):
        return [Mention(Phrase(first.tokens + others[0].tokens) if others else first)], []
    refused = [phrase for phrase in phrases if any(token.sign < 0 for token in phrase.having(POINTING))]
    wanted = list(filterfalse(set(refused).__contains__, phrases))
    if "all_but" in occasion.sentence.tags:  # "make all but the Tilda large"
        changes = (token for phrase in refused for token in phrase.having(("CHANGE", "COUNT")))
        wanted += [Phrase([token]) for token in changes if token.sign > 0]
    pass_on_corrections(wanted)
    return _related(occasion, _one_for_each_thing(occasion, wanted)), refused


def _is_a_full_stop(phrases: list[Phrase]) -> bool:
    return len(phrases) == len(phrases[0].tokens) == 1 and "stop" in phrases[0].tokens[0].tags


def pass_on_corrections(phrases: list[Phrase]) -> None:
    """In "Alder, no wait erm, Cedar", the correction holds for the phrase after the pause."""
    for pause, phrase in pairwise(phrases):
        if pause.joint == "correction" and phrase.joint != "and" and all(map(_says_nothing, pause.tokens)):
            phrase.joint = "correction"


def _says_nothing(token: Token) -> bool:
    return token.sign > 0 and (token.why == "talk" or "strange" in token.tags)


def _one_for_each_thing(occasion: Occasion, phrases: list[Phrase]) -> list[Phrase]:
    """A phrase that mentions no thing of its own goes with the one before it, or else with the next."""
    merged, has_a_thing = [Phrase()], False
    for at, phrase in enumerate(phrases):
        following = phrases[at + 1 : at + 2]
        is_a_thing = _mentions_a_thing(occasion, phrase, following) or _is_a_share(phrase, has_a_thing)
        is_a_thing = is_a_thing or (
            not has_a_thing and any(_stands_apart(occasion, phrase, each) for each in following)
        )
        if (
            is_a_thing
            and has_a_thing
            and (_is_set_apart(occasion, merged[-1], phrase) or not _adds_values(merged[-1], phrase))
        ):
            merged.append(Phrase(list(phrase.tokens), phrase.joint))
        else:
            merged[-1].tokens += phrase.tokens
        has_a_thing = has_a_thing or is_a_thing
    return merged


def _is_a_share(phrase: Phrase, follows_a_thing: bool) -> bool:
    """Both halves of "make that 2 red, 1 blue" are. After "for the Tildas", "make it 2 in red" is none."""
    return is_a_portion(phrase.tokens) if follows_a_thing else counts_a_change(phrase.tokens)


def _mentions_a_thing(occasion: Occasion, phrase: Phrase, following: list[Phrase]) -> bool:
    """A name or a pointer does. A city or a brand does in "Vigo and Lugo", and not in "I would leave from Vigo"."""
    picks = phrase.having(PICKING)
    if any("NAME" not in token.tags or token.meaning.is_own for token in picks):
        return True
    if picks and not phrase.having(("word", "for_day", "speaker")):
        return True
    if _has_a_thing_as_a_value(occasion, phrase):
        return True
    if pronouns := phrase.having(("IT",)):
        return pronouns[0].sign > 0 and any(_is_listed_with_it(occasion, phrase, each) for each in following)
    if occasion.action == "copy" and phrase.joint == "and" and _counts_a_described_thing(occasion, phrase):
        return True
    if any(_opens_a_list(occasion, phrase, each) for each in following):
        return True
    return any(_stands_for_a_thing(occasion, phrase, at) for at in range(len(phrase.tokens)))


def _opens_a_list(occasion: Occasion, phrase: Phrase, following: Phrase) -> bool:
    """As a word of some frame does at the end of "how much are the cushion", if "and the Rover" follows."""
    if occasion.action != "populate" or following.joint not in ("and", "or") or not occasion.settings.read_text:
        return False
    is_named = any("noun" in token.tags and occasion.is_in_a_frame(token) for token in phrase.tokens[-1:])
    return is_named and bool(tags_of(following.tokens[:3]) & PICKING)


def _counts_a_described_thing(occasion: Occasion, phrase: Phrase) -> bool:
    """As "three pairs of the non-slip socks" does."""
    counted = until(phrase.tokens[2:], {"links", "for_day"})
    is_described = any(token.role != REASON and occasion.is_in_a_frame(token) for token in counted)
    return "COUNT" in tags_of(phrase.tokens[1:2]) and is_described


def _stands_apart(occasion: Occasion, phrase: Phrase, following: Phrase) -> bool:
    """The count of "two, and the Vera" is not the Vera's. Nor is the colour of "one in red, and two Veras"."""
    if not (occasion.action == "copy" and occasion.count and following.joint == "and"):
        return False
    if not (following.having(PICKING | {"COUNT", "the"}) and names_a_thing(occasion, following.tokens)):
        return False
    own = ("COUNT", "VALUE") if following.having(OPENING) else ("COUNT",)
    return any(token.role != REASON and token.sign > 0 for token in phrase.having(own))


def _has_a_thing_as_a_value(occasion: Occasion, phrase: Phrase) -> bool:
    return any(token.sign > 0 and occasion.is_a_thing(token) for token in phrase.tokens)


def _is_listed_with_it(occasion: Occasion, phrase: Phrase, following: Phrase) -> bool:
    """ "It" is one of two things in "add it and the Vera", and in "make it large and the mocha small".

    It is not in "I have seen it before and I want the Vera", which says something else about it.
    """
    if following.joint != "and":
        return following.joint == "or"
    if opening := following.tokens[0].tags & {"compared", "than"}:
        # In "is it heavier than the Metro?", an action knows the active frame anyway.
        return bool(occasion.frames.focus) or "compared" in opening
    is_an_order = phrase.having(("adding", "removing")) and not phrase.having(("speaker",))
    is_asked_for = is_an_order or phrase.tokens[-1].tags & _ENDS_A_REQUEST
    return bool(is_asked_for) and (names_a_thing(occasion, following.tokens[:6]) or is_a_portion(following.tokens))


def names_a_thing(occasion: Occasion, tokens: list[Token]) -> bool:
    return any(token.tags & (PICKING | {"VALUE"}) or occasion.is_in_a_frame(token) for token in tokens)


def _stands_for_a_thing(occasion: Occasion, phrase: Phrase, at: int) -> bool:
    """A value, a figure or a noun does, if it is wanted and has no preposition before it."""
    token, before = phrase.tokens[at], phrase.tokens[max(0, at - 2) : at]
    if token.sign < 0 or token.role in _NO_THING:
        return False
    if "RANGE" in token.tags:
        return _is_a_definite_figure(token, before)
    if tags_of(before) & {"links", "for_day"}:
        return False
    if "VALUE" in token.tags:
        return _is_a_picking_value(occasion, phrase, token)
    if token.tags.isdisjoint(("noun", "strange", "adjective")):
        return False
    if occasion.action in ("switch", "populate"):
        return _is_a_bare_description(occasion, phrase, at, tags_of(before))
    return _is_a_further_object(phrase, at, has_article=bool(tags_of(before) & OPENING))


def _is_a_picking_value(occasion: Occasion, phrase: Phrase, token: Token) -> bool:
    """A quantity picks nothing, and nor do the options of "add the last one, small and red"."""
    slot = token.meaning.slot
    goes_on = phrase.joint == "," or (
        phrase.joint == "and" and occasion.action == "copy" and not phrase.having(OPENING)
    )
    return slot.identifies and not (goes_on and occasion.is_option(slot.name))


def _is_a_definite_figure(token: Token, before: list[Token]) -> bool:
    """As both are in "remove the 7:33 and the 9:45". A bound such as "under 100" only narrows a thing down."""
    is_definite = not before or bool(before[-1].tags & {"the", "separators", "or", "adding", "removing"})
    return is_definite and not token.meaning.is_firm


def _is_a_bare_description(occasion: Occasion, phrase: Phrase, at: int, tags_before: set[str]) -> bool:
    """To a look, a word of some frame is a thing if it opens its phrase: "the Rover or the cushion?"."""
    if at > 3 or tags_before.isdisjoint(OPENING | {"comparing", "or"}):
        return False
    words = phrase.tokens[:at] if phrase.joint == "and" else phrase.tokens
    is_bare = all(t.tags & {"talk", "separators", "or", "content"} and "questions" not in t.tags for t in words)
    return is_bare and occasion.settings.read_text and occasion.is_in_a_frame(phrase.tokens[at])


def _is_a_further_object(phrase: Phrase, at: int, has_article: bool) -> bool:
    """Chat is full of nouns, so to an edit one counts only after "and" or ", the", and with no verb of its own."""
    has_a_verb = tags_of(phrase.tokens[at + 1 : at + 2]) & {"questions", "verb"}
    opens = phrase.joint == "." and has_article and bool(phrase.having(_ASKING))
    is_joined = opens or phrase.joint in ("", "and") or (phrase.joint in (",", "or", "correction") and has_article)
    token = phrase.tokens[at]
    return token.role == NAMING and is_joined and not has_a_verb and (has_article or "adjective" not in token.tags)


def _is_set_apart(occasion: Occasion, last: Phrase, phrase: Phrase) -> bool:
    """As in "the latte and the mocha", "it and a mocha", and where each has its own change: "two large, one small"."""
    if phrase.joint == "and" and last.having(("IT",)) and phrase.having(OPENING) and occasion.action == "copy":
        return True
    if phrase.joint in ("and", "or") and (phrase.having(PICKING | {"the"}) or last.having(PICKING)):
        return True
    if all(each.having(PICKING) or _has_a_thing_as_a_value(occasion, each) for each in (last, phrase)):
        return True
    return bool(phrase.having(("CHANGE",)) and last.having(("CHANGE", "COUNT"))) or _has_its_own_verb(last, phrase)


def _adds_values(last: Phrase, phrase: Phrase) -> bool:
    """As in "Goa, 4 nights" and "the lattes, one of them decaf". A place and a value may disagree, so they stay two."""
    if is_a_portion(phrase.tokens):
        return True
    plain, other = (last, phrase) if phrase.having(PICKING) else (phrase, last)
    has_place = any(token.meaning.is_place for token in other.having(("SELECT",)))
    is_a_value = bool(plain.having(("VALUE",))) and not plain.having(PICKING)
    return is_a_value and not has_place and phrase.joint != "correction"


def _related(occasion: Occasion, phrases: list[Phrase]) -> list[Mention]:
    """Each phrase corrects the last item, gives it a candidate, adds an item, or else is a rival reading of it."""
    mentions = [Mention(phrases[0])]
    for at, phrase in enumerate(phrases[1:], 1):
        last, following = mentions[-1], phrases[at + 1 : at + LOOKAHEAD]
        if is_a_correction(phrase):  # in "two of the first, no, the second", the count still holds
            kept = [] if phrase.having(("COUNT",)) else last.phrase.having(("COUNT", "CHANGE"))
            mentions[-1] = Mention(Phrase(kept + phrase.tokens))
        elif _is_a_candidate(last, phrase, following):
            last.among.append(phrase)
        elif _has_its_own_deed(phrases[at - 1], phrase) or _is_listed(occasion, phrases[at - 1], phrase, following):
            mentions.append(Mention(phrase))
        else:
            last.rivals.append(phrase)
    return mentions


def is_a_correction(phrase: Phrase) -> bool:
    """Unlike "actually, the Vera too" and "no sugar in the tea"."""
    if phrase.joint != "correction" or phrase.having(("also",)):
        return False
    return not any(
        "without" in no.tags and value.why == "entity" for no, value in pairwise(phrase.tokens) if value.sign < 0
    )


def _is_a_candidate(mention: Mention, phrase: Phrase, following: list[Phrase]) -> bool:
    """As Alder and Cedar are in "the cheaper of Alder and Cedar" and "which is cheaper, Alder or Cedar?"."""
    if mention.among:
        return phrase.joint != "." and _continues_a_choice(mention.among, phrase)
    if not (selects := mention.phrase.having(("SELECT",))):
        return False
    opens_a_choice = phrase.joint != "and" and any(each.joint == "or" for each in following[:1])
    return phrase.joint == "of" or (opens_a_choice and selects[0].meaning.slot is not None)


def _continues_a_choice(among: list[Phrase], phrase: Phrase) -> bool:
    """One thing is no choice, so "the cheaper of the first and the third" goes on. "Of A and B, and C" ends at B."""
    last, is_full = among[-1], any(each.joint in ("and", "or") for each in among[:LOOKAHEAD])
    if phrase.having(("SELECT",)):
        is_one_thing = last.having(("SELECT",)) or any(len(each.meaning.frames) == 1 for each in last.having(("NAME",)))
        return bool(is_one_thing) and not is_full
    return not (is_full and phrase.joint == "and" and "comma" in phrase.tokens[0].tags)


def _has_its_own_deed(before: Phrase, phrase: Phrase) -> bool:
    """It has with a count, a change or a second verb, and in "the cap and the goggles, both in pink"."""
    if _has_its_own_verb(before, phrase) or phrase.having(("COUNT", "CHANGE")):
        return phrase.joint != "or"
    return bool(phrase.having(("VALUE",))) and any(map(says_all, phrase.tokens))


def _has_its_own_verb(before: Phrase, phrase: Phrase) -> bool:
    """Whether it asks for an edit, after a phrase that has asked for one."""
    has_a_verb = phrase.having(_EDITING) or (phrase.having(("requests",)) and phrase.having(("off",)))
    return bool(has_a_verb and before.having(_EDITING | {"COUNT", "CHANGE", "off"}))


def _is_listed(occasion: Occasion, before: Phrase, phrase: Phrase, following: list[Phrase]) -> bool:
    """An "and" lists things, and so does a comma between two of a kind. In a question, so do "or" and any two names."""
    shared = _kinds_in(occasion, before) & _kinds_in(occasion, phrase)
    if occasion.action == "populate":
        if phrase.joint == "or" or "NAME" in shared:
            return True
    elif _ends_in_a_remark(before) or _leads_up_to(before, phrase):
        return False
    if phrase.joint != ",":
        is_refused_too = phrase.joint == "or" and occasion.action == "remove" and before.having(("refusals",))
        return phrase.joint in ("and", "correction") or bool(is_refused_too)
    return bool(shared & {"NAME", "SELECT", "THING", "RANGE"}) or any(each.joint == "and" for each in following)


def _kinds_in(occasion: Occasion, phrase: Phrase) -> set[str]:
    """A name is one, whether we or the NLU found it."""
    return tags_of(phrase.tokens) | ({"NAME"} if _has_a_thing_as_a_value(occasion, phrase) else set())


def _leads_up_to(before: Phrase, phrase: Phrase) -> bool:
    """In "my friend bought the Tilda, I want the Vera", only the second phrase asks for anything."""
    asks_alone = phrase.having(_ASKING) and not before.having(_ASKING | {"COUNT"}) and not phrase.having(("also",))
    return phrase.joint == "," and bool(asks_alone and before.having(("verb",)))


def _ends_in_a_remark(phrase: Phrase) -> bool:
    """ "Alder is nice" asks for nothing, so it does not start a list."""
    trailing = takewhile(lambda token: token.tags.isdisjoint(_STATED), phrase.tokens[::-1])
    return bool(phrase.having(PICKING) and tags_of(trailing) & {"questions", "verb", "common"})
