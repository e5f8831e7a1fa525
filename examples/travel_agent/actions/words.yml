# An intent is only a guess. Where a wrong one would mislead, the bot also wants a word that bears it out, or else says
# that it did not understand. These actions always do, and others when the message names no trip.
need_a_cue: [action_drop, action_cancel, action_undo, action_recap, action_show_bookings]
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
  compare: "co?mpa|cmp|vs|versus|diff|side by|next to|than|which|better|best|between|decide|choose|torn|table|together|\
    stack|against|these|them|those|or\\b|che[ae]p|cost|save|extra|that \\w+ (don|doesn)"
  book: "bo*k|res[ea]r?v|tak(e|ing) (it|th|num|opt|no\\b)|\\w*(ll|shall|rather) (take|have|go)|\
    go (with|w\\b|for|ahead|on)|going (with|for)|(let'?s|to) (do|go)|do it|it is\\b|lock|block|final|confirm|proceed|\
    sign|sold|settle|stick|i'?m in|choose|accept|the one\\b|want (it|th)|get (it|me)"
  alternatives: "else|other|another|differ|altern|more|next|new|none|neither|no\\b|not|nope|nah|don|rest|again|\
    bor|dull|meh|similar|instead|only|seen|close|besides|apart|except|where|going|can i"
  too_expensive: "che[ae]p|expens|inexp|pric|overpric|cost|dear|(?<!so )(?<!very )mu?ch|budget|afford|less|low|high|steep|lot|money|\
    spend|pay|range|broke|more|beyond|discount|deal|stretch|rob|rip|econom|reduc|reasonab|league|insane|ouch|yikes|\
    crazy|down|simpl"
  nicer: "nice|bett|fanc|posh|lux|up|premium|class|splurge|high|comfort|basic|grand|best|star|more|pool|spa"
  other_hotels: "(hotel|stay|resort|room|lodge)s|other|another|else|differ|change|option|choice|accom|propert|star|nicer|\
    only|not|all"
  drop: &dropping "drop|remov|delet|skip|scra|ditch|forget|exclu|avoid|rid|out|off|no|\\w+n'?t\\b|hate|been|did|done|\
    too|cut|lose|sick|tired|bored|strike|discard|elimin|much"
  drop_trip: *dropping
  cancel: "can[cs]e?l|unbook|off\\b|undo|remove|delete|scrap|drop|cncl|can+cl"
  deny: "no|yet|dunno|\\w+n'?t\\b|na[hw]|stop|wait|hold|later|think|never|nvm|leave|forget|check|ask|talk|speak|discuss|back|skip|\
    pass|mind|wrong|incorrect|brows|look|maybe|abort|quit|exit|cancel|sleep|run it|revert|approv|(will|ll) confirm|n\\b"
  undo: "undo|revert|(take|put|change|switch|set) (it|that|this|them) back|take back|mistake|accident|didn'?t mean"
  recap: "so far|recap|summar|seen|looked|discuss|talked|shown|showed|consider|remind|earlier|shortlist|again|all\\b|\
    everything|list|were"
  my_bookings: "bo+k|reserv|confirm|itinerar|my trip|cancel|total|owe|spen|(gone|go) through|left|only|still"
  ask_terms: "incl|cover|disc|coupon|promo|deal|offer|refund|polic|pa[yi]|card|cash|upi|emi|tax|gst|per\\b|each|\
    air|fl[iy]|train|travel|transp|b\\w*fa?st|meal|food|lunch|dinner|extra|hidden|fee|charge|cancel|deposit|\
    advance|from|rupee|currenc|negotia|price"
  list_destinations: "where|place|destin|loca|list|offer|option|countr|cit[yi]|have|got|trips|avail|cover|sell|\
    catalog|all\\b|india|kind|sort|type"
  start_over: "start|reset|restart|scratch|begin|clear|wipe|fresh|new c"
  goodbye: "bye|good ?(bye|night)|see (yo)?u|see ya|cya|later|that'?s (all|it)|that (is|will be) (all|it)|done|night|\
    gtg|g2g|go\\b|run|ttyl|ciao|care|nothing|day\\b|ta ta|tata|exit|quit|off\\b|back|all set"

  # These are no intents.
  fewer: "remove|drop|less|fewer|short|reduce|cut|t (come|make)|not|isn|back(ed|ing) out|earlier|sooner"
  no budget: "budget|money|price|cost|filter|(?<!star )(limit|restrict|cap\\b)"
  no stars: &no_stars "star|rating|filter"
  no comfort: *no_stars
  no facility: "pool|spa\\b|wi-?fi|filter"
  no feature: "filter"
  lifting: "forget|ignore|never ?mind|remove|drop|scrap|clear|lift|skip|no (more )?(budget|limit|filter|object|need)|\
    any (price|budget|star)|(\\w+n'?t|not|no longer)( really)? (matter|care|mind|need|bother|fussed|important|necessary|an issue)|\
    without the"
  3 stars: "(3|three)[ -]?(star|\\*)|cheapest|basic|simplest|(budget|cheap) (one|hotel|option|stay)"
  4 stars: "(4|four)[ -]?(star|\\*)|mid[ -]?(range|priced)"
  5 stars: "(5|five)[ -]?(star|\\*)|(fanci|nic|prici|dear|posh)est|most (lux|expens)|\
    (best|top|luxury|fancy|expensive) (one|hotel|option|stay|resort)"
  finest: "(fanci|nic|prici|dear|posh|fin)est|most (lux|expens)|(best|top) (one|hotel|resort|you)|(top|best|highest).rated"
  there: "(hotel|one|\\w+est|option) (over )?there|the \\w+[ -]?(star|\\*)"
  places: "(two|three|both|2|3|these|those) (places|destinations|cities)"
  three: "three|3 p"
  wifi: "wi-?fi|internet"
  pool: "pool"
  spa: "(an?|with|any|has|have|and|need|want) spas?\\b"  # several hotels are named so
  again: "again|repeat|back|list|show|hotels|options"
  holding_back: "(?<!days )(?<!day )(?<!week )later|not (yet|now)|think about|another (day|time)"
  about_one: "^(is|was|does) (it|that|this|the \\w+ (one|hotel))\\b"
  past: "went|visited|got (married|back)|(was|were) in|been to|last (week|month|year|time)|ago\\b|grew up|honeymooned"
  distance: "near|close(st| to| by)|far\\b(?<!so far)|driv"
  others: "other|else|more|cheaper|nicer|better"
  choosing: "^which (one|of|has|is)|^how (much|far)"
  same_days: "same (dates|days)"
  adding: "add\\b|too\\W*$|as well|also"
  wishing: "want|like to|love to|plan|thinking of|looking|dream"
  afresh: "start (over|again|afresh|fresh)|from scratch"
  showing: "tell me|show me|what about|how much|compare"
  service: "dinner|lunch|massage|cake|flowers|wedding|party\\b(?! of)|guide|taxi|cab\\b|rent|hire|arrange|lesson|ticket|flight"
  part_of_month: "(week|end|start|beginning|middle|half) (of|in)|early|late\\b|mid\\b"
  wondering: "^(?!.*(pool|spa|wi-?fi|star|price))(and |so |ok,? )?(is|are|does|do|has|will)\\b|\
    rating|review|friendly|(good|ok|suitable) for"
  cheapest: "cheapest"
  moving: "later|earlier|sooner|push|postpone|delay|move|shift"
  leaving: "check\\w*.?out|return|back on|until"
  in_all: "total|in all|altogether|overall|combined|whole (family|group)|between (us|the)|\
    for (everyone|all|both|the (two|three|four|family|group|lot))"
  hotels: "(hotel|stay|resort|option)s"
  pair: "two|both"
  several: "both|all|every|them|and\\b"
  seeking: "(an?|any|another) (hotel|resort|place)|(one|any|something|somewhere) with|which"
  pointing: "(cheapest|dearest|priciest|expensive) .*(with|and|vs)\\b|first|second|third|fourth|last|middle|previous|\
    other one|\\d(st|nd|rd|th| ?-?star|\\b(?! (night|day|pe|adult)))"
  booking: "(?<!n't )(?<!nt )(?<!not )(bo*k|reserve)\\b"
  name: "name\\b"
  my_booking: "(my|our|the) (booking|reservation)"
  question: "^(is|are|do (i|you|u))\\b|.*\\?"

