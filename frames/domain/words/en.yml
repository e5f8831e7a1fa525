# The words that frames know. "Words" in docs/settings.md says what each list is for, and how a bot replaces it.

# --- Pointers
ordinals: [[first, the former, first thing i added, first thing i ordered, top one, one at the top, top of the list], [second], [third], [fourth], [fifth], [sixth], [seventh], [eighth], [ninth], [tenth],
  [eleventh], [twelfth], [thirteenth], [fourteenth], [fifteenth], [sixteenth], [seventeenth], [eighteenth], [nineteenth],
  [twentieth]]
# 25th
ordinal_endings: [st, nd, rd, th]
# "option 25"
numbering: [option, number, "#", choice, result, offer, item, nr, line, no .]
last: [last, the last thing, what i just added, what i last added, the final, the latter, bottom one, one at the bottom, bottom of the list]
before_last: [penultimate, next to last, next-to-last, last but one, one before last, the one before last,
  the one before the last]
middle: [middle]
# "The second from the bottom"
bottom: [bottom, end]
# These count in the two that were just talked about.
of_two: [the former, the latter]
other: [the other, other one, that other]
something: [anything, something, whichever]
bare_other: [other]
alike: [something like, anything like, one like, another kind, another type, another sort, similar, alternative, alternatives]
others: [the others, others, all the rest, the rest, the other ones, other ones, all the other, everything else]
all: [both, them all, all of them, all of these, all of those, compare all, each of them, each one, the lot, the whole lot]
# The words of `all` that mean exactly two.
both: [both]
# "Two of each" is about the frames just talked about, if those are several.
each: [each]
them: [them, em]
# "Any of them" is one.
any: [any, either, whichever]
# "Only the Tilda", to an intent that removes, keeps it.
only: [only, only want, only need, only keep, only take, just keep, only have, keep only, keep just]
next: [next, following]
before: [before, above]
after: [after, below]
# Mean `all` only to an intent that removes or updates.
all_in_edits: [all, everything, each, every, whole, entire, empty, clear, start over, start again, start from scratch, it all]
# The words of `all_in_edits` that reach beyond the options of an open question.
whole_cart: [everything, whole, entire, empty, clear, start over, start again, start from scratch]
# The words of `whole_cart` that ask for a removal.
emptying: [empty, clear, start over, start again, start from scratch]
back: [back, previous, earlier one]
# "the first list"
lists: [list, page, batch, set of results, search]
this_page: [this page, this batch, these new ones]
# Compare in all lists so far.
everything: [so far, we've seen, we have seen, we've looked at, earlier list, everything so far, of everything, all the lists, any list, overall, everything you showed,
  everything you have shown, everything you've shown, all you showed, all you have shown, all you've shown]
# No pointers in "can I see it first" and "send it back".
adverbs: [first, second, last, back, middle]
ignore: [a second, one second, second thought, second thoughts, second hand, second-hand, second class,
  first of all, at first, first class, first name, first time, first day, first night, first thing,
  first floor, second floor, third floor, first person, second person, third person, first-person, third-person,
  1st person, 3rd person, first come, first aid, first off, first things first, first-class, second-class, third party, third-party,
  at last, last minute, last-minute, last name, last day, last night, last nite, last week, last month, last year, last thing,
  last spring, last summer, last autumn, last winter, last christmas, last question, last change, last request, last time, does it last, will it last, does that last, does this last, the other day, the other hand,
  middle of, down the middle, middle name, middle east, middle eastern, middle ages, money back, and back, flight back, fly back,
  way back, be back, i get back, we get back, i come back, we come back, call me back, set me back, set us back,
  sets me back, get back to you, laid back, laid-back, at the back, in the back, back of, back then, both of us,
  which last, last longer, us both, we both, both ways]

# --- Comparisons that need no `least` and `most`, and the words in the name of a slot that serves them
cheapest: [cheapest, cheaper, least expensive, less expensive, lowest price, lowest priced, most affordable,
  costs less, costs least, costs the least, cheap one]
dearest: [dearest, dearer, most expensive, more expensive, priciest, pricier, highest price, costs more, costs most,
  costs the most, expensive one, pricey one]
earliest: [earliest, earlier, soonest, sooner]
latest: [latest, later]
shortest: [shortest, shorter]
longest: [longest, longer]
lightest: [lightest, lighter, weighs less, weighs least, weighs the least]
heaviest: [heaviest, heavier, weighs more, weighs most, weighs the most]
quickest: [quickest, quicker, fastest, faster]
best_rated: [best rated, top rated, highest rated, better rated, best-rated, top-rated, highest-rated, best rating,
  highest rating, best reviewed]
