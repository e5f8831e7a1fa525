"""Words for what the user means. They are plain on purpose: the simulation tests tracking, and not the NLU."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ...language.words import words_in
from ...model.message import Entity, Message
from ...model.settings import Settings
from ...model.values import show

_SENTENCES = {
    "state": ("I'd like {}", "I'm looking for {}", "{} please"),
    "refine": ("also {}", "make it {}", "with {} please"),
    "explore": ("what about {}", "how about {} instead", "let's try {}"),
    "add": ("I'll have {}", "add {}", "also {} please"),
    "correct": ("no, I meant {}", "sorry, make that {}"),
    "switch": ("let's go with {}", "show me {}", "I'll take {}"),
    "populate": ("tell me about {}", "what do you know about {}"),
    "compare": ("compare {}", "what is the difference between {}"),
    "remove": ("cancel {}", "drop {}", "I don't want {}"),
    "copy": ("repeat {}", "one more like {}"),
    "update": ("change {}",),
    "again": ("another one please", "the same again"),
    "chat": ("hello", "thanks", "I see"),
}
_PREPOSITIONS = ("from", "to")

_POINTING: tuple[str, ...] = (
    "ordinals",
    "last",
    "middle",
    "other",
    "others",
    "all",
    "back",
    "everything",
    "least",
    "most",
    "not",
)
_POINTING += ("collection", "something_else")


class Pointing(NamedTuple):
    """A pointer in words that the bot's lists hold, and in words that they don't."""

    text: str
    paraphrase: str = ""


Part = str | Entity | Pointing


class Sentence(NamedTuple):
    intent: str | None
    parts: tuple[Part, ...]

    def message(self) -> Message:
        texts = [p if isinstance(p, str) else p.text if isinstance(p, Pointing) else show(p.value) for p in self.parts]
        return Message(self.intent, [part for part in self.parts if isinstance(part, Entity)], "".join(texts))


class Wording:
    """For a bot with the word lists of another language, only its own words and the values are used."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._lists = settings.words.lists
        self._english = self.ordinal_word(1) == "first"

    def sentence(self, act: str, core: Sequence[Part]) -> list[tuple[Part, ...]]:
        """The ways to wrap `core`. One in which the bot would find a pointer of its own is left out."""
        sentences = [s for s in _SENTENCES.get(act, ()) if (self._english or not core) and self._is_neutral(s)]
        return [(before, *core, after) for before, _, after in (s.partition("{}") for s in sentences or ["{}"])]

    def values(self, values: Mapping[str, Any], entities: Mapping[str, Entity | None]) -> list[Part]:
        """Such as "Goa, 2 adults, from Pune". A value without an entity is the whole text."""
        parts: list[Part] = []
        for slot in sorted(values, key=lambda slot: getattr(entities[slot], "role", None) in _PREPOSITIONS):
            value, entity, name = values[slot], entities[slot], slot.replace("_", " ")
            before = after = ""
            if entity and entity.role in _PREPOSITIONS and self._english:
                before = f"{entity.role} " if parts else f"something {entity.role} "
            elif entity and not isinstance(value, str) and self._is_neutral(name):
                before, after = ("", f" {name}") if name.endswith("s") else (f"{name} ", "")
            parts += [", " * bool(parts), before, entity._replace(value=value) if entity else str(value), after]
        return parts

    def conjunction(self) -> str:
        return f" {self._first(self._lists['separators']) or '&'} "

    def to(self) -> str:
        return " to " if self._english else " "

    def ordinal_word(self, rank: int) -> str:
        rows = self._lists["ordinals"] or ()
        return self._first(rows[rank - 1]) if rank <= len(rows) else ""

    def ordinal(self, rank: int) -> Pointing | None:
        return self._pointing(self.ordinal_word(rank), "the {} one", "the one at the top" * (rank == 1))

    def extreme(self, end: str, slot: str) -> Pointing | None:
        phrases = getattr(self._settings.slots[slot], end)
        paraphrase = f"the one with the {'lowest' if end == 'least' else 'highest'} {slot.replace('_', ' ')}"
        superlatives = [phrase for phrase in phrases if phrase.endswith("est") or phrase.startswith("most ")]
        phrase = next(iter(superlatives or phrases), "")
        return self._pointing(
            phrase, "{}" if phrase.startswith("the ") or " one" in phrase else "the {} one", paraphrase
        )

    def pointer(self, kind: str) -> Pointing | None:
        """`last`, `other`, `back` or `all`."""
        phrase, sentence, paraphrase = {
            "last": ("last", "the {} one", "the one at the bottom"),
            "other": ("the other", "{} one", "the remaining one"),
            "back": ("previous", "the {} one", "what we had a moment ago"),
            "all": ("all of them", "{}", "the whole lot"),
        }[kind]
        known = self._lists[kind] or ()
        if phrase in known:
            return self._pointing(phrase, sentence, paraphrase)
        return self._pointing(self._first(known), "{}", paraphrase)

    def it(self) -> str:
        return "that one" if self._english and self._is_neutral("that one") else "…"

    def _pointing(self, phrase: str, sentence: str, paraphrase: str) -> Pointing | None:
        if not phrase:
            return None
        return Pointing(sentence.format(phrase), paraphrase) if self._english else Pointing(phrase)

    def _is_neutral(self, text: str) -> bool:
        return all(token.tags.isdisjoint(_POINTING) for token in words_in(self._settings.words).tokens(text))

    @staticmethod
    def _first(phrases: Any) -> str:
        return str(next(iter(phrases), "") if isinstance(phrases, list) else phrases or "")
