# The words that frames know. "Words" in docs/settings.md says what each list is for, and how a bot replaces it.

# --- Pointers
ordinals:
  - [first, 1st, number one, number 1, option one, option 1, "#1", the former, top one]
  - [second, 2nd, number two, number 2, option two, option 2, "#2"]
  - [third, 3rd, number three, number 3, option three, option 3, "#3"]
  - [fourth, 4th, number four, number 4, option four, option 4, "#4"]
  - [fifth, 5th, number five, number 5, option five, option 5, "#5"]
  - [sixth, 6th, number six, number 6, option six, option 6, "#6"]
  - [seventh, 7th, number seven, number 7, option seven, option 7, "#7"]
  - [eighth, 8th, number eight, number 8, option eight, option 8, "#8"]
  - [ninth, 9th, number nine, number 9, option nine, option 9, "#9"]
  - [tenth, 10th, number ten, number 10, option ten, option 10, "#10"]
  - [eleventh, 11th, number 11, option 11, "#11"]
  - [twelfth, 12th, number 12, option 12, "#12"]
  - [thirteenth, 13th, number 13, option 13, "#13"]
  - [fourteenth, 14th, number 14, option 14, "#14"]
  - [fifteenth, 15th, number 15, option 15, "#15"]
  - [sixteenth, 16th, number 16, option 16, "#16"]
  - [seventeenth, 17th, number 17, option 17, "#17"]
  - [eighteenth, 18th, number 18, option 18, "#18"]
  - [nineteenth, 19th, number 19, option 19, "#19"]
  - [twentieth, 20th, number 20, option 20, "#20"]
# 25th
ordinal_endings: [st, nd, rd, th]
# "option 25"
numbering: [option, number, "#", choice, result, offer, item, nr]
last: [last, the final, the latter, bottom one]
before_last: [penultimate, next to last, next-to-last, last but one, the one before last, the one before the last]
middle: [middle]
other: [the other, other one, that other]
all: [both, them, all of them, them all, all of these, all of those, the others, all two, all three, all four, all five,
  these two, those two, compare all, compare these, compare those, compare the two, each of them, each one]
# Mean `all` only to an intent that removes or updates.
all_in_edits: [all, everything, each, every, whole, empty, clear]
back: [back, previous, the one before, earlier one]
# "the first list"
lists: [list, page, batch, set of results, search]
# Compare in all lists so far.
everything: [so far, everything so far, of everything, all the lists, any list, overall, everything you showed,
  everything you have shown, everything you've shown, all you showed, all you have shown, all you've shown]
# No pointers in "can I see it first" and "send it back".
adverbs: [first, second, last, back, middle]
ignore: [a second, one second, second thought, second thoughts, second hand, second-hand, second class,
  first of all, at first, first class, first name, first time, first day, first night, first thing,
  first floor, second floor, third floor, first person, second person, third person, first-person, third-person,
  1st person, 3rd person, first come, first aid, first off, first things first, first-class, second-class, third party, third-party,
  at last, last minute, last-minute, last name, last day, last night, last week, last month, last year, last thing,
  last question, last time, does it last, will it last, does that last, does this last, the other day, the other hand,
  middle of, middle name, middle east, middle eastern, middle ages, money back, and back, flight back, fly back,
  way back, be back, i get back, we get back, i come back, we come back, call me back, set me back, set us back,
  sets me back, get back to you, laid back, laid-back, at the back, in the back, back of, back then, both of us,
  us both, we both, both ways]

# --- Numbers and times
numbers: [[one], [two], [three], [four], [five], [six], [seven], [eight], [nine], [ten], [eleven], [twelve], [thirteen],
  [fourteen], [fifteen], [sixteen], [seventeen], [eighteen], [nineteen]]
# The rows are 10, 20, 30...
tens: [[], [twenty], [thirty], [forty], [fifty], [sixty], [seventy], [eighty], [ninety]]
# The rows are 10, 100, 1,000...
powers: [[], [hundred], [thousand, k, grand], [], [lakh, lakhs], [million]]
# The rows are the 10s, 20s, 30s...
decades: [[], [twenties], [thirties], [forties], [fifties], [sixties], [seventies], [eighties], [nineties]]
# What makes a decade of 90: a word before it, as in Spanish, or an ending.
before_decade: []
after_decade: [s]
# A price of 0.
zero: [free]
currencies: [dollar, dollars, bucks, euro, euros, pound, pounds, quid, rupee, rupees, rs, usd, eur, gbp, inr]
months: [[january, jan], [february, feb], [march, mar], [april, apr], [may], [june, jun], [july, jul], [august, aug],
  [september, sep, sept], [october, oct], [november, nov], [december, dec]]