# "The most comfortable"
degrees: [most, least, more, less, best]
# "The cheaper" is one of two just compared. A word that ends in one of these may also mean the whole list.
superlative_endings: [est, most, least]
price_slots: [price, cost, fare, fee, rent]
duration_slots: [duration, nights, days, hours, minutes, runtime]
length_slots: [length, distance, pages]
weight_slots: [weight]
rating_slots: [rating, stars, score]

# --- Counts and changes
adding: [add, buy, order, book, reserve, purchase, grab, include, pop, put, stick, chuck, throw in, can go in, put in, pop in, chuck in, stick in, sign me up, sign us up]
removing: [remove, rm, delete, drop, cancel, scrap, scratch, ditch, nix, lose, bin, wipe, get rid of, get rid, can wait, take out, take off, take away, leave out,
  leave off, can come off, can come out, can go, had better go, has to go, have to go, needs to go, will have to go, ll have to go, must go, do without]
# Other verbs whose object is the thing meant.
requests: [take, knock, want, like, love, need, prefer, get, have, give, gimme, looking for, choose, pick, select, try, see, show, show me, make, change, go with,
  go for, stick with, split, update, increase, reduce, bump, do, watch, play, rent]
making: [make, make that, should be, needs to be, need to be, has to be]
already: [already]
wanting: [only want, only need, i want, i'd like, i would like, we want, we'd like, give me, gimme]
swaps: [swap, change, switch, replace, exchange, trade, turn, move, upgrade, downgrade]
swap_links: [for, to, up to, upto, with, into]
instead: [instead, in its place, in their place]
rather: [rather]
# "I prefer the sea to the hills" turns the hills down.
preferring: [prefer, prefers, i prefer, i'd prefer]
meant: [i meant, i ment]
instead_of: [instead of, insted of, rather than, in place of]
# "Take the railcard off"
"off": ["off", from, out, away, back off, back out]
# Takes off an option and nothing else: "hold the sugar", but "hold the room".
withholding: [hold, skip]
another: [another, anuther, a second, a second one]
same_again: [same again, the same again]
doubling: [double, dubble]
# "A tea for me and the same for him" is two.
ditto: [and the same for, and same for]
half: [half, halve]
# "Several Tildas" and "remove some of them" say no count that could be carried out.
several: [several, lots, loads, plenty]
some_of: [some of, most of]
twice: [twice]
respectively: [respectively]
# After a removal, "add it again" is plain, and "add it" is not.
again: [again, after all]
# Of several lines, "mine" may be any.
mine: [mine]
# "The Tilda, quantity 3"
count_words: [quantity, qty]
# "Any colour but red"
but: [but]
# "A Tilda to match" does not say in what.
matching: [to match]
# "In the same size"
same: [same]
more: [more, mor, extra, additional, further, spare]
fewer: [fewer, less, too many]
# To an intent that updates, "plus one" is one more.
plus: [plus, "+", add]
minus: [minus]
# These say how many there are to be, and not how many to add or remove.
in_total: [in total, altogether]
enough: [will do, is enough, is enuf, are enough, is plenty, will be enough]
# "Reduce it by two"
lowering: [reduce, lower, decrease, cut, drop, down]
raising: [increase, raise, bump, up]
by: [by]
# "Make his large" is one of a line.
owned: [his, hers, mine]
# "2 x Aria"
times: [x, ×, times]
undo: [undo, revert, take that back, put it back, put that back, change it back, change that back]

# --- Numbers and times
numbers: [[one], [two, a couple, a couple of], [three], [four], [five], [six, half a dozen], [seven], [eight], [nine], [ten], [eleven], [twelve, a dozen], [thirteen],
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
currencies: [dollar, dollars, bucks, euro, euros, pound, pounds, quid, rupee, rupees, rs, usd, eur, gbp, inr, cent, cents,
  pence]
months: [[january, jan], [february, feb], [march, mar], [april, apr], [may], [june, jun], [july, jul], [august, aug],
  [september, sep, sept], [october, oct], [november, nov], [december, dec]]
weekdays: [[monday], [tuesday], [wednesday], [thursday], [friday], [saturday], [sunday]]
# Morning, noon, afternoon and evening, in this order.
times_of_day: [[morning], [noon, midday], [afternoon], [evening, tonight]]
# "5 o'clock"
clock: [o'clock, oclock]
morning_hours: [am, a . m, a . m .]
evening_hours: [pm, p . m, p . m .]
and_a_half: [and a half]
dozens: [dozen]
# "The first night" is no pointer.
periods: [day, night, week, weekend, month, year, century, time, minute, hour, days, nights, weeks, months, years,
  minutes, hours, this month, the month]
relative_days: [today, tonight, tomorrow, yesterday]
# "On the 2nd" is a date, and "for the 2nd" may be.
on_day: ["on", until, till, by, starting, before, after]
for_day: [for, from, to]
under: [under, below, less than, fewer than, lower than, before, earlier than, "<"]
at_most: [at most, up to, upto, no more than, nothing over, nothing above, nothing more than, not more than, not over, no later than, not later than, max, maximum, within,
  budget is, my budget is, our budget is, budget of]
over: [over, above, more than, higher than, greater than, after, later than, ">"]
at_least: [at least, no less than, nothing under, nothing below, not less than, no fewer than, no earlier than, min, minimum, since]
# "100 or less", "4 stars or more"
or_less: [or less, or fewer, or under, or below, or lower, or earlier, and under, and below, tops, at most, to spend]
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
  instead of, insted of, nor, don't, doesn't, didn't, isn't, wasn't, aren't, weren't, can't, cannot, won't, wouldn't, hasn't got,
  never said, never asked for, never wanted, none of us can, neither of us can, nobody can, no one can]
# The negations that also mean all the rest, that never cancel another, and that make an exception.
all_but: [all but, all except, everything but, everything except]
nor: [nor]
exceptions: [except, except for, apart from, all but, all except, everything but, everything except, other than]
without: ["no", without, with no]
refusals: [changed my mind about, changed my mind on, can't afford, pass on, gone off, decided against, don't think i want, don't think we want, don't think i need, don't think we need, don't think i like,
  don't want, do not want, don't like, do not like, didn't like, don't need, do not need, won't need, won't be needing, no longer want,
  doesn't want, does not want, doesn't need, does not need, didn't want, didn't order, didn't ask for, never ordered, never asked for,
  no longer wants, no longer needs, no longer need, no need to, no need for, no more, don't bother with, not interested in, not keen on, not a fan of, hate, hates, dislike, doesn't like, can't stand, skip, forget, forget about, never mind, avoid]
rejections: [too, is too many, are too many, is overrated, was a mistake, by mistake, by accident, is not for me, isn't for me, is not for us, isn't for us, doesn't work, does not work, won't work,
  won't do, is no good, isn't good, is not good, doesn't suit, is too, "'s too", looks too, seems too, sounds too]
not_negations: [don't mind, do not mind, won't mind, wouldn't mind, would not mind, why not, why don't, can't wait,
  not bad, not too bad, can't go wrong, can't resist, can't beat, not only, not just, don't know, not sure, don't care,
  no problem, no doubt, no worries, no matter, no thanks, no thank you, wouldn't say no, can't say no, don't forget,
  if not, or not, have not seen, have not tried, have not been, is too good, sounds too good, don't want to miss]
# Negates to an intent that removes: "drop Goa and keep Bali".
keep: [keep, leave, stick with]
# "Leave the Tilda as it is" asks for nothing.
unchanged: [as it is, as they are, as is, alone, unchanged]
# What follows is compared with, and not chosen.
than: [than, different from, differ from, different to, compared to, compared with]

# --- Sentences
something_else: [something else, none of these, none of those, none of them, neither]
none: ["no", none, none of them, none of these, none of those, neither, neither of them, never mind, nevermind, forget it,
  nope, nah, no thanks, no thank you, don't, do not, keep it, leave it, cancel, stop, just kidding, only joking]
"yes": ["yes", yeah, yeh, ye, yep, yup, ya, y, ok, okay, sure, correct, right, exactly, indeed, please, please do, go ahead, do it, confirm, fine,
  alright, absolutely, definitely, of course, great, perfect, lovely, good, nice, excellent, cool, yea]
# "Ok, bye" is no yes.
farewells: [bye, goodbye]
corrections: ["no", wait, wait no, oh no, sorry no, sorry, oops, just kidding, only joking, actually, or rather, i mean, i meant, i ment, make that]
separators: [and, ",", "n", "&", "+", plus, as well as, along with, together with]
also: [also, too, as well, aswell, aswel, as wel]
# "Just the one" is a count.
merely: [just, only]
or: [or]
# Words that start a clause, and so end a negation.
clauses: [but, because, cause, cos, coz, cuz, so that, in case, since it, though, although, however, then, i want, i'd like, i would like, i prefer, i'd prefer,
  i'll, i will, we want, we'd like, we'll, give me, let's, lets, lol, haha, btw, by the way, tbh, anyway]
# Starts a clause, except in "not so big".
so: [so]
# Words that start a reason.
reasons: [because, since it, cause, cos, coz, cuz, so that, in case]
# "My wife says..." names no thing.
reporting: [says, said, thinks, wants, likes, loves, prefers, needs, hates, told, reckons, insists, asking for, asks for, begging for]
# What follows these is a clause of its own.
saying: [says, reckons, insists]
# With `questions`, `being` and `reporting`, the verbs that make a statement of a clause.
stating: [ve, will be, is too, is too many, are too many, were, had, have just, have been, have got, have come, been, got, came, goes, looks, seems, sounds, would, doesn't, didn't, isn't, wasn't, aren't,
  weren't, hasn't, haven't, won't, wouldn't, can't, thats, theres, turns out]
# Nouns that small talk is about, and that "it" never means.
people: [mum, mom, mother, dad, father, parents, wife, husband, partner, girlfriend, boyfriend, sister, brother, son, daughter,
  niece, nephew, aunt, uncle, cousin, granny, gran, grandma, grandad, grandpa, grandson, granddaughter, grandchildren, twins,
  boys, girls, lads, kids, children, friend, friends, neighbour, neighbours, neighbor, flatmate, roommate, colleague, colleagues,
  ppl, boss, manager, client, clients, customer, customers, teacher, doctor, vet, landlord, hubby, missus]
# Asks for another thing, and not about "it".
stocking: [do you do, do u do, do you have any, have you got any, got any, do you sell, do u sell, do you stock,
  do u stock, do you carry, do u have any, you got a, u got a, have you got, you got any, u got any, do you have,
  do u have]
# So do these, unless "the" follows.
proposals: [how about, what about, wot about, wat about]
questions: [is, are, does, do, has, was, will, what, whats, when, where, why, how, who]
# These open a question of fact, which asks for no edit unless it has one of the next.
inquiries: [is, are, does, did, was, were, has, should, what, whats, why, which]
# "Add it if it is washable" and "I might add it" are confirmed.
conditions: [if, unless, as long as, provided, providing]
hedges: [might, next time, for later, later on, another time, another day, some day, someday, thinking about, thinking of,
  considering, not sure about, think about, maybe later]
# These ask to be shown or told something.
browsing: [show, see, show me, tell me, tell me about, remind me, compare, who, where, how much is, how much for]
# What is told with one of these is not asked for.
bygones: [yesterday, usually, normally, used to, i had, we had, last time, last week, last year]
possible: [possible, ok, okay, alright, mind, late, chance, way]
how: [how]
doing: [do, does, did]
your: [your, ur]
yours: [yours]
being: [is, am, are, r, he's, she's, i'm, we're, they're, hes, shes, im]
yes_or_no: [is, are, r, does, do, has, have, was, will, can, isn't, doesn't, aren't]
# Questions whose "the hostel" may name a frame.
suggestions: [how about, what about, wot about, wat about, how much is, how much for, tell me about, more about]
it: [it, them, em]
pronouns: [it, its, this, that, there]
there: [there]
demonstratives: [this, that, these, those]
they: [they, their, these, those]
the: [the, teh, my, which, wich]
# "Los dos" is both, and "el dos" the second.
the_plural: [the]
possessives: [my, our, his, her]
# "A beach" names nothing.
indefinite: [a, an, any, some, another, something, somewhere, anything]
# "Which of them" asks for one, and "the ones" for all that fit.
which: [which, wich]
ones: [ones, those]
things: [one, ones, option, item, choice, offer, thing, thingy, place, version]
links: [with, without, with no, that, which, where, whose, who, near, next, by, from, in, "on", at, about, called, named]
# What comes before an option: "in red".
in_option: [in]
# "As a gift" is a purpose.
as: [as]
# So is "to go with the Tilda", after another name.
going_with: [go with]
# "The 5th of May"
of: [of]
# After these, a lone digit is a place in the list.
before_digit: [the, is, about, with, go with, difference between, diff between, pick, choose, select, prefer]
# "More on the 2nd" is no date.
topics: [more, details, info, information, decided, settled]
speaker: [i, we]
persons: [he, she, im, ive, weve, theyve, theyre, theyll, they'll, he's, she's, i'm, we're, hes, shes]
# "First I need a price" has no pointer.
subjects: [i, we, you, tell, tell me, show, show me, let, can, could, like, want, need]
# "Compare Goa with Bali"
compared: [with, to, versus, vs, against]
# Without one of these, "with" and "to" compare nothing.
comparing: [compare, compares, comparison, versus, vs, against, similar, differ, difference, differences, difference between,
  differences between, diff between, stack up]
# The links that stay with the subject in "is the one with a pool free?".
relatives: [with, without, with no, that, which, whose]
# "The one called Rex"
called: [called, named]
# A slot with one of these words in its name holds a frame's name.
name_slots: [name, title]
fillers: [the, a, an, one, that, please, i, mean, meant, for]
stemmer: [english]
common: [in law, in laws, might i, in that case, do you have left, have you got left, for the same reason, false alarm, than the others, than the rest, as the others, mornin, nobody, somebody, abit, like the others, like the rest, make a change, i have to go, we have to go, sry, prob, hows, rite, should be, needs to be, need to be, has to be, after all, on reflection, in fact, come back, coming back, my mistake, turns out, on earth, that's all, thats all, that is all, that'll be all, that will be all, that will be everything, that's everything, so that's, so thats, no longer, so much, so many, obvs, defo, gr8,
  good morning, good afternoon, good evening, i, me, my, mine, myself, we, us, our, you, your, he, him, his, she, her, them, itself, someone, everyone,
  s, d, ll, re, ve, m, im, id, ill, il, thats, am, be, been, being, were, have, had, having, haven't, hasn't, did, done, can,
  could, would, might as well, should, shall, may, might, must, of, to, into, onto, as, if, so, up, out, "off", too, also, just, only,
  very, really, quite, rather, much, many, more, most, less, lot, lots, a little, bit, all, each, every, such, same, other, else,
  here, now, today, again, still, already, yet, ever, even, always, never, often, usually, sometimes, mainly, mostly,
  maybe, perhaps, probably, definitely, absolutely, certainly, instead, well, while, during, through, per, kind, kinds, sort,
  sorts, type, types, "yes", yeah, yep, ok, okay, alright, right, sure, fine, good, great, nice, perfect, excellent, lovely, wonderful,
  awesome, amazing, cool, better, best, decent, interesting, anymore, interested, thanks, thank, hello, hi, hey, oh, hmm, um,
  want, wanted, like, liked, love, need, prefer, think, guess, believe, know, remember, suppose, hope, wish,
  sound, sounds, look, looks, looking, seem, seems, work, works, suit, suits, go, goes, going, get, gets, got, come,
  comes, came, take, takes, give, make, makes, made, let, try, use, uses, used, see, show, showed, shown, tell, tell me, remind me, say, said,
  mention, mentioned, talk, talking, refer, referring, ask, choose, pick, select, book, reserve, order, buy, add, put,
  remove, cancel, delete, drop, change, switch, compare, versus, vs, difference, differences, diff, difference between, differences between, diff between,
  check, cost, costs, details, info, information,
  ahead, cheers, mate, m8, bro, dude, buddy, yaar, ugh, argh, pls, plz, asap, thx, ta, bye, goodbye, fantastic, brilliant, terrific, superb, ideal, splendid, fun, wow, happy, glad,
  ready, able, possible, poss, available, acceptable, suitable, worth, pretty, exactly, totally, enough, away, over, down, anyway, else,
  please, help, assistance, idea, nothing, anything, everything, o, ah, hiya, lol, haha, u, ur, shd, shud, cud, wud, wat, wot, wht, hw, tel, abt, der, dat, dis, hv, hav, aight, duz, yknow, dunno, tho, soz, oops, omg, ooh, nah, hang on, hold on, oh dear, thank goodness, sigh, shame, what a shame, nvm, blimey, aw, aww, phew, yikes, whoops, my bad, typo,
  fat fingers, typical, honestly, apparently, unfortunately, sadly, gonna, wanna, gimme, lemme, yea, yay, super, people, person, persons, guests, adults,
  book a table, reserve a table, a table for, table for, free then]
# Nouns that stand for any thing on offer. Where a frame has one, it counts like any other word.
generic: [pack, packet, portion, items, things, stuff, product, products, options, pieces, units, copies, cart, basket, orders, quantity, amount, total,
  size, time, times, way, plan, mind, reservation, reservations, booking, appointment, schedule, visit, ticket, tickets, seat, seats,
  room, rooms, spot, places]
# Adjectives that make no other kind of a thing: "the little Tilda" is the Tilda.
vague: [little, litle, wee, big, cute, fancy, trusty]
# "Two things: ..." counts no item.
matters: [things, questions, changes]
# What things are counted in: "two packs".
measures: [pair, pairs, pack, packs, packet, packets, box, boxes, bottle, bottles, tin, tins, cans, jar, jars, tub, tubs,
  tube, tubes, set, sets, portion, portions, slice, slices, piece]

# Word files written for release 1.1 may have this list. Nothing reads it.
statements: []
