"""The ways in which an NLU, or a person's typing, garbles a message."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ...model.message import Entity
from ...model.values import key, show
from .dice import Dice
from .vocabulary import Vocabulary
from .wording import Part, Pointing, Sentence


class Noise:
    """Garbles a share of the messages, each in one way. `applied` holds the names of the ways used."""

    def __init__(self, share: float, vocabulary: Vocabulary, dice: Dice) -> None:
        self._share, self._settings, self._dice = share, vocabulary.settings, dice
        self.applied: set[str] = set()

    def heard(self, said: Sentence) -> Sentence:
        if not self._dice.chance(self._share):
            return said
        ways: dict[str, tuple[int, Callable[[Part], Part | None]]] = {
            "respelt": (3, self._respelt),
            "typo": (2, self._typo),
            "inexact": (2, self._inexact),
            "paraphrase": (3, self._paraphrase),
            "missed-entity": (1, lambda part: show(part.value) if isinstance(part, Entity) else None),
        }
        for name in self._dice.by_weight({**{name: weight for name, (weight, _) in ways.items()}, "wrong-intent": 1}):
            if heard := self._one_part(said, ways[name][1]) if name in ways else self._wrong_intent(said):
                self.applied.add(name)
                return heard
        return said

    def _one_part(self, said: Sentence, garble: Callable[[Part], Part | None]) -> Sentence | None:
        for at in self._dice.shuffled(range(len(said.parts))):
            if (part := garble(said.parts[at])) not in (None, said.parts[at]) and part is not None:
                return said._replace(parts=(*said.parts[:at], part, *said.parts[at + 1 :]))
        return None

    def _wrong_intent(self, said: Sentence) -> Sentence | None:
        others = [name for name in self._settings.intents if name != said.intent]
        return said._replace(intent=self._dice.pick(others)) if others else None

    def _respelt(self, part: Part) -> Part | None:
        """The same value: by an alias, in another case, or a number as text."""
        if not isinstance(part, Entity) or isinstance(part.value, bool):
            return None
        slots = [s for s in self._settings.slots.values() if any(m.entity == part.entity for m in s.mappings)]
        spellings: list[Any] = [alias for slot in slots for alias in slot.aliases.get(part.value, ())]
        text = show(part.value) if isinstance(part.value, int | float) else part.value
        spellings += [text.lower() if text.lower() != part.value else text.title()]
        return part._replace(value=self._dice.pick(spellings))

    def _typo(self, part: Part) -> Part | None:
        if not isinstance(part, Entity) or not isinstance(key(part.value), str) or len(show(part.value)) < 4:
            return None
        text = part.value
        at = self._dice.between(1, len(text) - 2)
        slip = self._dice.pick([text[at + 1], text[at] * 2 + text[at + 1], text[at + 1] + text[at]])
        return part._replace(value=text[:at] + slip + text[at + 2 :])

    def _inexact(self, part: Part) -> Part | None:
        """The first word of a name, or a number that is a little off."""
        if not isinstance(part, Entity):
            return None
        if isinstance(part.value, str):
            return part._replace(value=part.value.split()[0])
        if abs(part.value) >= 100:
            return part._replace(value=int(part.value) + int(part.value) * self._dice.pick([-3, -2, 2, 3]) // 100)
        return None

    def _paraphrase(self, part: Part) -> Part | None:
        return part.paraphrase or None if isinstance(part, Pointing) else None