# The limits that a search keeps, as a list's heading says them.
limits: {stars: "with {} stars", comfort: "with {} stars or more", facility: "with {}", feature: "in a place known for {}",
  budget: "up to ₹{:,}"}

# An intent gives way to these details.
outweighed_by:
  too_expensive: &limits [budget, stars, comfort, facility, feature]
  other_hotels: *limits
  nicer: [stars, comfort, facility]
  greet: [destination, theme, hotel]
  thanks: [destination, hotel]
  small_talk: [hotel, budget, wish]
  help: [destination, theme]
  list_destinations: [destination, theme, budget, stars, facility, feature]
  ask_terms: [budget, nights, travellers]

# "Undo" looks past messages with these intents.
change_nothing: [greet, thanks, help, small_talk, out_of_scope, my_bookings, undo]

# Under these intents, a date or a number is no answer to the booking form.
no_answers: [out_of_scope, small_talk, undo, cancel, compare, my_bookings, alternatives, too_expensive, nicer, other_hotels,
  no_limit, drop_trip]
# Under these, a few unusual words may be the guest's name.
may_be_a_name: [small_talk, answer, inform, book, search, select, greet, goodbye, thanks, nlu_fallback]
around_a_name: "^.*\\b(name(:|,|'s| to| of)?|is|be|under|for|it'?s|i am|i'?m|use|put|call me) |,? (please|pls|btw|lol|thank.*|is the name)$"

# The summary is accepted by a word of `agreeing`, with nothing but `polite` words around it. The intent alone
# may be wrong.
agreeing: [y, "yes", yess, yesss, yaa, okk, yeah, yea, yep, yup, ya, aye, haan, sure, ok, okay, k, alright, absolutely,
  definitely, certainly, course, indeed, affirm, approved, agreed, confirm, confrim, confirmed, correct, right, proceed,
  book, reserve, finalise, lock, go, do, done, good, gud, fine, perfect, great, lovely, excellent, wonderful, brilliant,
  awesome, cool, works, order, spot, exactly]
polite: [please, pls, plz, kindly, it, its, that, thats, s, this, is, ahead, and, looks, seems, sounds, all, let, lets,
  thanks, thank, thx, you, u, now, then, of, for, the, booking, i, everything, very, much, so, with, them, those,
  details, are, in, "on", to, me, us, quite, just, bro, man, mate, yaar, sir, my, trip]

# How many people a word stands for, or null if it does not tell.
people: {me: 1, i: 1, myself: 1, alone: 1, solo: 1, my: 1, our: 1, a: 1, an: 1, wife: 1, husband: 1,
  couple: 2, both: 2, parents: 2, honeymoon: 2,
  friends: null, kids: null, children: null, family: null, few: null, cousins: null, colleagues: null}
