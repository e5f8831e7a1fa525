"""Words that ask for what cannot be done. They stay unexplained, so that the rest is not carried out without them."""

from __future__ import annotations

from ...resolve.scene import HARMFUL
from ..patterns import COUNTING, RECOUNTING, Pattern

UNSERVED = [
    Pattern(
        "half", "(half | some_of) (?= of? (the | them | they))", "UNSERVED", "remove half of them", when=("remove",)
    ),
    Pattern("down to", "lowering old @ up_to number", "UNSERVED", "reduce the Tildas to one", when=("thinning",)),
    Pattern("enough", "number (?= NAME? enough)", "UNSERVED", "two is enough", when=("thinning", "answering")),
    Pattern("it up to", "(?<= it) at_most number (?= stop)", "UNSERVED", "bring it up to five", when=("copy",)),
    Pattern(
        "some of", "some_of (?= them | they | the VALUE? NAME)", "UNSERVED", "make some of them large", when=RECOUNTING
    ),
    Pattern(
        "several", "(?<! number) several (?= of? the? VALUE? NAME)", "UNSERVED", "add several Tildas", when=COUNTING
    ),
    Pattern("below zero", "(?<= it | for_day) dash number", "UNSERVED", "make it -2", when=RECOUNTING),
    Pattern("the extra", "(?<= the) more (?= NAME)", "UNSERVED", "remove the extra Tilda", when=("thinning",)),
    Pattern(
        "after the",
        "(before | after | next for_day) (?= the NAME)",
        "UNSERVED",
        "remove all after the Tilda",
        when=HARMFUL,
    ),
    Pattern(
        "only one with", "only number (of them)? (?= links VALUE)", "UNSERVED", "only one in large", when=("update",)
    ),
    Pattern(
        "keep one",
        "(?<= keep | (?! all_but) exceptions) number (?! separators digits)",
        "UNSERVED",
        "remove the Tildas, but leave one",
        when=("thinning",),
    ),
    Pattern("all but one", "(?<= all_but) number (?= SLOT)", "UNSERVED", "all but one size", when=("thinning",)),
    Pattern(
        "twice as many",
        "(twice | number times) (?= as | (?<= twice) the)",
        "UNSERVED",
        "add twice as many",
        when=COUNTING,
    ),
    Pattern(
        "one for each",
        "(?<= NAME | VALUE | noun) (for_day (each | all) | each for_day (?= speaker | common | possessives))",
        "UNSERVED",
        "a Tilda for each of my sons",
        when=("copy",),
    ),
    Pattern("the same size as", "same (?= SLOT as the)", "UNSERVED", "the same size as the Tilda", when=("copy",)),
    Pattern("the same as", "same (?= .? as the)", "UNSERVED", "the same size as the Tilda", when=("update",)),
    Pattern(
        "at least three",
        "(at_least | at_most) number (?= VALUE? NAME)",
        "UNSERVED",
        "add at least 3 Tildas",
        when=COUNTING,
    ),
    Pattern(
        "a cheaper Tilda", "(?<= indefinite) comparison (?= NAME)", "UNSERVED", "add a cheaper Tilda", when=("copy",)
    ),
    Pattern(
        "to match", "(?<= start) (?! .{1,60} VALUE) old @ matching", "UNSERVED", "add a Tilda to match", when=("copy",)
    ),
    Pattern("as many", "same numbering (?= rest as)", "UNSERVED", "the same number of Tildas as guests", when=COUNTING),
    Pattern(
        "a word as a title",
        "(?<= stop | requests) (before | after) (?! speaker) (?= questions | common | breaks)",
        "UNSERVED",
        "After sounds good",
    ),
]
