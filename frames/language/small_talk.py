"""The clauses that only chat: all but the last of "my knee is playing up, so make it one"."""

from __future__ import annotations

from itertools import chain, dropwhile, pairwise, takewhile

from ..resolve.scene import HARMFUL
from .occasion import Occasion
from .phrases import says_all
from .tokens import ASKED, COPIED, NAMING, PICKING, REASON, Token, tags_of

Clause = tuple[Token, ...]

_LONGEST_THING = 4  # tokens
_STARTING = frozenset(("stop", "persons", "speaker"))
_EDITING = frozenset(("adding", "removing", "swaps"))
_WISHING = frozenset(("requests", "wanting", "reporting", "refusals"))
_ASKING = _EDITING | {"VALUE", "suggestions", "stocking"}
_TELLING = _ASKING | {"rejections"}


def mark_small_talk(occasion: Occasion) -> None:
    """Give the words of small talk the role of a reason, and make plain words of its counts and past orders."""
    sentence = occasion.sentence
    clauses = [] if sentence.tags.isdisjoint(_STARTING) else _clauses(sentence.tokens)
    if len(clauses) - ("breaks" in sentence.tokens[-1].tags) < 2:
        return
    chat, is_picked = _chat_among(occasion, clauses)
    for clause in chat:
        _set_aside(occasion, clause, is_picked)
    idle = {token for token in chain(*chat) if "COUNT" in token.tags}
    idle |= {token for token in chain(*filter(_tells_the_past, chat)) if "VALUE" in token.tags}
    sentence.replace([(at, at + 1, "WORD", None) for at, token in enumerate(sentence.tokens) if token in idle])


def _chat_among(occasion: Occasion, clauses: list[Clause]) -> tuple[list[Clause], bool]:
    """The clauses that only chat beside a request, and whether that request picks a thing itself."""
    reasons = set(_reasons(occasion, clauses))
    requests = set(filter(_asks, clauses)) - reasons
    if not requests:
        return [], False
    is_picked = any(_picks(occasion, token) for token in chain(*requests))
    others = [clause for clause in clauses if clause not in requests]
    return [clause for clause in others if clause in reasons or _only_chats(occasion, clause, is_picked)], is_picked


def _set_aside(occasion: Occasion, clause: Clause, is_picked: bool) -> None:
    """If a request only says "it", small talk may still tell what that is."""
    for at, token in enumerate(clause):
        if not is_picked and _is_a_definite_object(clause, at):
            token.role = NAMING
        elif is_picked or not _may_tell(occasion, token):
            token.role = REASON


def requests_in(tokens: list[Token]) -> list[Clause]:
    return list(filter(_asks, _clauses(tokens)))


def _clauses(tokens: list[Token]) -> list[Clause]:
    starts = [
        at
        for at, token in enumerate(tokens[1:], 1)
        if not token.tags.isdisjoint(_STARTING) and _starts_a_clause(tokens[at - 1], token)
    ]
    return [tuple(tokens[first:stop]) for first, stop in pairwise([0, *starts, len(tokens)])]


def _starts_a_clause(last: Token, token: Token) -> bool:
    """A comma is often left out before "and I", and before "he" or "she", though not in "the one she likes"."""
    if "stop" in token.tags:
        return True
    if "speaker" in token.tags:
        return "separators" in last.tags
    return last.tags.isdisjoint(("stop", "yes_or_no", "relatives", "THING", "things"))


def _reasons(occasion: Occasion, clauses: list[Clause]) -> list[Clause]:
    """What leads up to "so" explains the request, and so does talk of people beside a request with its own verb."""
    last = max((at for at, clause in enumerate(clauses) if "CLAUSE" in clause[0].tags), default=0)
    reasons = list(takewhile(_may_be_a_reason, reversed(clauses[:last])))
    if occasion.sentence.tags & (_EDITING | {"making", "whole_cart"}):
        reasons += [clause for clause in clauses if _is_a_remark(clause) and _may_be_a_reason(clause)]
    if any(tags_of(clause) & (_WISHING | _EDITING) and not _tells_the_past(clause) for clause in clauses):
        reasons += filter(_tells_the_past, clauses)
    return reasons + [clause for clause in clauses if _tells_what_is_owned(clause)]


def _tells_the_past(clause: Clause) -> bool:
    """As "I had a mocha yesterday" does, unlike "the mocha that I had"."""
    return "bygones" in tags_of(clause[:3]) and tags_of(clause).isdisjoint(_EDITING | {"wanting"})


def _tells_what_is_owned(clause: Clause) -> bool:
    """ "We already have a night light" does not ask for one."""
    tags = tags_of(clause)
    return "already" in tags and tags.isdisjoint(_TELLING)


