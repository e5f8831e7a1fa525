"""Finding a swap: "swap the Tilda for the Vera" names a line that goes and an offer that comes."""

from __future__ import annotations

from .occasion import Occasion
from .tokens import NAMING, PICKING, SEEKING, Token, tags_of


def swap_in(occasion: Occasion) -> tuple[list[Token], list[Token]] | None:
    """For "swap A for B" and "B instead of A": the tokens of the line that goes, and of the offer that comes."""
    for old, new in (match.captures for match in occasion.sentence.found(occasion.layers.swaps)):
        may_be_it = "NAME" in tags_of(old) and "VALUE" not in tags_of(new)  # "that one instead of the Tilda"
        picks = [token for token in new if _picks_an_offer(occasion, token) or (may_be_it and "IT" in token.tags)]
        if _are_two_things(occasion, old, picks):
            for token in (*old, *new):
                token.sign, token.role = 1, token.role if token.role in SEEKING else NAMING
            return old, new
    return None


def _are_two_things(occasion: Occasion, old: list[Token], picks: list[Token]) -> bool:
    """ "The collar in green instead" and "three collars rather than one" change the collar's own line."""
    if not tags_of(old).isdisjoint(PICKING | {"IT", "RANGE", "the", "word"}):
        return bool(picks)
    lines = {frame.id for frame in occasion.frames if frame.collection}
    has_a_change = "VALUE" in occasion.sentence.tags or "COUNT" in occasion.sentence.tags
    is_a_line = all("THING" in t.tags for t in picks) or any(_may_be_one_of(occasion, t, lines) for t in picks)
    return bool(picks) and not (has_a_change and is_a_line)


def _may_be_one_of(occasion: Occasion, token: Token, ids: set[int]) -> bool:
    if "NAME" in token.tags:
        return not ids.isdisjoint(token.meaning.frames)
    return not ids.isdisjoint(occasion.index.weights(occasion.words.stem(token.word)))


def _picks_an_offer(occasion: Occasion, token: Token) -> bool:
    if "VALUE" not in token.tags:
        return ("word" in token.tags and occasion.is_in_a_frame(token)) or bool(token.tags & (PICKING | {"RANGE"}))
    slot = token.meaning.slot
    return slot.fixed or occasion.index.name_slots[:1] == [slot.name]
