"""Values that the words around them take back: "not Goa" without the role `not`, and "is it in Goa?"."""

from __future__ import annotations

from .grammar import CONTENT
from .splitting import Said
from .wording import Wording
from .words import BOUNDS

_REACH = 12  # terms


def with_negations(said: list[Said], wording: Wording, pointing: bool) -> list[Said]:
    """Negate the values that the words turn down, and drop those that a question only asks about."""
    if not pointing and not wording.words.may_negate(wording.text):
        return said
    terms = wording.terms
    if not any(term.sign < 0 or term.after_it or term.is_asked for term in terms):
        return said
    result, described = [], wording.describing() if pointing else set()
    for each in said:
        at, filling = wording.at(each.start), each.filling
        if each.start < each.end and at < len(terms):
            is_described = terms[at].clause in described
            if wording.action == "populate" and pointing and _is_only_asked(wording, at, is_described):
                continue
            # "No breakfast" is `false` already, and a wish's "no nuts" may fill a list of allergies.
            may_turn = not isinstance(filling.value, bool) and (pointing or not filling.slot.is_list)
            is_negative = terms[at].sign == -1 or (terms[at].sign < 0 and filling.slot.is_list)
            uses_role = any(mapping.role == "not" for mapping in filling.slot.mappings)
            if is_negative and may_turn and not uses_role and _is_turned_down(wording, at, pointing, is_described):
                each = each._replace(filling=filling._replace(negated=True))
        result.append(each)
    return result


def _is_only_asked(wording: Wording, at: int, is_described: bool) -> bool:
    """As in "is it in Faro?" and "is the first in Faro?". "How much is it in Faro?" does mean Faro."""
    terms = wording.terms
    if terms[at].is_asked:
        has_pointer = any(term.kind == "pointer" for term in terms[max(0, at - _REACH) : at])
        return has_pointer and "than" not in (wording.kind_at(at - 1), wording.kind_at(at - 2))
    start = at - 1
    while start >= 0 and at - start < _REACH / 2 and terms[start].after_it and terms[start].kind == "common":
        start -= 1
    opens = wording.kind_at(start - 1) != "common" and wording.is_among(start, "yes_or_no")
    return terms[at].after_it and opens and not is_described


def _is_turned_down(wording: Wording, at: int, pointing: bool, is_described: bool) -> bool:
    """The negation must be the value's own: "I can't fly from Pune" and "not over 900" turn nothing down."""
    for before in range(at - 1, max(-1, at - _REACH), -1):
        term = wording.terms[before]
        if term.kind in ("not", "refusals", "something_else"):
            return True
        if term.kind in ("without", "corrections", "keep") or term.clause != wording.terms[at].clause:
            break
        if term.kind in BOUNDS or term.kind == "than" or (term.kind in CONTENT and not is_described):
            return False
        if not pointing and term.kind == "common" and not wording.is_among(before, "fillers", "links", "for_day"):
            return False
    return pointing
