"""What kind of reply to a question a message is, apart from the frames that it picks."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto

from ..model.message import Message
from .item import Item
from .tokens import Token, tags_of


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
    tags = tags_of(tokens)
    says_more = any(item or item.excluded or item._said.picks or item._said.ranges for item in items)
    if not says_more and (short := _short_reply(tokens, tags, message.intent)):
        return short
    first = next((token for token in tokens if token.tags.isdisjoint(("separators", "stop", "corrections"))), None)
    is_suggestion = first is not None and "suggestions" in first.tags and first.word.count(" ") == 1  # "how about"
    if first and first.tags & {"questions", "suggestions"} and not is_suggestion:
        return Reply.QUESTION
    if tags & {"adding", "removing"}:
        return Reply.REMOVE if "removing" in tags else Reply.ADD
    return Reply.OTHER if tags & {"requests", "swaps", "verb", "indefinite", "clauses", "COUNT"} else Reply.BARE


def _short_reply(tokens: list[Token], tags: set[str], intent: str | None) -> Reply | None:
    """Rasa's usual intents serve a language whose words for yes and no we lack."""
    if "none" in tags or intent == "deny":
        return (
            Reply.NO
            if "word" not in tags or intent == "deny" or not any(t.why == "description" for t in tokens)
            else None
        )
    if "something_else" in tags:
        return Reply.ELSE
    is_plain = tags.isdisjoint(("not", "refusals", "keep", "corrections", "question_mark", "questions"))
    is_understood = all(token.why and token.why != "description" for token in tokens)
    return Reply.YES if is_plain and (intent == "affirm" or ("yes" in tags and is_understood)) else None


def bare_text(items: Sequence[Item]) -> str:
    """The reply without "the", "please" and its marks."""
    wording = items[0].wording
    return " ".join(wording.written(t) for t in _tokens(items) if t.tags.isdisjoint(("fillers", "stop", "THING")))


def _tokens(items: Sequence[Item]) -> list[Token]:
    return [token for item in items for token in item.wording.terms]
