"""What a word does in its sentence: it names, describes or gives a reason, and it is wanted or turned down."""

from __future__ import annotations

from ...resolve.scene import HARMFUL
from ..patterns import BROWSING, CHOOSING, LOOKING, Pattern
from ..tokens import (
    ABOUT_IT,
    ASKED,
    ASKED_FOR,
    ATTRIBUTE,
    COPIED,
    DESCRIBING,
    MAYBE_NAMING,
    NAMING,
    POINTED_AT,
    REASON,
    RESTRICTING,
    SAID_OF_IT,
    STOCKING,
)

ROLES = [
    [
        Pattern(
            "object",
            "(adding | removing | requests | swaps | refusals (?= the)) chatter{0,3} COUNT? chatter?"
            " [measure_of? modifier+]",
            NAMING,
            "add a bag",
            when=("switch", *CHOOSING, "remove"),
        ),
        Pattern(
            "subject",
            "(?<= stop | separators | or | corrections) chatter{0,6} COUNT? chatter?"
            " [measure_of? modifier+ | before | after]",
            NAMING,
            "Dumbo sounds good",
            when=("switch", *CHOOSING, "remove"),
        ),
        Pattern(
            "your tents", "(being | suggestions) your [modifier+]", STOCKING, "how much are your tents", when=LOOKING
        ),
        Pattern("the thing alone", "(?<= start) separators? the [modifier+] end", NAMING, "the hostel", when=LOOKING),
        Pattern(
            "do you sell",
            "stocking (?! the) chatter? [modifier+] (?! rest IT)",
            STOCKING,
            "do you sell tents",
            when=BROWSING,
        ),
        Pattern(
            "the figure",
            "suggestions? the [RANGE modifier*]",
            DESCRIBING,
            "what goes with the $23 bottle",
            when=LOOKING,
        ),
        Pattern(
            "and the inn", "(?<= stop) separators? the [modifier+] stop", MAYBE_NAMING, "and the inn?", when=LOOKING
        ),
        Pattern(
            "what about the",
            "suggestions (the | your) [modifier+]",
            MAYBE_NAMING,
            "what about the hostel",
            when=LOOKING,
        ),
        Pattern(
            "does the inn", "doing (the | your) [modifier+]", MAYBE_NAMING, "does the hostel have a pool", when=LOOKING
        ),
        Pattern(
            "is the inn good",
            "being the [modifier+] any? yes",
            MAYBE_NAMING,
            "is the hostel any good",
            when=LOOKING,
        ),
        Pattern(
            "what is the",
            "opening (?! yes_or_no) inquiries (apostrophe talk | being)? the? [modifier+] (?! stocking)",
            ATTRIBUTE,
            "what is the warranty",
            when=LOOKING,
        ),
        Pattern("the thing with", "the [noun links rest]", MAYBE_NAMING, "is it the inn with a sauna", when=LOOKING),
    ],
    [
        Pattern("asked of it", "opening yes_or_no IT [own_rest]", ASKED, "does it have a pool"),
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
        Pattern(
            "is there a",
            "(THERE indefinite chatter? | opening any | proposals indefinite?) [word+] (?! rest IT)",
            ASKED_FOR,
            "is there a hostel",
            when=LOOKING,
        ),
        Pattern(
            "is there any in the",
            "THERE word+ links the [modifier+]",
            MAYBE_NAMING,
            "is there sugar in the tea",
            when=LOOKING,
        ),
        Pattern(
            "what for a",
            "(?<= start) (?! rest IT) inquiries old for_day indefinite [word+]",
            ASKED_FOR,
            "what do you charge for a goose",
            when=LOOKING,
        ),
        Pattern("as a gift", "as indefinite [content+]", REASON, "add the Tilda as a gift", when=("copy",)),
        Pattern("because", "reasons [rest]", REASON, "add the Tilda because the Vera is dear"),
        Pattern(
            "for my sister", "preposition possessives [(content | apostrophe talk)+]", REASON, "add one for my sister"
        ),
        Pattern(
            "my wife says",
            "(possessives [noun+] (?= separators speaker | (?! being) (common | questions) requests)"
            " | [noun | strange] reporting | (?<= stop) possessives [strange])",
            REASON,
            "wife says take it off",
        ),
        Pattern("an order", "(?<= stop) [noun] (?= the | IT (?! questions))", REASON, "round the Tilda up to 10"),
        Pattern(
            "a verb with a particle",
            "(?<! article) [noun | strange] (?= IT (links | off | raising | at_most) (stop | number | fillers))",
            REASON,
            "bung it in",
            when=HARMFUL,
        ),
        Pattern("head count", "for_day [number] (?! modifier)", REASON, "yes, for 5 people"),
        Pattern(
            "a verb",
            "(speaker (apostrophe talk)? | (?! swaps) requests (?! links) for_day) [word]",
            REASON,
            "we need to transfer it",
        ),
        Pattern(
            "a bottle of",
            "([noun] of (?= article? (NAME | VALUE | SELECT | IT)) | (COUNT | indefinite) VALUE? [noun] of"
            " (?! the generic | the collection))",
            REASON,
            "add a pair of the Tildas",
        ),
        Pattern("purpose", "for_day indefinite [content+]", REASON, "that is dear for a hostel"),
        Pattern(
            "my sister says",
            "(IT | NAME | SELECT | THING | VALUE | COUNT) ((?! stop) .){0,30} stop possessives [(?! NAME) rest]",
            REASON,
            "remove it, my sister has a coat",
        ),
    ],
    [
        Pattern("counted", "IT COUNT indefinite? (noun of the?)? [word+]", NAMING, "make it 2 ferns", when=("update",)),
        Pattern("the red inn", "(?<= the) [word] NAME", DESCRIBING, "how much is the red Tilda", when=LOOKING),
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
        Pattern("is there one", "yes_or_no IT things [preposition rest]", RESTRICTING, "is there one at 4pm"),
        Pattern("which has", "opening which (?! modifier) [rest]", RESTRICTING, "which has a pool"),
        Pattern("anything with", "(?<= stop) something [links rest]", RESTRICTING, "anything with a pool"),
        Pattern("is there anything", "THERE something [rest]", RESTRICTING, "is there anything below 50", when=LOOKING),
        Pattern("the one with", "(the | which) THING (?! speaker) [details]", RESTRICTING, "the one made of stone"),
        Pattern(
            "the cheapest with",
            "(THING | SELECT | OTHER | NAME | things (?= relatives)) content* [links details]",
            RESTRICTING,
            "the cheapest with a pool",
        ),
    ],
    [
        Pattern(
            "asked of a subject",
            "opening (inquiries (?<! which))? (yes_or_no | stating) the? (SELECT ((?! measures) noun (?! stop))? | NAME"
            " | (?<= doing the) SLOT | THING relatives article? modifier+ | modifier+ THING)"
            " (relatives article? modifier+)? [(?! separators | or) rest]",
            ASKED,
            "does the cheapest have a pool",
            when=LOOKING,
        ),
        Pattern(
            "is there any at the second",
            "THERE ((?! stop | than | IT) .){1,6} links the? [SELECT | OTHER]",
            NAMING,
            "is there a pool at the second one",
            when=LOOKING,
        ),
        Pattern(
            "to go with",
            "(NAME | (COUNT | indefinite) modifier+) for_day going_with [rest]",
            REASON,
            "add the Vera to go with the Tilda",
        ),
        Pattern(
            "and show me",
            "(NAME | SELECT | THING | IT) old (separators | stop)+ chatter{0,3} (browsing | withholding (?= the))"
            " [((?! stop | adding | removing | making).){1,60}]",
            REASON,
            "add the Tilda and show me the Vera",
            when=("copy",),
        ),
        Pattern(
            "to match another",
            "(VALUE | COUNT) (also | comma)* matching [rest]",
            REASON,
            "make the Tilda large to match the Vera",
            when=("update", "copy"),
        ),
        Pattern(
            "for the winner",
            "NAME (VALUE | COUNT | links | comma | also)* for_day the [((?! stop | VALUE | COUNT | separators) .)+]",
            REASON,
            "add a Tilda for the longest drive",
            when=("copy",),
        ),
        Pattern(
            "a slip for a verb",
            "(?<= stop) [strange] talk{0,2} (?= COUNT? the modifier{0,2} NAME | COUNT the)",
            REASON,
            "bung in two of the Tildas",
            when=HARMFUL,
        ),
        Pattern(
            "the rest as they are",
            "(?<= separators | stop) [OTHER old] unchanged",
            REASON,
            "make one red, and the rest as they are",
            when=("update",),
        ),
        Pattern("as it is", "keep [old] unchanged", REASON, "make the Vera two, and leave the Tilda as it is"),
        Pattern("the same size", "same [SLOT] (separators [SLOT])?", COPIED, "a Vera in the same size", when=("copy",)),
    ],
]
NEGATIONS = [
    [
        Pattern(
            "make all but",
            "(?<= making) all_but [the? (NAME | VALUE | SELECT)] (?= for_day? (VALUE | COUNT))",
            "not",
            "make all but the Tilda large",
        ),
        Pattern(
            "not three",
            "(refusals | not) [COUNT] VALUE? (NAME | VALUE | things | THING)",
            "not",
            "I don't want 3 Tildas, just 2",
            when=("update",),
        ),
        Pattern(
            "not in large",
            "refusals the (NAME | VALUE) links? [VALUE] (?= stop)",
            "not",
            "I don't want the Tilda in large, make it two",
            when=("update",),
        ),
        Pattern(
            "not",
            "(?! opening yes_or_no rest question_mark) (?! corrections (stop | article))"
            " (?<! relatives subjects) not [negated]",
            "not",
            "not the first",
        ),
        Pattern(
            "prefer one to another",
            "preferring the? (NAME | SELECT) (up_to | over) [the? (NAME | SELECT)]",
            "not",
            "I prefer the Vera to the Tilda",
            when=CHOOSING,
        ),
        Pattern("none of", "none of [negated]", "not", "none of the Tildas large", when=("update",)),
        Pattern("any but", "any (SLOT | noun) but [negated]", "not", "any size but large"),
        Pattern("neither", "(?= none) something_else [((?! stop | nor) .){1,60}]", "not", "neither Vigo nor Lugo"),
        Pattern(
            "refusal",
            "(refusals | than) [((?! stop | separators common? (not | refusals | requests | adding)) .){1,60}]",
            "not",
            "I don't want the first",
            when=CHOOSING,
        ),
        Pattern(
            "all the rest",
            "(?<= start) [((?! adding | removing | keep) .){1,60}] (?= (removing | requests) OTHER)",
            "not",
            "just the Tilda, remove the rest",
            when=("thinning",),
        ),
        Pattern(
            "keep",
            "keep (?! ((?! stop | separators) .){0,30} ((?! for_day) off | unchanged))"
            " [((?! stop | removing | separators also? requests) .){1,60}]",
            "not",
            "drop Goa and keep Bali",
            when=("remove",),
        ),
        Pattern(
            "cancel one but keep another",
            "removing ((?! removing) .){1,30} keep [rest]",
            "not",
            "cancel Goa but keep Bali",
            when=BROWSING,
        ),
        Pattern(
            "keep one and change another",
            "keep [the? modifier+] (?= (separators | stop)+ (making | swaps) (?! IT))",
            "not",
            "keep the Tilda and make the Vera two",
            when=("update",),
        ),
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
            "without ((?<! corrections) article | for_day the | (?<! start corrections) | (?! NAME))"
            " more? [modifier+ (or article? modifier+)*]",
            "not",
            "the one without a pool",
            when=(*CHOOSING, *LOOKING, "answering"),
        ),
        Pattern(
            "no Tilda",
            "((?<= start) (talk | stop){0,4} without | without (?= VALUE? NAME for_day common)) [VALUE? NAME]",
            "not",
            "no Tilda today, just two Veras",
            when=("copy",),
        ),
        Pattern(
            "the one without",
            "(?<= THING | NAME | VALUE | SELECT | noun | relatives) without article? [modifier+]",
            "not",
            "remove the one without a hood",
            when=("thinning",),
        ),
    ],
]
SWAPS = [
    Pattern("swap for", "swaps [old] (?! links) swap_links [new]", "swap", "swap the one with a hood for the Vera"),
    Pattern("replace with", "swaps [old] swap_links [new]", "swap", "replace the Tilda with the Vera"),
    Pattern(
        "instead of",
        "(?<= stop) (?! making the NAME VALUE) (?= rest instead_of [rest]) [((?! instead_of) .)+]",
        "swap",
        "add the Vera instead of the Tilda",
    ),
    Pattern(
        "instead of, first",
        "(?<= stop) instead_of [rest] ((?! end) stop+ | yes_or_no speaker) [rest]",
        "swap",
        "instead of the Tilda, the Vera",
    ),
    Pattern(
        "I meant, not",
        "(?= meant rest comma? not [rest]) meant [((?! stop | not) .){1,60}]",
        "swap",
        "I meant the Vera, not the Tilda",
    ),
    Pattern(
        "rather than",
        "(?= rather rest than [rest]) [((?! than) .)+]",
        "swap",
        "I would rather have the Vera than the Tilda",
    ),
    Pattern("I meant", "[] meant [the? modifier+ THING? | the SELECT] (?= fillers* stop)", "swap", "I meant the Vera"),
    Pattern("instead", "[] (?<= stop) [rest] instead", "swap", "the Vera instead"),
    Pattern(
        "make one another",
        "making [the NAME] [indefinite VALUE? (NAME | noun)] fillers? stop",
        "swap",
        "make the Tilda a Vera",
        when=("update",),
    ),
    Pattern(
        "make it",
        "[COUNT? IT] [(the | indefinite (?= VALUE? NAME)) rest]",
        "swap",
        "make it the Vera",
        when=("update",),
    ),
]