weekdays: [[monday], [tuesday], [wednesday], [thursday], [friday], [saturday], [sunday]]
# Morning, noon, afternoon and evening, in this order.
times_of_day: [[morning], [noon, midday], [afternoon], [evening, tonight]]
# "5 o'clock"
clock: [o'clock, oclock]
# "The first night" is no pointer.
periods: [day, night, week, weekend, month, year, century, time, minute, hour, this month, next month, the month]
# "On the 2nd" is a date, and "for the 2nd" may be.
on_day: ["on", until, till, by, starting, before, after]
for_day: [for, from, to]
under: [under, below, less than, fewer than, lower than, before, earlier than, "<"]
at_most: [at most, up to, no more than, not more than, not over, no later than, not later than, max, maximum, within]
over: [over, above, more than, higher than, greater than, after, later than, ">"]
at_least: [at least, no less than, not less than, no fewer than, no earlier than, min, minimum, since]
# "100 or less", "4 stars or more"
or_less: [or less, or fewer, or under, or below, or lower, or earlier, and under, and below, tops]
or_more: [or more, or over, or above, or higher, or later, or better, and up, and above, and over, "+"]
# The range words that are about a time or a year.
in_time: [before, after, earlier than, later than, no later than, not later than, no earlier than, since, or earlier,
  or later]
between: [between]
# "100 to 150"
up_to: [to, "-", "–"]
around: [around, roughly, approximately, close to]

# --- Negation
not: [not, except, except for, apart from, anything but, any but, all but, all except, everything but, everything except, other than, rather than,
  instead of, nor, don't, doesn't, didn't, isn't, wasn't, aren't, weren't, can't, cannot, won't, wouldn't, hasn't got]
# The negations that also mean all the rest, that never cancel another, and that make an exception.
all_but: [all but, all except, everything but, everything except]
nor: [nor]
exceptions: [except, except for, apart from, all but, all except, everything but, everything except, other than]
without: ["no", without]
refusals: [don't think i want, don't think we want, don't think i like,
  don't want, do not want, don't like, do not like, didn't like, don't need, do not need, no longer want,
  no longer need, no more, not interested in, not keen on, not a fan of, hate, dislike, skip, forget, forget about, avoid]
rejections: [too, is not for me, isn't for me, is not for us, isn't for us, doesn't work, does not work, won't work,
  won't do, is no good, isn't good, is not good, doesn't suit, is too, "'s too", looks too, seems too, sounds too]
not_negations: [don't mind, do not mind, won't mind, wouldn't mind, would not mind, why not, why don't, can't wait,
  not bad, not too bad, can't go wrong, can't resist, can't beat, not only, not just, don't know, not sure, don't care,
  no problem, no doubt, no worries, no matter, no thanks, no thank you, wouldn't say no, can't say no, don't forget,
  if not, or not, have not seen, have not tried, have not been, is too good, sounds too good, don't want to miss]
# Negates to an intent that removes: "drop Goa and keep Bali".
keep: [keep]
# What follows is compared with, and not chosen.
than: [than, different from, differ from, different to, compared to, compared with]

# --- Sentences
something_else: [something else, none of these, none of those, none of them, neither]
corrections: ["no", wait, sorry, oops, actually, or rather, i mean, i meant, make that]
separators: [and, ",", "n"]
or: [or]
# Words that start a clause, and so end a negation.
clauses: [but, because, since it, though, although, however, then, i want, i'd like, i would like, i prefer, i'd prefer,
  i'll, i will, we want, we'd like, we'll, give me, let's, lets]
questions: [is, are, does, do, has, was, will, what, whats, when, where, why, how, who]
yes_or_no: [is, are, does, do, has, have, was, will, can, isn't, doesn't, aren't]
# Questions whose "the hostel" may name a frame.
suggestions: [how about, what about, how much is, how much for, tell me about]
it: [it, them]
pronouns: [it, its, this, that, there]
they: [they, their, these, those]
the: [the, my, which]
# "A beach" names nothing.
indefinite: [a, an, any, some, another, something, somewhere, anything]
# "Which of them" asks for one, and "the ones" for all that fit.
which: [which]
ones: [ones]
things: [one, ones, option, item, choice, offer, thing, place, version]
links: [with, without, that, which, where, whose, who, near, next, by, from, in, "on", at, about, called, named]
# "The 5th of May"
of: [of]
# After these, a lone digit is a place in the list.
before_digit: [the, is, about, with, pick, choose, select, prefer]
# "More on the 2nd" is no date.
topics: [more, details, info, information, decided, settled]
# No name, even with a capital.
speaker: [i, we]
# "Where I can swim" is no question.
statements: [i, we, he, she, they, there, the, a, an]
# "First I need a price" has no pointer.
subjects: [i, we, you, tell, show, let, can, could, like, want, need]
# "Compare Goa with Bali"
compared: [with, to, versus, vs, against]
# The links that stay with the subject in "is the one with a pool free?".
relatives: [with, without, that, which, whose]
# "The one called Rex"
called: [called, named]
# A slot with one of these words in its name holds a frame's name.
name_slots: [name, title]
fillers: [the, a, an, one, that, please, i, mean, meant, for]
stemmer: [english]
common: [i, me, my, mine, myself, we, us, our, you, your, he, him, his, she, her, them, itself, someone, everyone,
  s, d, ll, re, ve, m, im, id, ill, thats, am, be, been, being, were, have, had, having, haven't, hasn't, did, done, can,
  could, would, should, shall, may, might, must, of, to, into, onto, as, if, so, up, out, "off", too, also, just, only,
  very, really, quite, rather, much, many, more, most, less, lot, lots, a little, bit, all, each, every, such, same, other, else,
  here, now, today, again, still, already, yet, ever, even, always, never, often, usually, sometimes, mainly, mostly,
  maybe, perhaps, probably, definitely, absolutely, certainly, instead, well, while, during, through, per, kind, sort,
  type, "yes", yeah, yep, ok, okay, alright, right, sure, fine, good, great, nice, perfect, excellent, lovely, wonderful,
  awesome, amazing, cool, better, best, decent, interesting, anymore, interested, thanks, thank, hello, hi, hey, oh, hmm, um,
  want, wanted, like, liked, love, need, prefer, think, guess, believe, know, remember, suppose, hope, wish,
  sound, sounds, look, looks, looking, seem, seems, work, works, suit, suits, go, goes, going, get, gets, got, come,
  comes, came, take, takes, give, make, makes, made, let, try, use, uses, used, see, show, showed, shown, tell, say, said,
  mention, mentioned, talk, talking, refer, referring, ask, choose, pick, select, book, reserve, order, buy, add, put,
  remove, cancel, delete, drop, change, switch, compare, versus, vs, difference, differences, diff, check, cost, costs, details, info, information]
