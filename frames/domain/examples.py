"""An intent's example sentences, with "_" in the place of whatever names a thing.

They tell the reader which words are only a way to ask, such as "book a table". A name left in them would pass for one.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from ..model import limits
from ..model.errors import InputError, suggest
from ..model.message import Message
from ..model.settings import FrameIntent
from .fields import Fields
from .training_data import TrainingData, parse_example

_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"  # Thai, Lao, Japanese and Chinese have no spaces between words
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W{_UNSPACED}]+")


def parse_examples(
    fields: Fields, section: Mapping[str, Any], intents: Mapping[str, FrameIntent], data: TrainingData
) -> dict[str, tuple[str, ...]]:
    """For each intent with frame settings: its examples in the `frames` section, and then in the NLU `data`."""
    examples = [*_written(fields, section, intents), *data.examples]
    annotated = (example.text[each.start : each.end] for example in examples for each in example.entities)
    listed = (value for values in data.lookups.values() for value in values)
    names = _Names([*annotated, *listed, *data.synonyms, *map(str, data.synonyms.values())])
    found: dict[str, dict[str, None]] = {}
    for example in examples:
        if example.intent in intents and intents[str(example.intent)].can_contain_frame_ref:
            found.setdefault(str(example.intent), {})[names.hidden_in(_without_entities(example))] = None
    return {intent: _fitted(texts, limits.EXAMPLE_CHARACTERS // len(found)) for intent, texts in found.items()}


def _written(fields: Fields, section: Mapping[str, Any], intents: Collection[str]) -> list[Message]:
    given = fields.mapping(section, "examples", "'examples'")
    examples = []
    for intent, sentences in given.items():
        if str(intent) not in intents:
            problem = f"'examples' names '{intent}', which is no intent."
            fields.mistake(given, intent, f"{problem} {suggest(intent, intents)}")
        is_block = isinstance(sentences, str)  # as in Rasa's NLU files
        lines = sentences.splitlines() if is_block else fields.phrases(given, intent, "'examples'")
        try:
            examples += [parse_example(line.strip().removeprefix("- "), str(intent)) for line in lines if line.strip()]
        except InputError as error:
            fields.mistake(given, intent, str(error))
    return examples


def _without_entities(example: Message) -> str:
    text = example.text
    for start, end in sorted({(each.start, each.end) for each in example.entities}, reverse=True):
        text = f"{text[:start]}_{text[end:]}"
    return " ".join(text.lower().split())


class _Names:
    """Finds names word by word, since a lookup table may hold too many for one regular expression."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = {tuple(_WORD.findall(name.lower())) for name in set(names)}
        self._sizes = sorted({len(name) for name in self._names if name}, reverse=True)

    def hidden_in(self, text: str) -> str:
        places = list(_WORD.finditer(text))
        words = tuple(place[0] for place in places)
        result, copied = "", 0
        for at, place in enumerate(places):
            name = next((words[at : at + n] for n in self._sizes if words[at : at + n] in self._names), ())
            if name and place.start() >= copied:
                result, copied = f"{result}{text[copied : place.start()]}_", places[at + len(name) - 1].end()
        return result + text[copied:]


def _fitted(texts: Collection[str], room: int) -> tuple[str, ...]:
    """The texts that fit in `room` characters. Those that bring a new word have the first claim."""
    seen: set[str] = set()
    telling = []
    for text in texts:
        if not seen.issuperset(words := _WORD.findall(text)):
            telling.append(text)
            seen.update(words)
    kept = set()
    for text in dict.fromkeys([*telling, *texts]):
        if len(text) <= room:
            kept.add(text)
            room -= len(text)
    return tuple(text for text in texts if text in kept)
