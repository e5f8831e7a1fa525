"""English grammar. `../patterns.py` explains the notation, and each example runs as a test.

A bot with word lists for a language that has no grammar of its own gets these patterns over its lists.
"""

from __future__ import annotations

from .. import meanings as m
from ..patterns import Grammar
from .figures import COUNTS, FIGURES, LONE_NUMBERS, NUMBERS, RANGES
from .look_alikes import LOOK_ALIKES
from .pointers import POINTERS, PRONOUNS
from .roles import NEGATIONS, ROLES, SWAPS
from .unserved import UNSERVED

SHORTHANDS = {
    "amount": "FIGURE | MEASURED | measure | nth | (?! things (talk|stop)) number (dash? unit)?",
    "new_count": "(?! things) number (?! of | for_day | article) (stop | separators | common)",
    "unit": "noun | strange | periods | SLOT",
    "comparison": "least | most | " + " | ".join(m.COMPARISONS),
    "modifier": "content | NAME | VALUE | RANGE | SLOT | dash",
    "measure_of": "VALUE? ((noun | strange) of the? | generic (of | on_day | for_day) the (?= word | NAME))",
    "article": "the | indefinite",
    "preposition": "links | for_day | of | on_day",
    "chatter": "(?! preposition) talk | apostrophe | mark",
    "rest": "((?! stop) .){1,60}",
    "own_rest": "((?! stop | comparing | than | (separators | or) (article | NAME | COUNT | SELECT)) .){1,60}",
    "details": "((?! stop | separators also? (the SELECT | COUNT | indefinite VALUE)) .){1,60}",
    "new_start": "(separators | or) not | nor | separators (indefinite | COUNT) | (?<= VALUE | word) corrections"
    " | (?<= word) (adding | removing | requests)",
    "negated": "((?! stop | new_start) .){1,60}",
    "old": "((?! stop) .){0,30}?",
    "new": "((?! stop | separators also? (the | swaps | adding | removing | making)) .){1,60}",
    "opening": "(?<= stop) separators? strange?",
}


GRAMMAR = Grammar(
    SHORTHANDS,
    [NUMBERS, FIGURES],
    [[*UNSERVED, *LOOK_ALIKES, *RANGES, *POINTERS], PRONOUNS],
    COUNTS,
    LONE_NUMBERS,
    ROLES,
    NEGATIONS,
    SWAPS,
)
