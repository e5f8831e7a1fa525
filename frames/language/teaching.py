"""What a bot's NLU examples teach the reader: ways to ask, and no names of products."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby

from .tokens import VERBS, Token, tags_of
from .words import Words


def taught_by(words: Words, examples: Iterable[str]) -> frozenset[str]:
    """The stems of the examples' words, but for those that may be the name of a product."""
    return frozenset(words.stem(token.word) for example in examples for token in _ways_to_ask(words.tokens(example)))


def _ways_to_ask(tokens: list[Token]) -> Iterable[Token]:
    """Unlisted words are judged in runs. Beside an entity, written "_", they name no product: "the _ jacket"."""
    runs = [list(run) for _, run in groupby(tokens, key=lambda token: "word" in token.tags or token.word == "_")]
    for before, run, after in zip([[], *runs], runs, [*runs[1:], []]):
        has_entity = any(token.word == "_" for token in run)
        neighbours = tags_of(before[-1:]), tags_of(after[:1])
        yield from (t for t in run if "word" in t.tags and (has_entity or not _may_be_a_product(t, *neighbours)))


def _may_be_a_product(token: Token, before: set[str], after: set[str]) -> bool:
    """ "Remove the dell" and "dumbo is good" may hold one. "Book a table" does not."""
    if not before:
        return bool(after & {"questions", "common"}) and "verb" not in token.tags
    if before & {"indefinite", "number"}:
        return "strange" in token.tags
    return bool(before & {*VERBS, "the", "separators", "demonstratives"})
