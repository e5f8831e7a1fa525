"""Words that point at a frame."""

from __future__ import annotations

from .. import meanings as m
from ..patterns import BROWSING, EDITING, RECOUNTING, Pattern

POINTERS = [
    Pattern("earlier list", "[ordinals | last | back] lists", "POOL", "the cheapest of the first list", m.earlier_list),
    Pattern("this page", "this_page", "POOL", "the first on this page", m.pool("page")),
    Pattern("so far", "everything", "POOL", "the cheapest so far", m.pool("everything")),
    Pattern(
        "place before a count",
        "[ordinals | last] (?= digits | (?<= making the .) new_count)",
        "SELECT",
        "make the first 2",
        m.place,
        RECOUNTING,
    ),
    Pattern(
        "comparison before a count",
        "(?<= making the) [] [comparison] [] (?= new_count)",
        "SELECT",
        "make the cheapest two",
        m.extreme,
        RECOUNTING,
    ),
    Pattern(
        "from the end",
        "[ordinals] things? (dash | for_day)* the? (last | bottom) things?",
        "SELECT",
        "the second to last",
        m.from_the_end,
    ),
    Pattern(
        "comparison",
        "[ordinals | (?! things) number]? dash? [comparison] [(?! things) spelled (?! content)]? things?",
        "SELECT",
        "the second cheapest",
        m.extreme,
    ),
    Pattern(
        "first two",
        "[ordinals | last] (?! things) [number] (?! times) things?",
        "SELECT",
        "the first two",
        m.several_places,
    ),
    Pattern("place", "[ordinals | last | before_last] things?", "SELECT", "the second one", m.place),
    Pattern("option number", "(?<! indefinite) numbering numbering? [number]", "SELECT", "option 2", m.place),
    Pattern("middle", "middle things?", "SELECT", "the middle one", m.middle),
    Pattern("the one before", "(?<= the) things (?! over) before (?= stop)", "SELECT", "the one before", m.previous),
    Pattern(
        "the one before it",
        "things common? before (?= the? word? (NAME | VALUE | ordinals | pronouns) | (?<= over) stop)",
        "BESIDE",
        "the one before it",
        m.constant(-1),
    ),
    Pattern(
        "the one after it",
        "things common? after (?= the? word? (NAME | VALUE | ordinals | pronouns) | stop)",
        "BESIDE",
        "the one after Beech Lodge",
        m.constant(1),
    ),
    Pattern(
        "the next one",
        "(?<= the | start) next (things | (?= fillers? stop)) | next things",
        "BESIDE",
        "the next one",
        m.constant(1),
    ),
    Pattern("back", "back things?", "SELECT", "go back", m.previous),
    Pattern(
        "the others", "[others | (other | bare_other) (?! things) number] things?", "OTHER", "the other two", m.every
    ),
    Pattern("the other", "other things?", "OTHER", "the other one"),
    Pattern(
        "one of them",
        "(?= things) number of (them | they)",
        "POOL",
        "I like one of them",
        m.pool("it"),
        BROWSING,
    ),
    Pattern(
        "one of the lines",
        "(?= things) number of (them | they) (?= word? for_day number)",
        "POOL",
        "change one of them to four",
        m.pool("it"),
        RECOUNTING,
    ),
    Pattern(
        "on any of them", "(?<= links) [any] of (them | they)", "SELECT", "no milk in any of them", m.every, ("update",)
    ),
    Pattern("any of them", "any things? of (them | they)", "POOL", "add any of them", m.pool("it")),
    Pattern(
        "all three",
        "[(?! both) (all | all_in_edits | they | the_plural) (?! things) (spelled | number (?= of))]"
        " (?! of (?! them | they | the) talk) (of them | (?= talk | stop | NAME)) (?! things)",
        "SELECT",
        "compare all three",
        m.every,
        ("populate", "copy", "update", "remove", "answering"),
    ),
    Pattern("all", "[all] (of (them | they))?", "SELECT", "both", m.every),
    Pattern(
        "everything",
        "(?<! article | pronouns) (?<! apostrophe . | pronouns talk) [all_in_edits] (?! periods)",
        "SELECT",
        "remove everything",
        m.every,
        EDITING,
    ),
    Pattern(
        "the whole cart",
        "[all_in_edits] ((?<= the .) things | (?= collection | common))",
        "SELECT",
        "cancel the whole order",
        m.every,
        ("remove",),
    ),
    Pattern(
        "the cart itself",
        "(?<= removing the) [collection] (?= fillers? stop)",
        "SELECT",
        "cancel my basket",
        m.every,
        ("remove",),
    ),
    Pattern(
        "one of the items",
        "(?<= number of the) (SLOT | generic) (?! word)",
        "POOL",
        "remove one of the items",
        m.pool("everything"),
        ("remove",),
    ),
    Pattern(
        "all in red",
        "(?<= stop | NAME) [all_in_edits] (?= links? (indefinite | word | SLOT)? VALUE)",
        "SELECT",
        "the first and the last, all large",
        m.every,
    ),
    Pattern("one of each", "(?<= (number | more) of) [all_in_edits]", "SELECT", "add one of each", m.every),
]
PRONOUNS = [
    Pattern("is there", "(?<= yes_or_no) there", "THERE", "is there a pool"),
    Pattern(
        "make it two of", "(?<= making) it (?= number of the)", "TALK", "make it two of the Tilda", when=RECOUNTING
    ),
    Pattern("yours", "yours | owned (?= for_day | (?! comma) stop)", "THING", "I like tipis, show me yours"),
    Pattern(
        "those with",
        "(?<= removing) (?= demonstratives) they (?= RANGE | relatives)",
        "THING",
        "remove those under 102",
    ),
    Pattern(
        "that inn you showed",
        "demonstratives (?= modifier{1,3} subjects (verb | talk) | (?<= for_day .) modifier{1,3} relatives)",
        "TALK",
        "how much was that hostel you showed me",
        when=BROWSING,
    ),
    Pattern(
        "one of those folding tents",
        "(?<= of) (them | they) (?= (adjective | (?! plain) verb) noun"
        " | (noun | strange | measure) (noun | strange | plain)) | (?<= stocking) (them | they) (?= word)",
        "TALK",
        "add one of those folding tents",
    ),
    Pattern(
        "make that one two",
        "(number of ((?! making) .){1,40} making (?<= corrections) | making (?<= corrections) (?= . number)) @ things",
        "IT",
        "make that one 2",
        when=RECOUNTING,
    ),
    Pattern(
        "that one",
        "(?<! noun | things) demonstratives things (?! relatives (?<= pronouns) verb)",
        "IT",
        "I will take that one",
    ),
    Pattern(
        "the red one",
        "(the | demonstratives | (indefinite | another) (?! things) | start (?= word) (?! verb)"
        " | stop (?= VALUE)) (degrees | modifier){0,6}"
        " @ things (?! word? links? VALUE+ word? separators? things links? VALUE)"
        " (?! fewer | (?<= the number) NAME | (?<= start . .) of)",
        "THING",
        "the red one",
    ),
    Pattern(
        "it",
        "(?<! noun | strange | things | THING | NAME | VALUE | SELECT | article) (?<! the .) (pronouns | they)"
        " (?! modifier{1,3} things | VALUE | NAME | (?<= they) (?<= demonstratives) adjective* noun)"
        " | (?! links) (pronouns | it | them)",
        "IT",
        "book it",
    ),
]
