"""Cutting messages and slot values into tokens that can be compared: "$2.5k" and 2500.0 both give "2500"."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

from frames.toolkit import built_in, show, words_of

_READ_CHARACTERS = 1000
_TOKEN = re.compile(r"(\d{1,12}(?:,\d{3}){0,4}(?:\.\d{1,6})?)(k\b)?|[^\W\d_]+|[?$€£.,!]", re.IGNORECASE)


class Token(NamedTuple):
    text: str
    """Without case and accents. A number is in digits."""
    amount: float | None
    shape: str
    """What a number has in common with others of its size, or a word's text."""
    typed: str


def tokens(text: str) -> tuple[Token, ...]:
    return _tokens(text[:_READ_CHARACTERS])


def tokens_of_value(slot: str, value: Any) -> tuple[Token, ...]:
    """For a flag that is set, such as `wifi: true`, people say the slot's name."""
    if value is None or value is False:
        return ()
    return _of_value(slot if value is True else show(value)[:_READ_CHARACTERS])


@lru_cache(maxsize=8192)
def _of_value(text: str) -> tuple[Token, ...]:
    return tuple(token for token in _tokens(text) if token.text[0].isalnum())


@lru_cache(maxsize=8192)
def _tokens(text: str) -> tuple[Token, ...]:
    return tuple(_token(match[0], match[1], match[2]) for match in _TOKEN.finditer(text))


@lru_cache(maxsize=8192)
def _token(typed: str, digits: str | None, thousands: str | None) -> Token:
    word = "".join(words_of(typed)) or typed
    amount = float(digits.replace(",", "")) * (1000 if thousands else 1) if digits else _number_words().get(word)
    if amount is None:
        return Token(word, None, word, typed)
    size = "0" * len(str(int(amount))) + ("" if amount.is_integer() else ".0")
    return Token(show(amount), amount, size if digits or amount > 1 else word, typed)


@cache
def _number_words() -> dict[str, float]:
    return {words[0]: float(amount) for amount, words in enumerate(built_in("en")["numbers"], 1)}
