"""Finding a swap: "swap the Tilda for the Vera" names a line that goes and an offer that comes."""

from __future__ import annotations

from itertools import pairwise

from attrs import evolve

from .occasion import Occasion
from .parts import until
from .tokens import NAMING, PICKING, SEEKING, Token, tags_of


def swap_in(occasion: Occasion) -> tuple[list[Token], list[Token]] | None:
    """For "swap A for B" and "B instead of A": the tokens of the line that goes, and of the offer that comes."""
    for old, new in (match.captures for match in occasion.sentence.found(occasion.layers.swaps)):
        may_be_it = "NAME" in tags_of(old) and "VALUE" not in tags_of(new)  # "that one instead of the Tilda"
        said = _object(new)
        is_recoloured = {"indefinite", "VALUE"} <= tags_of(said)  # "a green one" is the same thing
        said = [token for token in said if not (is_recoloured and "THING" in token.tags)]
        picks = [token for token in said if _picks_an_offer(occasion, token, may_be_it)]
        if not picks and _is_the_same_thing(occasion, old, new):
            new = new + (picks := [evolve(token) for token in old if "NAME" in token.tags])
        if picks and not (_changes_its_own_line(occasion, old, picks) or _puts_an_option_on(occasion, new)):
            for token in (*old, *new):
                token.sign, token.role = 1, token.role if token.role in SEEKING else NAMING
                if "VALUE" in token.tags and "instead_of" in occasion.sentence.tags and not token.meaning.slot.is_list:
                    token.meaning = token.meaning._replace(negated=False)
            return old, new
    return None


def _is_the_same_thing(occasion: Occasion, old: list[Token], new: list[Token]) -> bool:
    """As in "instead of two small Tildas, one large", where only a count and options are said to come."""
    is_plain = all(token.why for token in new) and {"COUNT", "VALUE"} <= tags_of(new)
    return is_plain and "NAME" in tags_of(old) and "instead_of" in occasion.sentence.tags


def _object(new: list[Token]) -> list[Token]:
    """What comes is named at once. "Change it to two and I need the Vera" and "to two, if that is ok" name nothing."""
    said = until(new, {"separators"})
    return said[:1] if "COUNT" in tags_of(said[:1]) and "common" in tags_of(said[1:2]) else said


def _picks_an_offer(occasion: Occasion, token: Token, may_be_it: bool) -> bool:
    if "VALUE" in token.tags:
        return token.meaning.slot.fixed or occasion.is_a_thing(token)
    if token.tags & {"measures", "SLOT"}:  # "change the Tildas to eight packs"
        return False
    return (
        bool(token.tags & (PICKING | {"RANGE"})) or occasion.is_in_a_frame(token) or (may_be_it and "IT" in token.tags)
    )


def _changes_its_own_line(occasion: Occasion, old: list[Token], picks: list[Token]) -> bool:
    """As "the collar in green instead" and "three collars rather than one" do, where no other thing is said to go."""
    if tags_of(old) & (PICKING | {"IT", "RANGE", "the", "word"}) or not occasion.sentence.tags & {"VALUE", "COUNT"}:
        return False
    lines = {frame.id for frame in occasion.frames if frame.collection}
    return all("THING" in t.tags for t in picks) or any(_may_be_one_of(occasion, t, lines) for t in picks)


def _puts_an_option_on(occasion: Occasion, new: list[Token]) -> bool:
    """ "Honey on the waffle instead of the syrup" brings no waffle."""
    options = (value for value, link in pairwise(until(new, PICKING)) if "VALUE" in value.tags and "links" in link.tags)
    return any(occasion.is_option(value.meaning.slot.name) for value in options)


def _may_be_one_of(occasion: Occasion, token: Token, ids: set[int]) -> bool:
    meant = token.meaning.frames if "NAME" in token.tags else occasion.index.weights(occasion.words.stem(token.word))
    return not ids.isdisjoint(meant)
