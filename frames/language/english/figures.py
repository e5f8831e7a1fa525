"""Numbers, prices, times and dates, the ranges that they bound, and counts."""

from __future__ import annotations

from .. import meanings as m
from ..patterns import COUNTING, RECOUNTING, Pattern

NUMBERS = [
    Pattern(
        "spelled number",
        "[tens dash? numbers | spelled powers (separators? spelled | powers)+]",
        "NUMBER",
        "under two hundred and five",
        m.spelled_number,
    ),
    Pattern(
        "thousands",
        "([number] | indefinite | (?<= under | at_most | over | at_least)) [powers]",
        "NUMBER",
        "under 1.5 lakh",
        m.multiplied,
    ),
    Pattern("dozens", "[number] dozens", "NUMBER", "add two dozen Tildas", m.dozens),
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
    Pattern("clock time", "[time | number (?= clock)] clock?", "FIGURE", "the 6:45", m.clock),
    Pattern("month and day", "[months] the? [day]", "FIGURE", "the one on May 5", m.date),
    Pattern("day and month", "[day] (of | (?! talk (talk | not | word))) [months]", "FIGURE", "the 5th of May", m.date),
    Pattern("month", "((?<= the | links | in_time) | (?! talk)) [months]", "FIGURE", "the one in May", m.date),
    Pattern("weekday", "[weekdays]", "FIGURE", "the Friday one", m.weekday),
    Pattern("one period", "indefinite [periods]", "FIGURE", "under an hour", m.one_period),
    Pattern("noon", "[times_of_day]", "FIGURE", "before noon", m.noon),
]
RANGES = [
    Pattern("between", "between the? [amount] separators the? [amount]", "RANGE", "between 90 and 100", m.between),
    Pattern(
        "bound",
        "[under | at_most | over | at_least] ((?<= at_most) (around | links))? article? [decade | decades | amount]",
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
COUNTS = [
    Pattern(
        "same again",
        "same_again | the? same again | the same of"
        " | ((?<! number | of) the | (?<= stop)) same (?= (but | links)+ VALUE)",
        "COUNT",
        "the same again",
        m.constant(m.Count(None, "more")),
        COUNTING,
    ),
    Pattern(
        "double",
        "(?<! article) doubling (?= the | IT | NAME | noun)",
        "COUNT",
        "double the Tilda",
        m.constant(m.Count(None, "more")),
        RECOUNTING,
    ),
    Pattern(
        "another", "(?! ignore (?! NAME)) another [number]?", "COUNT", "add another Tilda", m.count("more"), COUNTING
    ),
    Pattern("a spare", "indefinite more [] (?= NAME)", "COUNT", "add a spare Tilda", m.count("more"), ("copy",)),
    Pattern(
        "one off",
        "[] (?<= removing | separators) (?= fillers) indefinite (?= modifier)",
        "COUNT",
        "remove a Tilda",
        m.count("exactly"),
        ("remove",),
    ),
    Pattern("down by", "lowering old @ by [number]", "COUNT", "reduce it by two", m.count("fewer"), COUNTING),
    Pattern("up by", "raising old @ by [number]", "COUNT", "increase it by two", m.count("more"), COUNTING),
    Pattern(
        "from five to three",
        "for_day number (for_day | TALK) [number]",
        "COUNT",
        "change it from 5 to 3",
        m.count("exactly"),
        RECOUNTING,
    ),
    Pattern(
        "to two of the large",
        "(?<= swap_links) [number] of (?= the? word? VALUE)",
        "COUNT",
        "change it to two of the large",
        m.count("exactly"),
        RECOUNTING,
    ),
    Pattern(
        "and four of them",
        "(?<= separators) (?<! comma) [number] of (?= IT fillers? stop)",
        "COUNT",
        "make it red, and four of them",
        m.count("exactly"),
        RECOUNTING,
    ),
    Pattern(
        "swapped for two",
        "swaps old swap_links @ [number] (?= VALUE? (NAME | noun | adjective))",
        "COUNT",
        "swap the Tilda for two Veras",
        m.count("exactly"),
        COUNTING,
    ),
    Pattern(
        "as many",
        "the? same numbering (of | (?= stop)) (?! rest as)",
        "COUNT",
        "the same number of Tildas",
        m.constant(m.Count(m.AS_MANY)),
        ("copy",),
    ),
    Pattern(
        "one Tilda fewer",
        "[number] (?= VALUE? (NAME | VALUE | noun) fewer)",
        "COUNT",
        "one Tilda less",
        m.count("fewer"),
        RECOUNTING,
    ),
    Pattern("half", "(?<! adding) half of?", "COUNT", "make half of them large", m.constant(m.HALF), RECOUNTING),
    Pattern("half red", "half (?= links? strange? VALUE)", "COUNT", "half large", m.constant(m.HALF), ("copy",)),
    Pattern("his", "[] owned (?= VALUE)", "COUNT", "make his large", m.count("of them"), RECOUNTING),
    Pattern(
        "plus one",
        "plus @ [number] (?= fillers? stop | up_to | (?<= start . .) (NAME | VALUE))",
        "COUNT",
        "plus one",
        m.count("more"),
        RECOUNTING,
    ),
    Pattern("minus one", "(minus | (?<= start) dash) [number]", "COUNT", "minus one", m.count("fewer"), RECOUNTING),
    Pattern("two off", "[number] (?= (?! for_day) off)", "COUNT", "take 2 off", m.count("fewer"), RECOUNTING),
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
        "((?<! the | preposition) (?<! indefinite VALUE) | (?<= adding links)) [number]"
        " (?! SLOT | periods | up_to number)"
        " (?! (?<= digits) (possessives | adding | removing))"
        " (?= modifier | article | (?<= comma .) relatives VALUE | SELECT | (?<= spelled) IT | CHANGE"
        " | common (?<! fillers) | (?<= spelled) (?<! being .) (?<! being talk .) (talk | stop | separators))",
        "COUNT",
        "add two Tildas",
        m.count("exactly"),
        COUNTING,
    ),
    Pattern(
        "count after its thing",
        "(((?<= (NAME | VALUE | IT | THING) (comma | colon)) | (?<= (NAME | VALUE | IT | THING) fillers comma))"
        " (?= . fillers? stop) | (?<= NAME | VALUE) bracket (?= . mark))"
        " [small] ((?<= bracket .) mark)? (?! . digits)",
        "COUNT",
        "add the Tilda, 5, red",
        m.count("exactly"),
        ("copy",),
    ),
    Pattern("quantity 3", "[count_words | SLOT] colon? [number]", "COUNT", "the Tilda, qty 3", m.named_count, COUNTING),
    Pattern(
        "twice",
        "(?<= NAME | IT | SELECT) twice (?= fillers? stop)",
        "COUNT",
        "add it twice",
        m.constant(m.Count(2)),
        ("copy",),
    ),
    Pattern(
        "take four",
        "((?<= adding | requests | wanting) (?<! before_digit) | (?<= lowering for_day)) [number]"
        " (?= fillers? stop? end | (?<= adding .) links stop)",
        "COUNT",
        "we will take 4",
        m.count("exactly"),
        COUNTING,
    ),
    Pattern(
        "new count",
        "(?<! the | links) [number] (?= stop | separators | talk | not)",
        "COUNT",
        "make it 3",
        m.count("exactly"),
        RECOUNTING,
    ),
]
LONE_NUMBERS = [
    Pattern(
        "a count or a price",
        "(?<= (NAME | VALUE | IT) breaks) [digits] (?= mark? fillers? stop) (?! . digits)",
        "UNSERVED",
        "add the Tilda, 20",
        m.unless_a_year,
        ("copy", "thinning"),
    ),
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
        "compare by number",
        "[small] ((?= (separators | or | compared) digits) | (?<= small (separators | or) .))",
        "SELECT",
        "can 1 and 3 go",
        m.place,
    ),
    Pattern("large figure", "(?<! NAME) (?! small | spelled) [number]", "RANGE", "I would pay 95", m.exactly),
    Pattern(
        "small figure",
        "((?<= THING preposition) | (?<= THING relatives common) | (?= . THING)) [number]",
        "RANGE",
        "the one for 4",
        m.exactly,
    ),
]
