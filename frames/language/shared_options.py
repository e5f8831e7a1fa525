"""Options that are said once for several kinds of one offer: "four small and six large, in black" are all black."""

from __future__ import annotations

from attrs import evolve

from .occasion import Occasion
from .parts import Part, until
from .phrases import says_all
from .pieces import Piece, is_only_options
from .tokens import tags_of


def shared_options_apart(occasion: Occasion, parts: list[Part]) -> tuple[list[Part], Part]:
    """The parts without the options that stand apart before or after them all, and those options."""
    for aside in (_opening(parts[0]), _ending(parts[-1])) if occasion.refers and len(parts) > 1 else ():
        taken = [token for token in aside if "VALUE" in token.tags or says_all(token)]
        options, rest = Piece(taken).values, [[token for token in part if token not in taken] for part in parts]
        is_plain = "COUNT" not in tags_of(aside) and is_only_options(occasion, Piece(options))
        if options and is_plain and _all_lack(occasion, list(map(Piece, rest)), Piece(options)):
            return rest, [evolve(token, role="") for token in options]
    return parts, []


def _opening(first: Part) -> Part:
    """The first words of "in black, four small"."""
    lead = until(first, {"COUNT"})
    is_apart = "comma" in tags_of(lead[-1:]) or "links" in tags_of(until(lead, {"VALUE"}))
    return lead if lead != first and is_apart and "NAME" not in tags_of(lead) else []


def _ending(last: Part) -> Part:
    """The last words of "six large, in black". What follows "with" belongs to the last alone."""
    tail = last[len(until(last, {"VALUE"})) + 1 :]
    lead = tags_of(until(tail, {"VALUE"}))
    return tail if lead & {"comma", "links", "SELECT", "all_in_edits"} and "relatives" not in lead else []


def _all_lack(occasion: Occasion, pieces: list[Piece], options: Piece) -> bool:
    """Whether the pieces are of one thing, differ in an option, and say nothing of these."""
    slots = [piece.single_slots for piece in pieces]
    is_one_thing = all(is_only_options(occasion, piece) for piece in pieces[1:])
    are_new = len(options.single_slots - set.union(*slots)) == len(options.values)
    return is_one_thing and are_new and bool(set.intersection(*slots))
