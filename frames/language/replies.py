"""What kind of reply to a question a message is, apart from the frames that it picks."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto

from ..model.message import Message
from .item import Item
from .tokens import Token, tags_of

_HESITATING = frozenset(("none", "not", "refusals", "keep", "corrections", "question_mark", "questions"))
_HESITATING |= {"browsing", "hedges", "lists", "next", "undo", "whole_cart"}
_PART_OF_A_YES = frozenset(("yes", "fillers", "breaks", "doing", "IT"))


class Reply(Enum):
    YES = auto()
    NO = auto()
    ELSE = auto()
    """ "Something else"."""
    BARE = auto()
    """It only names or describes: "the small one"."""
    QUESTION = auto()
    ADD = auto()
    REMOVE = auto()
    OTHER = auto()


def reply_in(items: Sequence[Item], message: Message) -> Reply:
    tokens = _tokens(items)
    says_more = any(item or item.excluded or item._said.picks or item._said.ranges for item in items)
    return (None if says_more else _yes_or_no(tokens, message.intent)) or _by_its_verbs(tokens)


def _yes_or_no(tokens: list[Token], intent: str | None) -> Reply | None:
    """Rasa's usual intents serve a language whose words for yes and no we lack."""
    tags, reasons = tags_of(tokens), {token.why for token in tokens}
    if intent == "deny" or ("none" in tags and "description" not in reasons):  # "no, the woollen one" picks
        return Reply.NO
    if "something_else" in tags:
        return Reply.ELSE
    says_yes = intent == "affirm" or ("yes" in tags and reasons.isdisjoint(("", "description")))
    return Reply.YES if says_yes and tags.isdisjoint(_HESITATING) and not _asks_for_more(tokens, intent) else None


def _asks_for_more(tokens: list[Token], intent: str | None) -> bool:
    """ "My basket, please" and "ok, bye" are no yes, though each has a word for it. "Ok, add it" is one."""
    if intent == "affirm" or tags_of(tokens) & {"adding", "removing"}:
        return False
    is_only_polite = all("fillers" in token.tags for token in tokens if "yes" in token.tags)
    says_more = any(token.tags.isdisjoint(_PART_OF_A_YES) for token in tokens)
    return (is_only_polite and says_more) or bool(tags_of(tokens) & {"collection", "generic", "farewells"})


def _by_its_verbs(tokens: list[Token]) -> Reply:
    tags = tags_of(tokens)
    opening = [token for token in tokens if token.tags.isdisjoint(("separators", "stop", "corrections", "strange"))][:1]
    if tags_of(opening) & {"questions", "suggestions"} and "proposals" not in tags_of(opening):  # "how about" picks
        return Reply.QUESTION
    if tags & {"adding", "removing"}:
        return Reply.REMOVE if "removing" in tags else Reply.ADD
    return Reply.OTHER if tags & {"requests", "swaps", "verb", "indefinite", "clauses", "COUNT"} else Reply.BARE


def bare_text(items: Sequence[Item]) -> str:
    """The reply without "the", "please" and its marks."""
    wording = items[0].wording
    return " ".join(wording.written(t) for t in _tokens(items) if t.tags.isdisjoint(("fillers", "stop", "THING")))


def _tokens(items: Sequence[Item]) -> list[Token]:
    return [token for item in items for token in item.wording.terms]
