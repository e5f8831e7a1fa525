"""Words that look like pointers, counts or talk, and are none."""

from __future__ import annotations

from ...resolve.scene import HARMFUL
from .. import meanings as m
from ..patterns import BROWSING, COUNTING, EDITING, LOOKING, RECOUNTING, Pattern

LOOK_ALIKES = [
    Pattern(
        "so",
        "so (?! adjective | comparative | degrees | yes | breaks | end)",
        "CLAUSE",
        "it is raining so add the Tilda",
    ),
    Pattern(
        "my last bike",
        "(?<= possessives) ((ordinals | last) (?= word) | back)",
        "WORD",
        "my last bike was stolen",
        when=BROWSING,
    ),
    Pattern("up to", "(?= at_most) swap_links", "TALK", "bump it up to four", when=RECOUNTING),
    Pattern(
        "one of those three", "(?<= number of) they number", "IT", "make one of those three large", when=RECOUNTING
    ),
    Pattern(
        "make those three",
        "(?<= making) they (?= number NAME)",
        "IT",
        "make those three Tildas instead",
        when=RECOUNTING,
    ),
    Pattern(
        "like the first",
        "(?<= NAME | noun | comma) the? same as the ordinals things? (?= stop)",
        "TALK",
        "another Tilda, the same as the first",
        when=("copy",),
    ),
    Pattern(
        "it is safe to",
        "(?<= being) it (?= (adjective | possible) for_day (plain | keep | requests)"
        " old (NAME | numbering | ordinals))",
        "TALK",
        "is it safe to leave the Tilda outside",
        when=LOOKING,
    ),
    Pattern(
        "just the one", "(?<= merely) the (?= number fillers? stop)", "TALK", "just the one", when=("copy", "update")
    ),
    Pattern(
        "two of the three",
        "(?<= number of the) number (?= VALUE? NAME)",
        "TALK",
        "remove 2 of the 3 Tildas",
        when=EDITING,
    ),
    Pattern(
        "back to red",
        "back (?= (swap_links | at_most) talk? (VALUE | number))",
        "TALK",
        "change the Tilda back to 4",
        when=("update",),
    ),
    Pattern(
        "go back and",
        "back (?= separators (adding | removing | requests | swaps))",
        "TALK",
        "go back and add the Tilda",
        when=HARMFUL,
    ),
    Pattern(
        "with a lid on it",
        "the word+ relatives article? word+ links @ it",
        "TALK",
        "add the pot with a lid on it",
        when=HARMFUL,
    ),
    Pattern(
        "my club all",
        "((?<= possessives word) | (?<= speaker)) all_in_edits",
        "TALK",
        "my club all wear red",
        when=EDITING,
    ),
    Pattern("the spoke reflectors", "(?<= the) verb (?= noun)", "NOUN", "add the spoke reflectors", when=HARMFUL),
    Pattern(
        "the little Tilda",
        "(?<= article | number) vague (?= VALUE? (NAME | noun))",
        "TALK",
        "add the little Tilda",
        when=HARMFUL,
    ),
    Pattern(
        "no Tilda, no Vera",
        "without (NAME | noun) separators? @ without (?= NAME | noun)",
        "TALK",
        "no Tilda, no Vera",
        when=("thinning",),
    ),
    Pattern(
        "a cover",
        "(?<= indefinite | (?! which) the | number) plain | (?<= indefinite) verb (?= swaps | fillers? stop)",
        "NOUN",
        "add a cover",
    ),
    Pattern(
        "a watch",
        "(?<= (adding | requests | wanting) indefinite) (adding | removing | requests | yes_or_no)",
        "NOUN",
        "add a watch",
    ),
    Pattern(
        "a bed cover",
        "(?<= article (NAME | VALUE)) plain (?= fillers? stop | preposition)",
        "NOUN",
        "add a Tilda cover",
        when=HARMFUL,
    ),
    Pattern(
        "go up",
        "(?<= word | NAME | VALUE | it) removing (?= at_most | raising | lowering | for_day | back)",
        "TALK",
        "the Tilda can go up to 5",
        when=("update",),
    ),
    Pattern(
        "two, both large",
        "(?<= start) (talk | stop){0,6} (?! things) number of? the? (modifier | they | links | of){0,4}"
        " (comma (?= both links? VALUE) | comma? VALUE links) @ both",
        "TALK",
        "two Tildas, both large",
        when=("copy",),
    ),
    Pattern("two things", "number matters (?= breaks)", "TALK", "two things: the Tilda and the Vera", when=COUNTING),
    Pattern("it is", "(?<= (stop | talk | yes) word) it being (?= stop)", "TALK", "fine, leather it is"),
    Pattern("one of everything", "(?<= number) [everything]", "SELECT", "one of everything", m.every, COUNTING),
    Pattern("a day in words", "tens dash? ordinals", "WORD", "we leave on the twenty fifth"),
    Pattern(
        "a time",
        "(ordinals | last | next | demonstratives) (of? periods | (?= FIGURE (talk | stop)) (?! . things))"
        " (?! content | things)",
        "WORD",
        "is it free in the first week of May",
    ),
    Pattern(
        "adverb before its clause",
        "(?<! the) adverbs (?= subjects | (?<= back) on_day)",
        "TALK",
        "first I need the price",
    ),
    Pattern(
        "adverb after its object",
        "(?<= indefinite | word | VALUE | NAME | it) adverbs"
        " (?! noun | adjective | strange | VALUE | for_day | things | comparison)",
        "TALK",
        "can I see it first",
    ),
    Pattern(
        "which of them",
        "(?<= which) things? of (them | they number? | all | the_plural number)",
        "THING",
        "which of them has a sauna",
    ),
    Pattern(
        "of the two",
        "of the_plural (?! things) spelled (?! ordinals | last | comparison | modifier)",
        "TALK",
        "the more recent of the two",
    ),
]