def _is_a_remark(clause: Clause) -> bool:
    tags = tags_of(clause)
    return _is_personal(clause) or ("verb" in tags and tags.isdisjoint(PICKING))


def _may_be_a_reason(clause: Clause) -> bool:
    tags = tags_of(clause)
    is_a_wish = "reporting" not in tags and not tags_of(_wished(clause)).isdisjoint(PICKING | {"COUNT"})
    return tags.isdisjoint(_TELLING) and not is_a_wish


def _wished(clause: Clause) -> list[Token]:
    """What follows a verb such as "need"."""
    return list(dropwhile(lambda token: token.tags.isdisjoint(_WISHING), clause))


def _asks(clause: Clause) -> bool:
    """A clause asks if it has a verb of editing, a value, a pick or a bound, or if it counts or wishes for a thing."""
    if any(map(_is_part_of_a_request, clause)):
        return True
    is_a_wish = any(token.tags & {"IT", "COUNT"} or token.role == NAMING for token in _wished(clause))
    return is_a_wish or ("COUNT" in tags_of(clause) and not _is_personal(clause))


def _is_part_of_a_request(token: Token) -> bool:
    is_a_bound = "RANGE" in token.tags and token.meaning.is_firm
    return is_a_bound or token.role in (ASKED, COPIED) or not token.tags.isdisjoint(_ASKING | PICKING)


def _only_chats(occasion: Occasion, clause: Clause, is_picked: bool) -> bool:
    """People who are still choosing describe an offer in several clauses, and the "he" of one may be its hero."""
    if tags_of(clause[1:2]) & {"not", "without"} and any(map(occasion.is_in_a_frame, clause)):
        return False  # "the dearest, not washable"
    if occasion.action in HARMFUL:
        return _is_personal(clause) or (is_picked and _is_a_statement(clause))
    is_before_a_question = occasion.action == "populate" and _is_a_statement(clause) and not _is_a_question(clause)
    is_chat = is_before_a_question or _is_personal(clause)
    return is_chat and not any(occasion.is_in_a_frame(token) for token in clause)


def _is_a_question(clause: Clause) -> bool:
    opening = takewhile(lambda token: "content" not in token.tags, clause[:3])
    return not tags_of(opening).isdisjoint(("questions", "yes_or_no", "which"))


def _is_personal(clause: Clause) -> bool:
    """As "my knee is playing up" is. "I hear Juno is good" goes on to speak of a thing."""
    subject = takewhile(lambda token: token.tags.isdisjoint(("word", "questions")), clause)
    verbs = [token for token in clause if token.tags & {"questions", "being"}]
    is_about_a_thing = bool(verbs) and any("verb" in token.tags for token in clause[: clause.index(verbs[0])])
    return not tags_of(subject).isdisjoint(("speaker", "persons", "possessives")) and not is_about_a_thing


def _is_a_statement(clause: Clause) -> bool:
    """As "a scarf" is not, in "a scarf, and the Tilda"."""
    tags = tags_of(clause)
    is_long = len(clause) > _LONGEST_THING and tags_of(clause[:2]).isdisjoint(("indefinite", "separators"))
    has_a_verb = not tags.isdisjoint(("verb", "questions", "being", "reporting"))
    return tags.isdisjoint(("noun", "strange")) or has_a_verb or is_long


def _picks(occasion: Occasion, token: Token) -> bool:
    if "VALUE" in token.tags:
        may_be_new = occasion.action == "update" and occasion.is_option(token.meaning.slot.name)
        is_a_change = may_be_new and "THING" in occasion.sentence.tags
        return occasion.action != "copy" and token.role == NAMING and not is_a_change
    is_a_name = occasion.is_in_a_frame(token) or occasion.sentence.has_capital(token)
    return bool(token.tags & PICKING) or (token.role == NAMING and is_a_name)


def _is_a_definite_object(clause: Clause, at: int) -> bool:
    """As in "she will steal the rabbit, so make it two"."""
    follows_a_verb = at > 1 and "word" in clause[at - 2].tags
    return follows_a_verb and "the" in clause[at - 1].tags and "possessives" not in clause[at - 1].tags


def _may_tell(occasion: Occasion, token: Token) -> bool:
    """As "orchids" does in "she adores orchids, so one of those", and "Juno" in "we saw Juno, so add it"."""
    is_unusual = "strange" in token.tags or occasion.sentence.has_capital(token)
    picks_one = bool(token.tags & PICKING) and not says_all(token)
    return picks_one or occasion.is_in_a_frame(token) or is_unusual
