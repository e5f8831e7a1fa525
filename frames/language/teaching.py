"""What a bot's NLU examples teach the reader: ways to ask, and no names of products."""

from __future__ import annotations

from collections.abc import Iterable

from .tokens import Token
from .words import Words


def taught_by(words: Words, examples: Iterable[str]) -> frozenset[str]:
    """The stems of the examples' words, but for those that may be the name of a product."""
    return frozenset(
        words.stem(token.word)
        for example in examples
        for run, before, after in _runs(words.tokens(example))
        for token in run
        if token.word != "_" and not _may_be_a_product(run, token, before, after)
    )


def _runs(tokens: list[Token]) -> Iterable[tuple[list[Token], Token | None, Token | None]]:
    """Each run of unlisted words and entities, with the tokens before and after it."""
    first = 0
    for at, token in enumerate([*tokens, None]):
        if token is None or not ("word" in token.tags or token.word == "_"):
            if first < at:
                yield tokens[first:at], tokens[first - 1] if first else None, token
            first = at + 1


def _may_be_a_product(run: list[Token], token: Token, before: Token | None, after: Token | None) -> bool:
    """ "Remove the dell" and "dumbo sounds good" may hold one. "Book a table" and "the _ jacket" do not."""
    if any(each.word == "_" for each in run):
        return False
    if before is None:
        return after is not None and bool(after.tags & {"questions", "common"}) and "verb" not in token.tags
    if before.tags & {"indefinite", "number"}:
        return "strange" in token.tags
    return bool(before.tags & {"the", "adding", "removing", "requests", "swaps", "separators", "demonstratives"})
