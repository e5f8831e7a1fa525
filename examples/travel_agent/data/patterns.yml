version: "3.1"

# What Duckling would find in a larger bot. actions/figures.py reads the values.
nlu:
  - regex: dates
    # In order: 13 to 16 August, August 13-16, 13/8, the tenth of June, June tenth, 2030-08-13, in August, the 13th,
    # next week. First of all, a day of return without a start.
    examples: |
      - \b(?<!\d )(?<!\dth )(?<!and )(?<!and come )(?:until|till|return(?:ing)?|back|check(?:ing)?[ -]?out)(?: on| by)?(?: the)? (?:(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* \d\d?(?:st|nd|rd|th)?|\d\d?(?:st|nd|rd|th)? (?:of )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|\d\d?(?:st|nd|rd|th))\b(?! one)
      - \b(?:\d\d?(?:st|nd|rd|th)?,? ?(?:-|–|to|till?|until|thru|through|and|&|(?:and )?(?:com(?:e|ing) )?(?:back|return\w*)(?: on| by)?) ?(?:the )?)?\d\d?(?:st|nd|rd|th)? ?(?:of )?(?:jan(?:[ua]\w*)?|feb\w*|mar(?:ch|c|hc)?|apr\w*|may|june?|july?|a(?:ug\w*|gust)|sep(?:t\w*|em\w*)?|oct(?:o?b\w*)?|nov(?:e?m\w*|eb\w*)?|dec(?:e?m\w*|eb\w*)?)\b(?:(?: 20\d\d)?,? ?(?:-|–|to|till?|until|thru|through|and|&|(?:and )?(?:com(?:e|ing) )?(?:back|return\w*)(?: on| by)?) ?(?:the )?\d\d?(?:st|nd|rd|th)?\b(?![.,]\d|[ -]?(?:k\b|night|day|week|star|people|ppl|person|adult|trav|guest|pax|of us))(?: ?(?:of )?(?:jan(?:[ua]\w*)?|feb\w*|mar(?:ch|c|hc)?|apr\w*|may|june?|july?|a(?:ug\w*|gust)|sep(?:t\w*|em\w*)?|oct(?:o?b\w*)?|nov(?:e?m\w*|eb\w*)?|dec(?:e?m\w*|eb\w*)?)\b)?)?
      - \b(?:jan(?:[ua]\w*)?|feb\w*|mar(?:ch|c|hc)?|apr\w*|may|june?|july?|a(?:ug\w*|gust)|sep(?:t\w*|em\w*)?|oct(?:o?b\w*)?|nov(?:e?m\w*|eb\w*)?|dec(?:e?m\w*|eb\w*)?)\b(?:\.|,(?= (?:from |the ){0,2}\d\d?(?:st|nd|rd|th| ?[-–] ?\d| to \d)))? ?(?:from |the ){0,2}\d\d?(?:st|nd|rd|th)?\b(?![.,]\d|[ -]?(?:k\b|night|day|week|star|people|ppl|person|adult|trav|guest|pax|of us))(?:,? ?(?:-|–|to|till?|until|thru|through|and|&|(?:and )?(?:com(?:e|ing) )?(?:back|return\w*)(?: on| by)?) ?(?:the )?(?:(?:jan(?:[ua]\w*)?|feb\w*|mar(?:ch|c|hc)?|apr\w*|may|june?|july?|a(?:ug\w*|gust)|sep(?:t\w*|em\w*)?|oct(?:o?b\w*)?|nov(?:e?m\w*|eb\w*)?|dec(?:e?m\w*|eb\w*)?)\b\.? ?(?:the )?)?\d\d?(?:st|nd|rd|th)?\b(?![.,]\d|[ -]?(?:k\b|night|day|week|star|people|ppl|person|adult|trav|guest|pax|of us)))?
      - \b(?:\d\d?/\d\d?(?:/\d{2,4})?|\d\d?[.-]\d\d?[.-](?:20)?\d\d\b|\d\d?\.(?:0\d|1[012])\b(?! ?(?:k|lakh)))(?:,? ?(?:-|–|to|till?|until|thru|through|and|&|(?:and )?(?:com(?:e|ing) )?(?:back|return\w*)(?: on| by)?) ?(?:the )?(?:\d\d?/\d\d?(?:/\d{2,4})?|\d\d?[.-]\d\d?[.-](?:20)?\d\d\b|\d\d?\.(?:0\d|1[012])\b(?! ?(?:k|lakh))))?
      - \b(?:(?:(?:twenty|thirty)[ -])?(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|\w+teen|twentie|thirtie)th)(?: of (?:jan(?:[ua]\w*)?|feb\w*|mar(?:ch|c|hc)?|apr\w*|may|june?|july?|a(?:ug\w*|gust)|sep(?:t\w*|em\w*)?|oct(?:o?b\w*)?|nov(?:e?m\w*|eb\w*)?|dec(?:e?m\w*|eb\w*)?)\b)? (?:to|till|until|through|and) (?:the )?)?(?:(?:twenty|thirty)[ -])?(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|\w+teen|twentie|thirtie)th) of (?:jan(?:[ua]\w*)?|feb\w*|mar(?:ch|c|hc)?|apr\w*|may|june?|july?|a(?:ug\w*|gust)|sep(?:t\w*|em\w*)?|oct(?:o?b\w*)?|nov(?:e?m\w*|eb\w*)?|dec(?:e?m\w*|eb\w*)?)\b(?: (?:to|till|until|through|and) (?:the )?(?:(?:twenty|thirty)[ -])?(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|\w+teen|twentie|thirtie)th)\b)?
      - \b(?!may)(?:jan(?:[ua]\w*)?|feb\w*|mar(?:ch|c|hc)?|apr\w*|may|june?|july?|a(?:ug\w*|gust)|sep(?:t\w*|em\w*)?|oct(?:o?b\w*)?|nov(?:e?m\w*|eb\w*)?|dec(?:e?m\w*|eb\w*)?)\b (?:the )?(?:(?:twenty|thirty)[ -])?(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|\w+teen|twentie|thirtie)th)\b(?! one| option)(?: (?:to|till|until|through|and) (?:the )?(?:(?:jan(?:[ua]\w*)?|feb\w*|mar(?:ch|c|hc)?|apr\w*|may|june?|july?|a(?:ug\w*|gust)|sep(?:t\w*|em\w*)?|oct(?:o?b\w*)?|nov(?:e?m\w*|eb\w*)?|dec(?:e?m\w*|eb\w*)?)\b )?(?:(?:twenty|thirty)[ -])?(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|\w+teen|twentie|thirtie)th)\b)?
      - \b20\d\d-\d\d-\d\d(?: (?:-|to|till|until|and) 20\d\d-\d\d-\d\d)?
      - \b(?:january|february|march|april|(?:(?<=in )|(?<=of )|(?<=mid )|(?<=early )|(?<=late )|(?<=about )|(?<=for )|(?<=to )|(?<=it )|^)may(?! i\b| we\b| be\b)|may(?= (?:holiday|vacation|month))|june|july|august|september|october|november|december|jan|feb|apr|aug|sept?|oct|nov|dec)\b
      - \b(?:\d\d?(?:st|nd|rd|th) (?:to|till|until|and) (?:the )?|(?<=on the )|(?<!'s )(?<!my )(?<!our )(?=[5-9]|[12]\d|3[01]))\d\d?(?:st|nd|rd|th)\b
      - \b(?<!back )(?<!you )(?<!all for )(?<!it for )(?:(?:^|(?<=leave )|(?<=leaving )|(?<=go )|(?<=from )|(?<=for )|(?<=start )|(?<=starting ))today|(?:day after )?(?:tom+or+ow|tmrw?|tmw)|tonight|(?:this|next|coming) (?:weekend|week|month)|(?:mon|tues|wednes|thurs|fri|satur|sun)day(?: (?:to|till|until) \w+day)?(?!,? (?:the )?\d\d?(?:st|nd|rd|th|/| of| ?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)))|(?:(?<=next )|(?<=nxt )|(?<=this )|(?<=on ))(?:mon|tue|wed|thu|fri|sat)|in (?:a|\d|two|three|four) weeks?|christmas(?: eve| day)?|new year(?:'?s (?:eve|day))?|summer|(?<=in )monsoon|(?<=the )monsoon|winter)(?=s?\b)

  - regex: origin
    # Destinations where people also live.
    examples: |
      - (?:(?<=from )|(?<=live in )|(?<=based in ))(?<!apart from )(?<!aside from )(?<!different from )\b(?:agra|goa|jaipur|kerala|pondicherry|shillong|shimla|srinagar|udaipur|varanasi)\b

  - regex: destination
    # The usual misspellings of the hardest names, and more places that people ask for in vain.
    examples: |
      - \b(?:sik+[iau]m+|megh?[ae]?h?l\w+|pondi?c\w+|gokar\w+|ker[ae]?l\w+|da+r?j[ei]\w+|ranth\w+|kazir\w+|kashm\w+|ladd?a[kh]+)\b
      - \b(?:amsterdam|barcelona|berlin|brazil|cambodia|china|disneyland|fiji|hong kong|istanbul|kenya|kathmandu|las vegas|lisbon|morocco|moscow|norway|peru|portugal|prague|russia|santorini|scotland|south africa|sydney|venice|vienna|zanzibar|auli|dharamshala|haridwar|khajuraho|mount abu|puri|pushkar|shirdi|jim corbett)\b
      - (?:(?<=go to )|(?<=going to )|(?<=trip to )|(?<=trips to )|(?<=holiday to )|(?<=holiday in )|(?<=package to )|(?<=packages to )|(?<=visit ))(?:bangalore|bengaluru|mumbai|delhi|chennai|kolkata|hyderabad|pune|mysore|lucknow|amritsar|ahmedabad)\b

  # A name in full, or a chain. One that was not offered is then a miss, and not taken for "it".
  - regex: hotel
    examples: |
      - \b(?!(?:the|book|reserve|compare|which|any|an?|that|this|other|another|nice|star|beach|sea|best|please|guest) )(?-i:[A-Z][a-z]+ (?:Inn|House|Lodge|Palace|Haveli|Grand|Manor|Camp|Court|Cove|View|Sands|Huts|Estate|Retreat|Woods|Cottage|Chalet|Cliffs|Terraces|Pines|Nook|Spa|Stay|Reserve|Resort|Hotel))\b|(?:(?<=book )|(?<=reserve )|(?<=about )|(?<=is ))(?!(?:the|an?|that|this|my|any|another)\b)[a-z]{4,} (?:inn|lodge|haveli|manor|camp|cove|huts|chalet|cottage|palace|house|retreat)\b|\b(?:marr?iott?|hilton|hyatt|oberoi|radisson|sheraton|ritz|novotel|taj(?! mahal| one)|(?<=the )leela)\b

  - regex: amount
    examples: |
      - \b(?:(?:\d+(?:\.\d+)? ?|(?:one|ten|fifteen|twenty|thirty) )(?:k|thousand|grand|lakhs?)\b|\d{1,3}(?:,\d{2,3})+|(?!20[23]\d\b)\d{3,7}(?!\d))

  - regex: nights
    examples: |
      - \b(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten)(?=[ -]?(?:nights?|nites?|nyts?|nts|nghts?|nigths?|days?)\b)(?<!by one)(?<!by two)(?<!by \d)
      - (?<!in )\b(?:(?:a|one|1)(?: full| whole)? (?:week|wk)|(?:two|2) weeks|a fortnight|a weekend)\b

  # One more night, two fewer people, extend it by 2 days, my sister is joining, a week later.
  - regex: step
    examples: |
      - \b(?:(?:\d|an?|one|two|three|four) (?:more|extra|additional|less|fewer)|another|(?:add|remove|drop|(?:extend|shorten|reduce|cut)(?: \w+){0,2} by) (?:\d|an?|one|two|three|four)(?: more| extra)?) (?:nights?|nites?|days?|people|persons?|adults?|guests?|friends?|kids?|child(?:ren)?)\b|\b(?:\d|a|one|two|three|four) (?:nights?|nites?|days?) (?:more|extra|longer|less|fewer|shorter)\b
      - \b(?:(?:\d|one|two|three|four)(?: more)? (?:people|persons?|adults?|friends?|guys?|girls?|of (?:us|them))|(?:my|our|a) (?:wife|husband|partner|mother|mom|mum|father|dad|sister|brother|son|daughter|friend|cousin|colleague)(?:[ -]in[ -]law)?)(?:'s)? (?:has |have |just |is |are |will |also |be |wants to )*(?:(?:dropped|backed) out|can'?t (?:come|make it)|(?:not|isn'?t) coming|join(?:ing)?|com(?:e|ing) (?:too|along|as well)|(?<=also )coming)\b
      - \b(?:(?:\d|a|one|two|three) (?:day|week)s? (?:later|earlier|sooner)|(?:push|postpone|delay|move|shift) (?:it|that|the \w+)(?: back| out)?(?: by)? (?:\d|a|one|two|three) (?:day|week)s?(?: later| earlier)?)\b

  # A guest's name after its cue. The booking form also takes one that stands alone.
  - regex: name
    examples: |
      - (?:(?<=name is )|(?<=name's )|(?<=name, )|(?<=name to )|(?<=name on the booking to )|(?<=spelt )|(?<=spelled )|(?<=name of )|(?<=name should be )|(?:(?<=I'm )|(?<=I am ))(?=(?-i:[A-Z][a-z]+ [A-Z]))|(?<=under the name )(?!of )|(?<=it under )|(?<=under )(?=(?-i:[A-Z][a-z]))|(?<=, its )(?=(?-i:[A-Z][a-z]+ [A-Z])))(?!(?:the|my|our|with|wrongly|ten|fifteen|twenty|thirty|rs|budget|wrong|not|spel\w+|missp\w+|incorrect|a|this|that)\b)[a-z][a-z.']*(?: (?!(?:please|pls|btw|lol|thanks|again|too|this|as|and|not|for|from|on|in|to|with|instead|i|we)\b)[a-z][a-z']*(?:(?<= \w)\.)?){0,3}

  - regex: stars
    examples: |
      - \b(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten)(?=[ -]?(?:stars?\b|\*))
      - \b(?:mid[ -]?(?:range|priced)|in between)\b

  # In order: 2 adults and a child, me and my wife, for two, alone. One line, so that no two matches overlap.
  - regex: travellers
    examples: |
      - \b(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten) (?:people|ppl|guys|girls|members|folks|persons?|adults?|travell?ers?|guests?|passengers?|pax|friends|colleagues|cousins|heads|of us)\b(?:(?: and| n| plus| &| ?\+) ?(?:me|myself)\b|(?:,(?= \d)| (?=\d)| and| with| plus| &| ?\+) ?(?:(?:(?:my|our) )?(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten)|my|our|the|an?) (?:wife|husband|partner|girlfriend|boyfriend|gf|bf|fianc\w+|mother|mom|mum|father|dad|parents|sisters?|brothers?|sons?|daughters?|friends?|kids?|child|children|baby|toddler|teenagers?|cousins?|colleagues?|others|hubby|wifey|mates?|buddies|grand\w+)\b)*|\b(?=[^.?!]*\b(?:me|myself|i)\b)(?:(?:me(?! and i\b)|myself|(?:(?:(?:my|our) )?(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten)|my|our|the|an?) (?:wife|husband|partner|girlfriend|boyfriend|gf|bf|fianc\w+|mother|mom|mum|father|dad|parents|sisters?|brothers?|sons?|daughters?|friends?|kids?|child|children|baby|toddler|teenagers?|cousins?|colleagues?|others|hubby|wifey|mates?|buddies|grand\w+))(?:(?:(?:,| and| n| with| plus| &| ?\+)| (?=wife|husband)) ?(?:(?:(?:(?:(?:my|our) )?(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten)|my|our|the|an?) (?:wife|husband|partner|girlfriend|boyfriend|gf|bf|fianc\w+|mother|mom|mum|father|dad|parents|sisters?|brothers?|sons?|daughters?|friends?|kids?|child|children|baby|toddler|teenagers?|cousins?|colleagues?|others|hubby|wifey|mates?|buddies|grand\w+)|wife|husband|hubby|me|myself)\b|(?<![,] )i\b))+)|(?:(?<=for )|(?<=we are )|(?<=we're )|(?<=we r )|(?<=make it )|(?<=make that )|(?<=so )|(?<=total )|(?<=now )|(?<=will be )|(?<='ll be )|(?<=that makes ))(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten)\b(?= ?(?:$|[.,?!;](?!\d))| (?:on|from|in|at|and|for|with|to(?! \d)|under|please|pls|plz|now|then|instead|total|only|again|actually|but|so|not|this|next|starting|leaving|going|coming|travell?ing|tomorrow|after|as|if|i|we)\b)|\b(?:(?:just?|only) (?:me|myself)(?! and| n\b| with| plus|, (?:my|our|the|\d)| ?[&+])|by myself|on my own|alone|solo|a couple(?! of)|both of us|honeymoon)\b|^(?:me|myself)$|(?:(?<=family of )|(?<=group of )|(?<=party of ))(?:\d\d?|two|three|four|five|six|seven|eight|nine|ten)\b

  # People named without the speaker, who need not be coming: with my wife, my son and my sister.
  - regex: company
    examples: |
      - \b(?:with (?:(?:(?:my|our) )?(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten)|my|our|an?) (?:wife|husband|partner|girlfriend|boyfriend|gf|bf|fianc\w+|mother|mom|mum|father|dad|parents|sisters?|brothers?|sons?|daughters?|friends?|kids?|child|children|baby|toddler|teenagers?|cousins?|colleagues?|others|hubby|wifey|mates?|buddies|grand\w+)\b(?:(?:,| and| n| with| plus| &| ?\+) ?(?:(?:(?:my|our) )?(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten)|my|our|an?) (?:wife|husband|partner|girlfriend|boyfriend|gf|bf|fianc\w+|mother|mom|mum|father|dad|parents|sisters?|brothers?|sons?|daughters?|friends?|kids?|child|children|baby|toddler|teenagers?|cousins?|colleagues?|others|hubby|wifey|mates?|buddies|grand\w+)\b)*|(?:(?:(?:my|our) )?(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten)|my|our|an?) (?:wife|husband|partner|girlfriend|boyfriend|gf|bf|fianc\w+|mother|mom|mum|father|dad|parents|sisters?|brothers?|sons?|daughters?|friends?|kids?|child|children|baby|toddler|teenagers?|cousins?|colleagues?|others|hubby|wifey|mates?|buddies|grand\w+)\b(?:(?:,| and| n| with| plus| &| ?\+) ?(?:(?:(?:my|our) )?(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten)|my|our|an?) (?:wife|husband|partner|girlfriend|boyfriend|gf|bf|fianc\w+|mother|mom|mum|father|dad|parents|sisters?|brothers?|sons?|daughters?|friends?|kids?|child|children|baby|toddler|teenagers?|cousins?|colleagues?|others|hubby|wifey|mates?|buddies|grand\w+)\b)+)

  # No entity, but a feature: it covers a place that is being turned down, and so helps to learn the role `not`.
  # It is one line, because Rasa's CRF sees only the last regex of a name.
  - regex: turned_down
    examples: |
      - (?:n'?t|\bnot) (?:really )?(?:want|like|fancy|keen|interested|into|go|feeling|in the mood)(?: to| go| on| in| for| the| a)* \w+(?: (?:or|and) \w+)?|\b(?:not?|isn't|done with|enough of|except|any\w* but|than|besides|apart from|instead of|against|forget(?: about)?|skip|drop|avoid|hate|sick of|tired of|been to|over|beats|prefer \w+ to) (?:the |a |more )?\w+(?: (?:or|and) \w+)?|\b\w+(?='s (?:way |far )?too| too \w| (?:is|are|was|seems|sounds|looks|costs|leaves) (?:way |far )?(?:too|not|a bit|out|over|beyond|boring|more than|\w+,? but)\b| (?:is|does|wo)n'?t)

  # Features too, for the intents. Each gathers the words of one idea, so that a word without examples still counts.
  - regex: comparing
    examples: |
      - \b(?:compar\w+|vs|versus|diff(?:erences?)?|differ|different (?:from|to|than)|side by side|next to each|stack up|against each|(?:\w+er|more|less)(?: \w+)? than (?!\d|i\b|we\b|that|these|those))\b

  - regex: committing
    examples: |
      - \b(?:(?<!did i )(?<!don't )(?<!dont )book|bk|reserve|(?:i|we)'?ll have|lock|confirm|finali[sz]e|final|tak(?:e|ing)(?! me| (?:\w+ )?(?:off|out))|i'?m in(?! \w)|go(?:ing)? (?:with|w|for)|chosen?|choose|pick|sold|settle|sign (?:me|us)|proceed|grab)\b

  - regex: costing_too_much
    examples: |
      - \b(?:(?<!less )(?<!most )(?<!more )(?<!least )(?<!the )expensiv\w*|pric[e]?y|costly|(?<!you )(?<!oh )dear|steep|afford\w*|(?<!the )(?<!s )cheaper(?! one| than| right)|overpriced|rip ?off|robbery|too much|too high|so much|a lot|bit much|stretch|beyond|yikes|ouch|oof|over (?:my |our )?budget|more than (?:i|we))\b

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

  - regex: superlative
    examples: |
      - \b(?:cheapest|priciest|dearest|nicest|fanciest|best|(?:most|least) (?:expensive|luxurious|affordable))\b(?! possible| thing| time| you)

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

  - regex: feature
    examples: |
      - \b(?:snow|tiger|rhino|elephant|leopard|rafting|yoga|backwater|houseboat|waterfall|cave|lake|coffee|tea|surf|coral|root bridge|spice farm|French quarter|toy train|mountain railway|ruin|boulder|ghat|bazaar|orchard|meadow|sunrise|Ganges|Kanchenjunga|rice terrace|cliff path|white sand|misty walk|cedar|Portuguese)s?\b|\bmonaster(?=y|ies)

  - regex: facility
    examples: |
      - \b(?:pools?|spas?|wi-?fi)\b

  - regex: lifting
    examples: |
      - (?:n'?t|\bnot|no longer)(?: really)? (?:matter|care|mind|bothered|fussed|important|necessary)

  - regex: cancelling
    examples: |
      - \b(?:cancel(?! if| later|l?ation)\w*|cancle|cancl|cansel|unbook|call (?:it )?off)\b

  - regex: undoing
    examples: |
      - \b(?:undo|(?:take|put|change|switch) (?:it|that|this) back|take back)\b

  - regex: already_booked
    examples: |
      - \b(?:booked|did (?:i|we) (?:just )?book|bookings?|reservations?|cancell?ed)\b

  - regex: terms
    examples: |
      - \b(?:includ\w+|inclusive|discounts?|coupons?|promo|refund\w*|policy|pay\w*|cards?|upi|emi|tax\w*|gst|per (?:person|head|night)\?|airfare|flights?|breakfast|meals?|food|extra c|hidden|per night|cancel (?:if|later))

  - regex: not_a_trip
    examples: |
      - \b(?:weather|monsoon|rain\w*|temperature|visas?|passport|taxi|cab|insurance|pack|safe|how far|distance|airport|pets?|dog|human|joke|wheelchair|vegetarian|rent(?:al)?|hire|tickets?|passes|arrange|organi[sz]e|camera|medic\w+|tablets?|doctor|e-?mail|whatsapp|restaurants?|cafes?|eat|shopping|currency|exchange|sim|translate|forecast|wear|recipe|buy|parking|lift|smoking|nightlife|reach|proof|phone number)\b

  - regex: holding_back
    examples: |
      - \b(?:stop|not yet|later|think about|not sure|get back to|(?:talk|speak) to my|(?:check|discuss) with|ask my|never ?mind|nvm|b(?:e)? back|revert|approv(?:e|al)\b|browsing|leave it|don'?t book)\b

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

  - synonym: "3"
    examples: |
      - three

  - synonym: "5"
    examples: |
      - five

  - synonym: "4"
    examples: |
      - four
      - mid range
      - mid-range
      - midrange
      - in between
      - mid priced
      - mid-priced

  - synonym: "7"
    examples: |
      - a week
      - a wk
      - 1 wk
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
      - christmas eve

  - synonym: 25 Dec
    examples: |
      - christmas day

  - synonym: 31 Dec
    examples: |
      - new year's eve
      - new years eve

  - synonym: 1 Jan
    examples: |
      - new year's day
      - new years day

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

  - synonym: Monday
    examples: |
      - mon

  - synonym: Tuesday
    examples: |
      - tue

  - synonym: Wednesday
    examples: |
      - wed

  - synonym: Thursday
    examples: |
      - thu

  - synonym: Friday
    examples: |
      - fri

  - synonym: Saturday
    examples: |
      - sat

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
