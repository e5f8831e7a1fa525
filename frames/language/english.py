"""English grammar. `patterns.py` explains the notation, and each example runs as a test.

A bot with word lists for a language that has no grammar of its own gets these patterns over its lists.
"""

from __future__ import annotations

from . import meanings as m
from .patterns import Grammar, Pattern
from .tokens import (
    ABOUT_IT,
    ASKED,
    DESCRIBING,
    MAYBE_NAMING,
    NAMING,
    POINTED_AT,
    REASON,
    RESTRICTING,
    SAID_OF_IT,
)

EDITING = ("remove", "update")
CHOOSING = ("switch", "copy", "update")
LOOKING, COUNTING = ("populate",), ("counting",)

SHORTHANDS = {
    "amount": "FIGURE | MEASURED | measure | nth | (?! things (talk|stop)) number (dash? unit)?",
    "unit": "noun | strange | periods | SLOT",
    "comparison": "least | most | " + " | ".join(m.COMPARISONS),
    "modifier": "content | NAME | VALUE | RANGE | SLOT | dash",
    "article": "the | indefinite",
    "preposition": "links | for_day | of | on_day",
    "chatter": "(?! preposition) talk | apostrophe | mark",
    "rest": "((?! stop) .){1,60}",
    "own_rest": "((?! stop | (separators | or) (article | NAME | COUNT | SELECT)) .){1,60}",
    "negated": "((?! stop | (separators | or) not | nor | (?<= word) (adding | removing | requests)) .){1,60}",
    "old": "((?! stop) .){0,30}?",
    "new": "((?! stop | separators (the | swaps | adding | removing)) .){1,60}",
    "opening": "(?<= stop) separators? strange?",
}

NUMBERS = [
    Pattern(
        "spelled number",
        "[tens dash? numbers | spelled powers (separators? spelled | powers)+]",
        "NUMBER",
        "under two hundred and five",
        m.spelled_number,
    ),
    Pattern("thousands", "([number] | indefinite?) [powers]", "NUMBER", "under 1.5 lakh", m.multiplied),
    Pattern("and a half", "[number] and_a_half", "NUMBER", "under two and a half hours", m.and_a_half),
]

FIGURES = [
    Pattern(
        "price",
        "(?= currencies | . currencies) [currencies]? point? [number | measure] [currencies]?",
        "FIGURE",
        "the $140 one",
        m.money,
    ),
    Pattern(
        "time of day",
        "(?! things) [time | number] clock? (talk{1,2} (?= times_of_day))?"
        " [morning_hours | evening_hours | times_of_day]",
        "FIGURE",
        "at 7 in the evening",
        m.clock,
    ),
    Pattern("clock time", "[time | number (?= clock)] clock? [(?!)]?", "FIGURE", "the 6:45", m.clock),
    Pattern("month and day", "[months] the? [day]", "FIGURE", "the one on May 5", m.date),
    Pattern("day and month", "[day] (of | (?! talk (talk | not | word))) [months]", "FIGURE", "the 5th of May", m.date),
    Pattern("month", "((?<= the | links | in_time) | (?! talk)) [months]", "FIGURE", "the one in May", m.date),
    Pattern("weekday", "[weekdays]", "FIGURE", "the Friday one", m.weekday),
    Pattern("one period", "indefinite [periods]", "FIGURE", "under an hour", m.one_period),
    Pattern("noon", "[times_of_day]", "FIGURE", "before noon", m.noon),
]

