"""The order in which a model's reply names the items."""

from __future__ import annotations

import re
from itertools import pairwise

from ..language.reading import Reading
from ..model.message import Word
from ..model.values import show, words_of
from .fields import flat
from .memory import MOST_ITEMS, Numbered
from .view import MENTIONING, View

_NUMBERED = re.compile(r"^(?P<indent>[ \t]{0,8})[#*_| ]{0,8}(?P<number>\d{1,3})(?:[.)]\**\s| ?\|)", re.MULTILINE)
_BULLETED = re.compile(r"^(?P<indent>[ \t]{0,8})[-*•+](?P<number>) ", re.MULTILINE)
_MARKUP = re.compile(r"[*`]|(?<!\w)_|_(?!\w)|\]\([^()\s]*\)")


def order_in(view: View, reply: str) -> tuple[Numbered, bool]:
    """The items, and whether the reply sets them out as a list. There, an entry that names none keeps its number."""
    for marker in (_NUMBERED, _BULLETED):
        entries = _entries(marker, reply)
        named = {number: _subject(view, text) for number, text in entries.items()}
        if len(named) > 1 and _lists_items(view, list(named.values()), marker is _NUMBERED):
            return [named.get(number) for number in range(1, max(named) + 1)], True
    mentioned = [key for line in reply.splitlines() for key in _named(view, line)]
    if None in mentioned:  # a name that several bear may stand for them all, so no later place is known
        mentioned = mentioned[: mentioned.index(None) + 1]
    return list(dict.fromkeys(mentioned)), False


def _lists_items(view: View, named: Numbered, has_numbers: bool) -> bool:
    """Bullets may be one item's details. Numbers that match a new list in length may be its items in other words."""
    known = len({*named} - {None})
    may_be_reworded = not view.memory.is_followed and len(named) == len(view.memory.listed)
    return known > 1 or (has_numbers and (known == 1 or may_be_reworded))


def _entries(marker: re.Pattern[str], reply: str) -> dict[int, str]:
    """The text of each outermost entry, by its number. Numbers that do not rise are counted anew."""
    marks = list(marker.finditer(reply))
    indent = min((len(mark["indent"]) for mark in marks), default=0)
    marks = [mark for mark in marks if len(mark["indent"]) == indent][:MOST_ITEMS]
    numbers = [int(mark["number"] or 0) for mark in marks]
    if not all(a < b <= MOST_ITEMS for a, b in pairwise([0, *numbers])):
        numbers = list(range(1, len(marks) + 1))
    ends = [*(mark.start() for mark in marks[1:]), len(reply)]
    return {number: reply[mark.end() : end].split("\n\n")[0] for number, mark, end in zip(numbers, marks, ends)}


def _subject(view: View, entry: str) -> str | None:
    """An entry is about the first item that it names. All its words may tell that one from its namesakes."""
    text = _MARKUP.sub(" ", entry)
    bearers = next((found for word in view.read(text, MENTIONING).words if (found := _bearers(view, word))), [])
    return _one_of(view, bearers, text)


def _named(view: View, line: str) -> Numbered:
    text = _MARKUP.sub(" ", line)
    reading = view.read(text, MENTIONING)
    return [
        _one_of(view, bearers, _phrase(reading, word, text))
        for word in reading.words
        if (bearers := _bearers(view, word))
    ]


def _bearers(view: View, word: Word) -> list[int]:
    """The items whose name or key a word is. A colour names none, nor does "dress" where there are several."""
    if word.why != "name":
        return []
    for name in view.read(word.text, MENTIONING).items[0]._reference.names:
        is_key = any(view.keys[idx].casefold() == name.text.casefold() for idx in name.frames)
        if is_key or (name.is_own and (name.is_whole or len(name.frames) == 1)):
            listed = [idx for idx in sorted(name.frames) if view.keys[idx] in view.memory.listed]
            return listed or sorted(name.frames)
    return []


def _phrase(reading: Reading, word: Word, text: str) -> str:
    """The part of a line that the reader found to be about the same thing as this word."""
    for item in reading.items:
        if any(token.start == word.start for token in item.wording.terms):
            return " ".join(text[token.start : token.end] for token in item.wording.terms)
    return word.text


def _one_of(view: View, bearers: list[int], text: str) -> str | None:
    """Of namesakes, the one whose own values the text states most."""
    if len(bearers) > 1:
        said = f" {' '.join(words_of(text))} "
        counts = [sum(f" {' '.join(words_of(value))} " in said for value in _written(view, idx)) for idx in bearers]
        bearers = [idx for idx, count in zip(bearers, counts) if count == max(counts)]
    return view.keys[bearers[0]] if len(bearers) == 1 else None


def _written(view: View, idx: int) -> list[str]:
    return [show(value) for value in flat(view.memory.records[view.keys[idx]]).values()]
