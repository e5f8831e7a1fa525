# An intent is only a guess. Where a wrong one would mislead, the bot also wants a word that bears it out, or else says
# that it did not understand. These actions always do, and others when the message names no trip.
need_a_cue: [action_alternatives, action_compare, action_drop, action_start_booking, action_cancel]
not_understood: Sorry, I didn't catch that, or I can't help with it. Try "help" to see what I can do.

# Each cue is a regex for the start of a word.
cues:
  search: "holida|vaca|trip|travel|getaway|get away|break|escape|go\\b|going|somewhere|anywhere|where|destination|\
    places?\\b(?! to eat)|(suggest|recommend) (me )?(some|any)|suggestion|idea|surprise|star|you pick|option|package|\
    romantic|adventur|relax|peace|quiet|time of year"
  select: "show|see\\b|look|open|th(e|at|is)|one\\b|it\\b|like|prefer|fine|back|not|which|\\d|first|second|last|\
    \\w+(est|er|th|rd)\\b"
  ask_about: "^and\\b|one\\b|first|second|third|last|luxur|fanc|pool|comes? (to|back)|return|damage|tell|more|detail|\
    deets|info|descri|about|ho?w (much|many|long|is|expens)|cost|pric|total|amount|rate|all in|each|star|night|days|\
    dates?\\b|leave|wi-?fi|internet|spa\\b|gym|facilit|ameni|(the|which|what|that) (hotel|resort)(?!\\W*$)|offer|\
    include|get\\b.* (at|for)|(it|that|hotel|stay|place) like|any good|nice|worth|again|expens|cheap|budget|which|\
    (does|has|do) (it|that|this|they) ha"
  ask_place: "known|famous|special|to (do|see)|season|open|closed|month|when|time|sight|attraction|activit|worth|\
    place|good (in|for)|like|what.* there\\W*$|where|heard"
  compare: "compar|vs|versus|diff|side by|next to|than|which|better|best|between|decide|choose|torn|table|together|\
    stack|against|these|them|those|or\\b|che[ae]p|cost|save|extra|that \\w+ (don|doesn)"
  book: "bo+k|res[ea]r?v|tak(e|ing) (it|th|num|opt|no\\b)|\\w*(ll|shall|rather) (take|have|go)|\
    go (with|w\\b|for|ahead|on)|going (with|for)|(let'?s|to) (do|go)|do it|it is\\b|lock|block|final|confirm|proceed|\
    sign|sold|settle|stick|i'?m in|choose|accept|the one\\b|want (it|th)|get (it|me)"
  alternatives: "else|other|another|differ|altern|more|next|new|none|neither|no\\b|not|nope|nah|don|any|rest|again|\
    bor|dull|meh|similar|instead|only|seen|close|besides|apart|except|where|going|can i"
  too_expensive: "che[ae]p|expens|inexp|pric|overpric|cost|dear|(?<!so )(?<!very )mu?ch|budget|afford|less|low|high|steep|lot|money|\
    spend|pay|range|broke|more|beyond|discount|deal|stretch|rob|rip|econom|reduc|reasonab|league|insane|ouch|yikes"
  nicer: "nice|bett|fanc|posh|lux|up|premium|class|splurge|high|comfort|basic|grand|best|star|more|pool|spa"
  other_hotels: "(hotel|stay|resort|room|lodge)s|other|another|else|differ|change|option|choice|accom|propert|star|nicer|\
    only|not|all"
  no_limit: "budget|limit|money|price|cost"
  drop: &dropping "drop|remov|delet|skip|scra|ditch|forget|exclu|avoid|rid|out|off|no|\\w+n'?t\\b|hate|been|did|done|\
    too|cut|lose|sick|tired|bored|strike|discard|elimin|much"
  drop_trip: *dropping
  cancel: "can[cs]e?l|unbook|off\\b|undo|remove|delete|scrap|drop"

  # These are no intents.
  fewer: "remove|drop|less|fewer|short|reduce|cut|t come"
  or_better: "stars?( hotels?)? (or|and) (better|above|more|up|higher)|at least \\w+[ -]?star"
  cheapest: "cheapest"
  extreme: "most\\b|best|\\w+iest"
  moving: "later|earlier|sooner"
  leaving: "check\\w*.?out|return|back on|until"
  in_all: "total|in all|altogether|overall|combined|for (everyone|all|both|the two)"
  hotels: "(hotel|stay|resort|option)s"
  pair: "two|both"
  several: "both|all|every|them|and\\b"
  seeking: "(an?|any|another) (hotel|resort|place)|(one|any|something|somewhere) with"
  pointing: "(cheapest|dearest|priciest|expensive) .*(with|and|vs)\\b|first|second|third|fourth|last|middle|previous|\
    other one|\\d(st|nd|rd|th| ?-?star|\\b(?! (night|day|pe|adult)))"
  booking: "(?<!n't )(?<!nt )(?<!not )(book|reserve)\\b"
  name: "name\\b"
  my_booking: "(my|our|the) (booking|reservation)"
  question: "^(is|are|do (i|you|u))\\b|.*\\?"

# Under these intents, a date or a number is no answer to the booking form.
no_answers: [out_of_scope, cancel, compare, my_bookings, alternatives, too_expensive, nicer, other_hotels, no_limit,
  drop_trip]
# Under these, a few unusual words may be the guest's name.
may_be_a_name: [answer, inform, book, search, select, greet, goodbye, thanks, nlu_fallback]
around_a_name: "^.*\\b(name(:|,|'s| to| of)?|is|be|under|for|it'?s|i am|i'?m|use|put|call me) |,? (please|pls|thank.*|is the name)$"

# The summary is accepted by a word of `agreeing`, with nothing but `polite` words around it. The intent alone
# may be wrong.
agreeing: [y, "yes", yess, yesss, yaa, okk, yeah, yea, yep, yup, ya, aye, haan, sure, ok, okay, k, alright, absolutely,
  definitely, certainly, course, indeed, affirm, approved, agreed, confirm, confrim, confirmed, correct, right, proceed,
  book, reserve, finalise, lock, go, do, done, good, fine, perfect, great, lovely, excellent, wonderful, brilliant,
  awesome, cool, works, order, spot, exactly]
polite: [please, pls, plz, kindly, it, its, that, thats, s, this, is, ahead, and, looks, seems, sounds, all, let, lets,
  thanks, thank, thx, you, u, now, then, of, for, the, booking, i, everything, very, much, so, with, them, those,
  details, are, in, "on", to, me, us, quite, just, bro, man, mate, yaar, sir, my, trip]

# How many people a word stands for, or null if it does not tell.
people: {me: 1, i: 1, myself: 1, alone: 1, solo: 1, my: 1, our: 1, a: 1, an: 1, wife: 1, husband: 1,
  couple: 2, both: 2, parents: 2, honeymoon: 2,
  friends: null, kids: null, children: null, family: null, few: null, cousins: null, colleagues: null}
