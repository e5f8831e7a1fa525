version: "3.1"

# What Duckling would find in a larger bot. actions/dates.py and actions/messages.py read the values.
nlu:
  - regex: dates
    # In order: 13 to 16 August, August 13-16, 13/8, the tenth of June, June tenth, 2030-08-13, in August, the 13th,
    # next week.
    examples: |
      - \b(?:\d\d?(?:st|nd|rd|th)?,? ?(?:-|–|to|till?|until|thru|through|and|&|(?:and )?(?:com(?:e|ing) )?(?:back|return\w*)(?: on| by)?) ?(?:the )?)?\d\d?(?:st|nd|rd|th)? ?(?:of )?(?:jan(?:u\w*)?|feb\w*|mar(?:ch)?|apr\w*|may|june?|july?|a(?:ug\w*|gust)|sept?(?:em\w*)?|oct(?:ob\w*)?|nov(?:em\w*)?|dec(?:em\w*)?)\b(?:(?: 20\d\d)?,? ?(?:-|–|to|till?|until|thru|through|and|&|(?:and )?(?:com(?:e|ing) )?(?:back|return\w*)(?: on| by)?) ?(?:the )?\d\d?(?:st|nd|rd|th)?\b(?![.,]\d|[ -]?(?:k\b|night|day|week|star|people|person|adult|trav|guest|pax|of us))(?: ?(?:of )?(?:jan(?:u\w*)?|feb\w*|mar(?:ch)?|apr\w*|may|june?|july?|a(?:ug\w*|gust)|sept?(?:em\w*)?|oct(?:ob\w*)?|nov(?:em\w*)?|dec(?:em\w*)?)\b)?)?
      - \b(?:jan(?:u\w*)?|feb\w*|mar(?:ch)?|apr\w*|may|june?|july?|a(?:ug\w*|gust)|sept?(?:em\w*)?|oct(?:ob\w*)?|nov(?:em\w*)?|dec(?:em\w*)?)\b(?:\.|,(?= (?:from |the ){0,2}\d\d?(?:st|nd|rd|th| ?[-–] ?\d| to \d)))? ?(?:from |the ){0,2}\d\d?(?:st|nd|rd|th)?\b(?![.,]\d|[ -]?(?:k\b|night|day|week|star|people|person|adult|trav|guest|pax|of us))(?:,? ?(?:-|–|to|till?|until|thru|through|and|&|(?:and )?(?:com(?:e|ing) )?(?:back|return\w*)(?: on| by)?) ?(?:the )?(?:(?:jan(?:u\w*)?|feb\w*|mar(?:ch)?|apr\w*|may|june?|july?|a(?:ug\w*|gust)|sept?(?:em\w*)?|oct(?:ob\w*)?|nov(?:em\w*)?|dec(?:em\w*)?)\b\.? ?(?:the )?)?\d\d?(?:st|nd|rd|th)?\b(?![.,]\d|[ -]?(?:k\b|night|day|week|star|people|person|adult|trav|guest|pax|of us)))?
      - \b(?:\d\d?/\d\d?(?:/\d{2,4})?|\d\d?[.-]\d\d?[.-](?:20)?\d\d\b|\d\d?\.(?:0\d|1[012])\b(?! ?(?:k|lakh)))(?:,? ?(?:-|–|to|till?|until|thru|through|and|&|(?:and )?(?:com(?:e|ing) )?(?:back|return\w*)(?: on| by)?) ?(?:the )?(?:\d\d?/\d\d?(?:/\d{2,4})?|\d\d?[.-]\d\d?[.-](?:20)?\d\d\b|\d\d?\.(?:0\d|1[012])\b(?! ?(?:k|lakh))))?
      - \b(?:(?:(?:twenty|thirty)[ -])?(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|\w+teen|twentie|thirtie)th)(?: of (?:jan(?:u\w*)?|feb\w*|mar(?:ch)?|apr\w*|may|june?|july?|a(?:ug\w*|gust)|sept?(?:em\w*)?|oct(?:ob\w*)?|nov(?:em\w*)?|dec(?:em\w*)?)\b)? (?:to|till|until|through|and) (?:the )?)?(?:(?:twenty|thirty)[ -])?(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|\w+teen|twentie|thirtie)th) of (?:jan(?:u\w*)?|feb\w*|mar(?:ch)?|apr\w*|may|june?|july?|a(?:ug\w*|gust)|sept?(?:em\w*)?|oct(?:ob\w*)?|nov(?:em\w*)?|dec(?:em\w*)?)\b(?: (?:to|till|until|through|and) (?:the )?(?:(?:twenty|thirty)[ -])?(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|\w+teen|twentie|thirtie)th)\b)?
      - \b(?!may)(?:jan(?:u\w*)?|feb\w*|mar(?:ch)?|apr\w*|may|june?|july?|a(?:ug\w*|gust)|sept?(?:em\w*)?|oct(?:ob\w*)?|nov(?:em\w*)?|dec(?:em\w*)?)\b (?:the )?(?:(?:twenty|thirty)[ -])?(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|\w+teen|twentie|thirtie)th)\b(?! one| option)(?: (?:to|till|until|through|and) (?:the )?(?:(?:jan(?:u\w*)?|feb\w*|mar(?:ch)?|apr\w*|may|june?|july?|a(?:ug\w*|gust)|sept?(?:em\w*)?|oct(?:ob\w*)?|nov(?:em\w*)?|dec(?:em\w*)?)\b )?(?:(?:twenty|thirty)[ -])?(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|\w+teen|twentie|thirtie)th)\b)?
      - \b20\d\d-\d\d-\d\d(?: (?:-|to|till|until|and) 20\d\d-\d\d-\d\d)?
      - \b(?:january|february|march|april|(?:(?<=in )|(?<=of )|(?<=mid )|(?<=early )|(?<=late )|(?<=about )|(?<=for )|^)may(?! i| we)|may(?= (?:holiday|vacation|month))|june|july|august|september|october|november|december|jan|feb|apr|aug|sept?|oct|nov|dec)\b
      - \b(?:\d\d?(?:st|nd|rd|th) (?:to|till|until|and) (?:the )?|(?<=on the )|(?<!'s )(?<!my )(?<!our )(?=[5-9]|[12]\d|3[01]))\d\d?(?:st|nd|rd|th)\b
      - \b(?:today|(?:day after )?(?:tom+or+ow|tmrw?|tmw)|tonight|(?:this|next|coming) (?:weekend|week|month)|(?:mon|tues|wednes|thurs|fri|satur|sun)day(?!,? (?:the )?\d\d?(?:st|nd|rd|th|/| of| ?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)))|in (?:a|\d|two|three|four) weeks?|christmas|new year|summer|(?<=in )monsoon|(?<=the )monsoon|winter)(?=s?\b)

  - regex: origin
    # Destinations where people also live.
    examples: |
      - (?:(?<=from )|(?<=live in )|(?<=based in ))(?<!apart from )(?<!aside from )(?<!different from )\b(?:agra|goa|jaipur|kerala|pondicherry|shillong|shimla|srinagar|udaipur|varanasi)\b

  - regex: destination
    # The usual misspellings of the hardest names.
    examples: |
      - \b(?:sik+[iau]m+|megh?[ae]?h?l\w+|pondi?c\w+|gokar\w+|ker[ae]?l\w+|da+r?j[ei]\w+|ranth\w+|kazir\w+|kashm\w+|ladd?a[kh]+)\b

  - regex: amount
    examples: |
      - \b(?:(?:\d+(?:\.\d+)? ?|(?:one|ten|fifteen|twenty|thirty) )(?:k|thousand|grand|lakhs?)\b|\d{1,3}(?:,\d{2,3})+|(?!20[23]\d\b)\d{3,7})

  - regex: nights
    examples: |
      - \b(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten)(?=[ -]?(?:nights?|nites?|days?)\b)(?<!by one)(?<!by two)(?<!by \d)
      - (?<!in )\b(?:(?:a|one|1)(?: full| whole)? week|(?:two|2) weeks|a fortnight|a weekend)\b

  - regex: in_all
    examples: |
      - \b(?:total|in all|altogether|overall|combined|for everyone|for all of us)\b

  - regex: stars
    examples: |
      - \b(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten)(?=(?: (?:and|or) \d)?[ -]?(?:stars?\b|\*))
      - \b(?:mid[ -]?(?:range|priced)|in between)\b

  # In order: 2 adults and a child, me and my wife, for two, alone. One line, so that no two matches overlap.
  - regex: travellers
    examples: |
      - \b(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten) (?:people|ppl|guys|girls|members|folks|persons?|adults?|travell?ers?|guests?|passengers?|pax|friends|of us)\b(?:(?:,(?= \d)| (?=\d)| and| with| plus| &| ?\+) ?(?:(?:(?:my|our) )?(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten)|my|our|an?) (?:wife|husband|partner|girlfriend|boyfriend|gf|bf|fianc\w+|mother|mom|mum|father|dad|parents|sisters?|brothers?|sons?|daughters?|friends?|kids?|child|children|baby|toddler|teenagers?|cousins?|colleagues?|others|hubby|wifey|mates?|buddies|grand\w+)\b)*|\b(?=[^.?!]*\b(?:me|myself|i)\b)(?:(?:me|myself|(?:(?:(?:my|our) )?(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten)|my|our|an?) (?:wife|husband|partner|girlfriend|boyfriend|gf|bf|fianc\w+|mother|mom|mum|father|dad|parents|sisters?|brothers?|sons?|daughters?|friends?|kids?|child|children|baby|toddler|teenagers?|cousins?|colleagues?|others|hubby|wifey|mates?|buddies|grand\w+))(?:(?:(?:,| and| n| with| plus| &| ?\+)| (?=wife|husband)) ?(?:(?:(?:(?:(?:my|our) )?(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten)|my|our|an?) (?:wife|husband|partner|girlfriend|boyfriend|gf|bf|fianc\w+|mother|mom|mum|father|dad|parents|sisters?|brothers?|sons?|daughters?|friends?|kids?|child|children|baby|toddler|teenagers?|cousins?|colleagues?|others|hubby|wifey|mates?|buddies|grand\w+)|wife|husband|hubby|me|myself)\b|(?<![,] )i\b))+)|(?:(?<=for )|(?<=family of )|(?<=group of )|(?<=party of )|(?<=we are )|(?<=we're )|(?<=we r )|(?<=make it )|(?<=make that )|(?<=so )|(?<=total )|(?<=all )|(?<=now )|(?<=will be )|(?<='ll be )|(?<=that makes ))(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten)\b(?![.,]\d|[ /-]?(?:\d|k\b|night|nite|day|week|star|thousand|lakh|st\b|nd\b|rd\b|th\b|to \d|(?:of )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)))|\b(?:(?:just|only) (?:me|myself)(?! and|,)|by myself|on my own|alone|solo|a couple(?! of)|both of us|honeymoon)\b

  # People named without the speaker, who need not be coming: with my wife, my son and my sister.
  - regex: company
    examples: |
      - \b(?:with (?:(?:(?:my|our) )?(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten)|my|our|an?) (?:wife|husband|partner|girlfriend|boyfriend|gf|bf|fianc\w+|mother|mom|mum|father|dad|parents|sisters?|brothers?|sons?|daughters?|friends?|kids?|child|children|baby|toddler|teenagers?|cousins?|colleagues?|others|hubby|wifey|mates?|buddies|grand\w+)\b(?:(?:,| and| n| with| plus| &| ?\+) ?(?:(?:(?:my|our) )?(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten)|my|our|an?) (?:wife|husband|partner|girlfriend|boyfriend|gf|bf|fianc\w+|mother|mom|mum|father|dad|parents|sisters?|brothers?|sons?|daughters?|friends?|kids?|child|children|baby|toddler|teenagers?|cousins?|colleagues?|others|hubby|wifey|mates?|buddies|grand\w+)\b)*|(?:(?:(?:my|our) )?(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten)|my|our|an?) (?:wife|husband|partner|girlfriend|boyfriend|gf|bf|fianc\w+|mother|mom|mum|father|dad|parents|sisters?|brothers?|sons?|daughters?|friends?|kids?|child|children|baby|toddler|teenagers?|cousins?|colleagues?|others|hubby|wifey|mates?|buddies|grand\w+)\b(?:(?:,| and| n| with| plus| &| ?\+) ?(?:(?:(?:my|our) )?(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten)|my|our|an?) (?:wife|husband|partner|girlfriend|boyfriend|gf|bf|fianc\w+|mother|mom|mum|father|dad|parents|sisters?|brothers?|sons?|daughters?|friends?|kids?|child|children|baby|toddler|teenagers?|cousins?|colleagues?|others|hubby|wifey|mates?|buddies|grand\w+)\b)+)

  # No entity, but a feature: it covers a place that is being turned down, and so helps to learn the role `not`.
  # It is one line, because Rasa's CRF sees only the last regex of a name.
  - regex: turned_down
    examples: |
      - \b(?:not?|isn't|except|any\w* but|than|besides|apart from|instead of|against|forget(?: about)?|skip|drop|avoid|hate|sick of|tired of|been to|over|beats|prefer \w+ to) (?:the |a |more )?\w+(?: (?:or|and) \w+)?|(?:n'?t|\bnot) (?:really )?(?:want|like|fancy|keen|interested|into|go)(?: to| go| on| in| the| a)* \w+(?: (?:or|and) \w+)?|\b\w+(?='s (?:way |far )?too| too \w| (?:is|are|was|seems|sounds|looks|costs|leaves) (?:way |far )?(?:too|not|a bit|out|over|beyond|boring|more than|\w+,? but)\b| (?:is|does|wo)n'?t)

  # Features too, for the intents. Each gathers the words of one idea, so that a word without examples still counts.
  - regex: comparing
    examples: |
      - \b(?:compar\w+|vs|versus|diff(?:erences?)?|differ|different (?:from|to|than)|side by side|next to each|stack up|against each|(?:\w+er|more|less)(?: \w+)? than (?!\d|i\b|we\b|that))\b

  - regex: committing
    examples: |
      - \b(?:(?<!did i )(?<!don't )(?<!dont )book|reserve|(?:i|we)'?ll have|lock|confirm|finali[sz]e|final|tak(?:e|ing)(?! me| (?:\w+ )?(?:off|out))|i'?m in(?! \w)|go(?:ing)? (?:with|w|for)|chosen?|choose|pick|sold|settle|sign (?:me|us)|proceed|grab)\b

  - regex: costing_too_much
    examples: |
      - \b(?:(?<!less )(?<!most )(?<!more )(?<!least )(?<!the )expensiv\w*|pric[e]?y|costly|(?<!you )(?<!oh )dear|steep|afford\w*|(?<!the )(?<!s )cheaper(?! one| than)|overpriced|rip ?off|robbery|broke|too much|too high|so much|a lot|bit much|stretch|beyond|yikes|ouch|oof|over (?:my |our )?budget|more than (?:i|we))\b

  - regex: wanting_more
    examples: |
      - \b(?:else|(?<!each )(?<!the )others?|another|different(?! from| to| than)|alternatives?|elsewhere|more (?:options|ideas|places|choices))\b

  - regex: wanting_better
    examples: |
      - \b(?:nicer|(?<!s )better|fancier|posh\w*|luxur\w+|upgrade|upscale|upmarket|premium|classier|splurge|high end|grander)\b

  - regex: lodging
    examples: |
      - \b(?:hotels?|resorts?|stays|rooms?|accommodation|propert(?:y|ies)|places? to stay)\b

  - regex: asking_about
    examples: |
      - \b(?:tell me|more about|know (?:more|about)|deets|details?|info\w*|describe|how (?:much|many|long)|wh?at'?s .*like|does (?:it|that|the)|is (?:it|there an?)|cost|price)\b

  - regex: pointing
    examples: |
      - \b(?:first|second|third|fourth|last|middle|1st|2nd|3rd|4th|(?:number|option|no) \d|the \w+(?: \w+){0,2} one|that one|this one|cheapest|previous|back to)\b

  - regex: dropping
    examples: |
      - \b(?:drop|remove|skip|scratch|ditch|exclude|delete|forget|avoid|lose|hate|rule out|leave out|cross off|get rid|take (?:it|that|\w+) (?:off|out)|not interested|not into|been to|been there|sick of|tired of|bored of|no more)\b

  - regex: hotel_name
    examples: |
      - \b(?:inn|house|lodge|palace|haveli|grand|manor|camp|court|cove|view|sands|huts|estate|retreat|woods|cottage|chalet|cliffs|terraces|pines|nook)\b

  - regex: choosing_between
    examples: |
      - \b(?:which(?:s|ever)?|wh?at'?s (?:better|best))(?! month)\b

  - regex: about_the_place
    examples: |
      - \b(?:known for|famous for|to (?:do|see)|season|open|wh\w+ months?|best time|sights\w*|attractions?|activities|worth)\b

  - regex: sight
    examples: |
      - \b(?:snow|tiger|rhino|elephant|leopard|rafting|yoga|backwater|houseboat|waterfall|cave|lake|coffee|tea|surf|coral)s?\b

  - regex: naming
    examples: |
      - \b(?:name|name's|spelling)\b

  - regex: cancelling
    examples: |
      - \b(?:cancel(?! if| later|l?ation)\w*|unbook|call (?:it )?off|undo)\b

  - regex: already_booked
    examples: |
      - \b(?:booked|bookings?|reservations?|cancell?ed)\b

  - regex: terms
    examples: |
      - \b(?:includ\w+|inclusive|refund\w*|policy|pay\w*|cards?|upi|emi|tax\w*|gst|per (?:person|head|night)\?|airfare|flights?|breakfast|meals?|food|extra c|hidden|per night|cancel (?:if|later))

  - regex: not_a_trip
    examples: |
      - \b(?:weather|monsoon|rain\w*|temperature|visas?|passport|taxi|cab|insurance|pack|safe|how far|distance|airport|pets?|dog|human|joke|wheelchair|vegetarian)\b

  - regex: holding_back
    examples: |
      - \b(?:stop|not yet|later|think about|not sure|get back to|(?:talk|speak) to my|(?:check|discuss) with|ask my|never ?mind|nvm|leave it|don'?t book)\b

  - lookup: theme
    examples: |
      - beach
      - beaches
      - sea
      - seaside
      - coast
      - coastal
      - island
      - islands
      - hill stations
      - hill station
      - hills
      - hill
      - mountain
      - mountains
      - Himalayas
      - trekking
      - hiking
      - history
      - historic
      - historical
      - heritage
      - culture
      - cultural
      - forts
      - temples
      - monuments
      - safari
      - safaris
      - wildlife
      - jungle
      - animals
      - palaces
      - hilly
      - forest
      - ocean
      - beachy
      - somewhere cold
      - somewhere cool
      - somewhere cooler
      - somewhere colder
      - somewhere warmer
      - somewhere warm
      - somewhere sunny

  - synonym: "2"
    examples: |
      - a weekend

  - synonym: "4"
    examples: |
      - mid range
      - mid-range
      - midrange
      - in between
      - mid priced
      - mid-priced

  - synonym: "7"
    examples: |
      - a week
      - one week
      - 1 week
      - a full week
      - a whole week
      - one full week
      - one whole week

  - synonym: "14"
    examples: |
      - two weeks
      - 2 weeks
      - a fortnight

  - synonym: 24 Dec
    examples: |
      - christmas

  - synonym: 30 Dec
    examples: |
      - new year

  - synonym: May
    examples: |
      - summer

  - synonym: July
    examples: |
      - monsoon

  - synonym: December
    examples: |
      - winter

  - synonym: today
    examples: |
      - tonight
      - this week

  - synonym: tomorrow
    examples: |
      - tmrw
      - tmr
      - tmw
      - tommorow
      - tomorow
      - tommorrow

  - synonym: this weekend
    examples: |
      - coming weekend

  - synonym: next week
    examples: |
      - coming week

  - synonym: next month
    examples: |
      - coming month

  - synonym: in 1 week
    examples: |
      - in a week