LOOK_ALIKES = [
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
        "(?<= indefinite | word | VALUE | NAME | it) adverbs (?! word | VALUE | for_day | things | comparison)",
        "TALK",
        "can I see it first",
    ),
    Pattern(
        "a word as a title",
        "(?<= stop | requests) (before | after) (?! speaker) (?= questions | common | breaks)",
        "UNSERVED",
        "After sounds good",
    ),
    Pattern(
        "which of them",
        "(?<= which) things? of (them | they | all | the_plural number)",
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

RANGES = [
    Pattern("between", "between the? [amount] separators the? [amount]", "RANGE", "between 90 and 100", m.between),
    Pattern(
        "bound",
        "[under | at_most | over | at_least] article? [decade | decades | amount]",
        "RANGE",
        "the one under 100",
        m.bounded,
    ),
    Pattern("bound after", "[amount] [or_less | or_more]", "RANGE", "6 nights or more", m.bounded),
    Pattern("cheaper than", "[comparison] than [amount]", "RANGE", "cheaper than 60", m.compared_with),
    Pattern("around", "around [amount]", "RANGE", "around 200", m.around),
    Pattern("from to", "[digits] up_to [amount]", "RANGE", "the 90-100 one", m.from_to, ("switch", "populate")),
    Pattern("decade", "[decade | decades]", "RANGE", "the one from the eighties", m.decade),
    Pattern("decade with an apostrophe", "[digits] apostrophe talk", "RANGE", "the 80's one", m.round_decade),
    Pattern(
        "numbered", "(?<= things preposition the) [ordinals] (?= SLOT)", "RANGE", "the one on the 3rd floor", m.numbered
    ),
    Pattern(
        "day",
        "((?<! topics . the) (?<= on_day the) | (?<! topics .) (?<= on_day)) [nth] (?! things | content)",
        "RANGE",
        "the one on the 2nd",
        m.exactly,
    ),
    Pattern("figure", "(demonstratives (?! . things))? [FIGURE]", "RANGE", "the 6:45", m.exactly),
    Pattern("part of the day", "demonstratives? [times_of_day]", "RANGE", "the morning one", m.part_of_day),
]

POINTERS = [
    Pattern("earlier list", "[ordinals | last | back] lists", "POOL", "the cheapest of the first list", m.earlier_list),
    Pattern("this page", "this_page", "POOL", "the first on this page", m.pool("page")),
    Pattern("so far", "everything", "POOL", "the cheapest so far", m.pool("everything")),
    Pattern(
        "place before a count", "[ordinals | last] (?= digits)", "SELECT", "make the first 2", m.place, ("recounting",)
    ),
    Pattern(
        "from the end",
        "[ordinals] things? (dash | for_day)* the? last things?",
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
    Pattern("first two", "[ordinals | last] (?! things) [number] things?", "SELECT", "the first two", m.several_places),
    Pattern("place", "[ordinals | last | before_last] things?", "SELECT", "the second one", m.place),
    Pattern("option number", "(?<! indefinite) numbering numbering? [number]", "SELECT", "option 2", m.place),
    Pattern("middle", "middle things?", "SELECT", "the middle one", m.middle),
    Pattern("the one before", "(?<= the) things before (?= stop)", "SELECT", "the one before", m.previous),
    Pattern(
        "the one before it",
        "things before (?= the? word? (NAME | VALUE | ordinals | pronouns))",
        "BESIDE",
        "the one before it",
        m.constant(-1),
    ),
    Pattern(
        "the one after it",
        "things after (?= the? word? (NAME | VALUE | ordinals | pronouns) | stop)",
        "BESIDE",
        "the one after Beech Lodge",
        m.constant(1),
    ),
    Pattern(
        "the next one", "(?<= the) next (things | (?= stop)) | next things", "BESIDE", "the next one", m.constant(1)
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
        ("switch", "populate"),
    ),
    Pattern("any of them", "any things? of (them | they)", "POOL", "add any of them", m.pool("it")),
    Pattern(
        "all three",
        "[(?! both) (all | all_in_edits | they | the_plural) (?! things) (spelled | number (?= of))]"
        " (of them | (?= talk | stop)) (?! things)",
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
        "[all_in_edits] (?= collection | common)",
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
    Pattern("one of each", "(?<= number of) [all_in_edits]", "SELECT", "add one of each", m.every),
]

PRONOUNS = [
    Pattern("that one", "(?<! noun | things) demonstratives things", "IT", "I will take that one"),
    Pattern(
        "the red one",
        "(the | demonstratives | indefinite (?! things) | start (?= word)) modifier{0,6} @ things",
        "THING",
        "the red one",
    ),
    Pattern(
        "it",
        "(?<! noun | strange | things | THING | NAME | VALUE | SELECT | article) (?<! the .) (pronouns | they)"
        " (?! modifier{1,3} things | VALUE | NAME) | (?! links) (pronouns | it | them)",
        "IT",
        "book it",
    ),
]

COUNTS = [
    Pattern("another", "another [number]?", "COUNT", "add another Tilda", m.count("more"), COUNTING),
    Pattern("more", "[number] more", "COUNT", "two more", m.count("more"), COUNTING),
    Pattern("fewer", "[number] fewer", "COUNT", "one fewer", m.count("fewer"), COUNTING),
    Pattern(
        "some of them",
        "[number] of (?! speaker | common | FIGURE)",
        "COUNT",
        "make one of them large",
        m.count("of them"),
        COUNTING,
    ),
    Pattern(
        "times",
        "(?= times | . times) times? [number] times?",
        "COUNT",
        "add the Tilda x 2",
        m.count("exactly"),
        COUNTING,
    ),
    Pattern("times in one word", "[measure | strange]", "COUNT", "add 2x Tilda", m.times, COUNTING),
    Pattern(
        "count before a thing",
        "(?<! the | preposition) [number] (?! SLOT | periods | up_to number)"
        " (?= modifier | article | SELECT | CHANGE | (?<= spelled) (talk | stop | separators) | common (?<! fillers))",
        "COUNT",
        "add two Tildas",
        m.count("exactly"),
        COUNTING,
    ),
    Pattern(
        "new count",
        "(?<! the | links) [number] (?= stop | separators | talk)",
        "COUNT",
        "make it 3",
        m.count("exactly"),
        ("recounting",),
    ),
]

LONE_NUMBERS = [
    Pattern("measure", "(?<! NAME) [measure | (?! things) number dash? unit]", "RANGE", "the 7 night one", m.exactly),
    Pattern("a number alone", "(?<= start) [number] (?= (fillers | breaks)* end)", "SELECT", "two", m.place),
    Pattern(
        "places by number",
        "(?<= stop | separators | or | corrections | not | suggestions | before_digit | compared"
        " | digits | TALK) (?<! for_day) (?= day) [digits] (?= stop | separators | or | digits"
        " | (?! links | of | common) talk | fillers | compared)",
        "SELECT",
        "1 and 3",
        m.place,
        ("switch", "populate", "copy", "remove", "answering"),
    ),
    Pattern(
        "compare by number", "[small] (?= (separators | or | compared) digits)", "SELECT", "compare 1 and 3", m.place
    ),
    Pattern("large figure", "(?<! NAME) (?! small | spelled) [number]", "RANGE", "I would pay 95", m.exactly),
    Pattern("small figure", "((?<= THING preposition) | (?= . THING)) [number]", "RANGE", "the one for 4", m.exactly),
]

ROLES = [
    [
        Pattern(
            "object",
            "(adding | removing | requests | swaps) chatter{0,3} COUNT? chatter? [modifier+]",
            NAMING,
            "add a bag",
            when=("switch", *CHOOSING, "remove"),
        ),
        Pattern(
            "subject",
            "(?<= stop | separators | or | corrections) chatter{0,6} COUNT? chatter? [modifier+ | before | after]",
            NAMING,
            "Dumbo sounds good",
            when=("switch", *CHOOSING, "remove"),
        ),
        Pattern("the thing alone", "(?<= start) separators? the [modifier+] end", NAMING, "the hostel", when=LOOKING),
        Pattern("do you sell", "stocking chatter? [modifier+]", DESCRIBING, "do you sell tents", when=LOOKING),
        Pattern("what about the", "suggestions the [modifier+]", MAYBE_NAMING, "what about the hostel", when=LOOKING),
        Pattern("the thing with", "the [noun links rest]", MAYBE_NAMING, "is it the inn with a sauna", when=LOOKING),
    ],
    [
        Pattern("asked of it", "opening yes_or_no IT [rest]", ASKED, "does it have a pool"),
        Pattern("this thing", "(?= IT) (?! it) . [noun]", POINTED_AT, "this house, please", when=("copy",)),
        Pattern(
            "about it",
            "(adding | removing | requests | questions | preposition) IT [own_rest]",
            ABOUT_IT,
            "book it after the sauna",
        ),
        Pattern("said of it", "IT [own_rest]", SAID_OF_IT, "that suits me on Friday"),
    ],
    [
        Pattern("because", "reasons [rest]", REASON, "add the Tilda because the Vera is dear"),
        Pattern(
            "for my sister", "preposition possessives [(content | apostrophe talk)+]", REASON, "add one for my sister"
        ),
        Pattern("my wife says", "[noun] reporting", REASON, "wife says take it off"),
        Pattern("an order", "(?<= stop) [noun] (?= the | IT (?! questions))", REASON, "round the Tilda up to 10"),
        Pattern("head count", "for_day [number] (?! modifier)", REASON, "yes, for 5 people"),
        Pattern(
            "a verb",
            "(speaker (apostrophe talk)? | (?! swaps) requests (?! links) for_day) [word]",
            REASON,
            "we need to transfer it",
        ),
        Pattern(
            "a bottle of", "[noun] of (?= article? (NAME | VALUE | SELECT | IT))", REASON, "add a pair of the Tildas"
        ),
        Pattern("purpose", "for_day indefinite [content+]", REASON, "that is dear for a hostel"),
        Pattern(
            "my sister says",
            "(?<! start) (?<= stop) possessives [(?! NAME) rest]",
            REASON,
            "remove it, my sister has a coat",
        ),
    ],
    [
        Pattern("the red one", "[modifier{1,6}] THING", DESCRIBING, "how much is the red one"),
        Pattern("the cheapest inn", "(SELECT | OTHER) (of? the)? [modifier+]", DESCRIBING, "the cheapest hostel"),
        Pattern(
            "the warmest",
            "the [(comparative | degrees adjective) modifier*]",
            DESCRIBING,
            "how much is the most robust",
        ),
    ],
    [
        Pattern("the one with", "(the | which) THING (?! speaker) [rest]", RESTRICTING, "the one made of stone"),
        Pattern(
            "the cheapest with",
            "(THING | SELECT | OTHER | NAME | things (?= relatives)) content* [links rest]",
            RESTRICTING,
            "the cheapest with a pool",
        ),
    ],
    [
        Pattern(
            "asked of a subject",
            "opening yes_or_no the? (SELECT | NAME | THING relatives article? modifier+"
            " | modifier+ THING) (relatives article? modifier+)? [(?! separators | or) rest]",
            ASKED,
            "does the cheapest have a pool",
            when=LOOKING,
        ),
    ],
]

NEGATIONS = [
    [
        Pattern(
            "not",
            "(?! opening yes_or_no rest question_mark) (?! corrections (stop | article)) not [negated]",
            "not",
            "not the first",
        ),
        Pattern("neither", "(?= none) something_else [((?! stop | nor) .){1,60}]", "not", "neither Vigo nor Lugo"),
        Pattern(
            "refusal",
            "(refusals | than) [((?! stop | separators (not | refusals)) .){1,60}]",
            "not",
            "I don't want the first",
            when=CHOOSING,
        ),
        Pattern("keep", "keep [((?! stop | removing) .){1,60}]", "not", "drop Goa and keep Bali", when=("remove",)),
        Pattern(
            "only",
            "(?<! removing) only (?! rest (verb | off)) [((?! stop | removing) .){1,60}]",
            "not",
            "I only want the Tilda",
            when=("thinning",),
        ),
    ],
    [
        Pattern(
            "not twice",
            "(not | refusals) ((?! stop | separators | or | not) .){1,30} (?! nor | exceptions) not [rest]",
            "not",
            "not the one that isn't a hostel",
        ),
        Pattern(
            "too far",
            "(?<= stop) [((?! stop | IT) .){0,30} (modifier | SELECT | THING)]"
            " ((?= common) rejections (?= word | SELECT) | (?! common) rejections) (?! rest question_mark)",
            "not",
            "the first is too dear",
            when=CHOOSING,
        ),
    ],
    [
        Pattern(
            "without",
            "without ((?<! corrections) article | (?<! start corrections) | (?! NAME))"
            " [modifier+ (or article? modifier+)*]",
            "not",
            "the one without a pool",
        ),
    ],
]

SWAPS = [
    Pattern("swap for", "swaps [old] (?! links) swap_links [new]", "swap", "swap the one with a hood for the Vera"),
    Pattern("replace with", "swaps [old] swap_links [new]", "swap", "replace the Tilda with the Vera"),
    Pattern(
        "instead of",
        "(?<= stop) (?= rest instead_of [rest]) [((?! instead_of) .)+]",
        "swap",
        "add the Vera instead of the Tilda",
    ),
    Pattern("instead", "[(?!)]? (?<= stop) [rest] instead", "swap", "the Vera instead"),
    Pattern("make it", "[COUNT? IT] [the rest]", "swap", "make it the Vera", when=("update",)),
]

GRAMMAR = Grammar(
    SHORTHANDS,
    [NUMBERS, FIGURES],
    [[*LOOK_ALIKES, *RANGES, *POINTERS], PRONOUNS],
    COUNTS,
    LONE_NUMBERS,
    ROLES,
    NEGATIONS,
    SWAPS,
)
