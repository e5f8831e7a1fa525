"""Finding slot values in a message: a linear model gives each token its chance of belonging to each slot."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from attrs import frozen

from frames import Turn

from .table import Table, softmax
from .tokens import Token, tokens, tokens_of_value

NO_SLOT = ""
_EDGE = Token("|", None, "|", "|")
_LIKELY, _NEGLIGIBLE = 0.45, 0.05


class Tagged(NamedTuple):
    token: Token
    chances: Mapping[str, float]
    """By slot."""

    @property
    def slot(self) -> str:
        """The likeliest slot, if the token is likely to be part of a value at all."""
        return max(self.chances, key=self.chances.__getitem__) if sum(self.chances.values()) > _LIKELY else NO_SLOT


@frozen
class Lexicon:
    plain: frozenset[str]
    """Common words that were hardly ever part of a value. Skipping them saves most of the work."""
    known: Mapping[str, str]
    """Words of the bot's values, such as "goa", each with its usual slot."""

    def cues(self, said: Sequence[Token], before: Turn | None) -> Iterator[tuple[int, list[str]]]:
        """What the tagger sees of each token that may be part of a value, with the token's place."""
        entities = before.entities if before else ()
        asked = [entity.entity for entity in entities if entity.value is None]
        echoed = slots_by_token((entity.entity, entity.value) for entity in entities)
        padded = (_EDGE, _EDGE, *said, _EDGE, _EDGE)
        shapes = [f"<{self.known[token.text]}>" if token.text in self.known else token.shape for token in padded]
        for at, token in enumerate(said):
            if token.text in self.plain:
                continue
            far_left, left, shape, right, far_right = shapes[at : at + 5]
            it = "<word>" if token.amount is None else "<number>"
            cues = ["", f"is {token.text}", f"shape {shape}", *(f"asked {slot}: {shape}" for slot in asked)]
            cues += [f"{left} {it}", f"{it} {right}", f"{left} {it} {right}", f"{far_left} {left} {it}"]
            cues += [f"{far_left} _ {it}", f"{it} _ {far_right}"]
            cues += [f"{near} before {it}" for near in shapes[max(at - 4, 0) : at + 2]]
            if token.amount is not None:
                cues += [f"{near} after {it}" for near in shapes[at + 3 : at + 7]]
            if at and token.typed.istitle():
                cues.append("capital")
            if token.text in echoed:
                cues.append(f"echoes {echoed[token.text]}")
            yield at, list(dict.fromkeys(cues))


@frozen
class Tagger:
    lexicon: Lexicon
    slots: Sequence[str]
    """The table's columns. One is `NO_SLOT`."""
    weights: Table

    def tag(self, text: str, before: Turn | None) -> list[Tagged]:
        """`before` is the turn that the text replies to."""
        tagged = [Tagged(token, {}) for token in tokens(text)]
        for at, cues in self.lexicon.cues(tokens(text), before):
            chances = zip(self.slots, softmax(self.weights.total(cues)).tolist())
            tagged[at] = Tagged(tagged[at].token, {s: p for s, p in chances if s != NO_SLOT and p > _NEGLIGIBLE})
        return tagged

    def to_data(self) -> dict[str, Any]:
        words = {"plain": sorted(self.lexicon.plain), "known": self.lexicon.known}
        return {**words, "slots": self.slots, "weights": self.weights.to_data()}

    @staticmethod
    def from_data(data: Any) -> Tagger:
        slots = list(map(str, data["slots"])) or [NO_SLOT]
        lexicon = Lexicon(frozenset(data["plain"]), dict(data["known"]))
        return Tagger(lexicon, slots, Table.from_data(data["weights"], len(slots)))


def values_in(tagged: Iterable[Tagged]) -> list[tuple[str, list[Token]]]:
    """Each run of tokens that gives a slot a value, with that slot."""
    runs = groupby(tagged, key=lambda each: each.slot)
    return [(slot, [each.token for each in run]) for slot, run in runs if slot != NO_SLOT]


def slots_by_token(values: Iterable[tuple[str, Any]]) -> dict[str, str]:
    return {token.text: slot for slot, value in values for token in tokens_of_value(slot, value)}
