version: "3.1"

# What Duckling would find in a larger bot. actions/dates.py and actions/amounts.py read the values.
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
      - \b(?:january|february|march|april|(?<=in )may|june|july|august|september|october|november|december|jan|feb|apr|aug|sept?|oct|nov|dec)\b
      - \b(?:\d\d?(?:st|nd|rd|th) (?:to|till|until|and) (?:the )?|(?<=on the )|(?=[5-9]|\d\d))\d\d?(?:st|nd|rd|th)\b
      - \b(?:today|tomorrow|(?:this|next) (?:weekend|week|month)|christmas|new year)\b

  - regex: origin
    # Destinations where people also live.
    examples: |
      - (?<=from )(?<!apart from )(?<!aside from )(?<!different from )\b(?:agra|goa|jaipur|kerala|pondicherry|shillong|shimla|srinagar|udaipur|varanasi)\b

  - regex: destination
    # The usual misspellings of the hardest names.
    examples: |
      - \b(?:sik+[iau]m+|megh?[ae]?h?l\w+|pondi?c\w+|gokar\w+|ker[ae]?l\w+|da+r?j[ei]\w+|ranth\w+|kazir\w+|kashm\w+|ladd?a[kh]+)\b

  - regex: amount
    examples: |
      - \b(?:\d+(?:\.\d+)? ?(?:k|thousand|grand|lakhs?)\b|\d{1,3}(?:,\d{2,3})+|(?!20[23]\d\b)\d{3,7})

  - regex: nights
    examples: |
      - \b(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten)(?=[ -]?(?:nights?|days?)\b)
      - \b(?:a|one) week\b

  - regex: stars
    examples: |
      - \b(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten)(?=[ -]?stars?\b)

  - regex: travellers
    examples: |
      - \b(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten) (?:people|persons?|adults?|travell?ers?|guests?|passengers?|pax|of us)\b(?:(?:,| and| with) (?:a|(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten)) (?:kids?|child|children)\b)?
      - (?:(?<=for )|(?<=family of )|(?<=group of )|(?<=we are ))(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten)(?=[.!?]?$|, | (?:to|in|from|on|at|please|under)\b(?! (?:the )?\d\d?(?:st|nd|rd|th)? (?:of )?[a-z]{3}))
      - \b(?:(?:just|only) me|by myself|alone|solo|a couple(?! of)|(?:me and|with) my (?:wife|husband|partner)|my (?:wife|husband|partner) and (?:i|me))\b

  # No entity, but a feature: it covers a place that is being turned down, and so helps to learn the role `not`.
  # It is one line, because Rasa's CRF sees only the last regex of a name.
  - regex: turned_down
    examples: |
      - \b(?:not|isn't|except|any\w* but|than|besides|apart from|instead of|against|forget(?: about)?|skip|drop|over|beats|prefer \w+ to) (?:the )?\w+|(?:n't|\bnot) (?:want|like|fancy|keen|interested|go)(?: to| go| on| in)* \w+|\b\w+(?='s (?:way |far )?too| (?:is|was|seems|sounds|looks|costs|leaves) (?:way |far )?(?:too|not|a bit|out of|over|beyond|more than|\w+,? but)\b| (?:is|does|wo)n't)

  # A feature too, for the intents: it must outweigh the names of the places.
  - regex: comparing
    examples: |
      - \b(?:compar\w+|vs|versus|difference|side by side|(?:is|does) \w+ (?:\w+ )?(?:\w+er|more|less)(?: \w+)? than)\b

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
      - snow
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
      - tigers
      - animals

  - synonym: "1"
    examples: |
      - one

  - synonym: "2"
    examples: |
      - two

  - synonym: "3"
    examples: |
      - three

  - synonym: "4"
    examples: |
      - four

  - synonym: "5"
    examples: |
      - five

  - synonym: "6"
    examples: |
      - six

  - synonym: "7"
    examples: |
      - seven
      - a week
      - one week

  - synonym: "8"
    examples: |
      - eight

  - synonym: "9"
    examples: |
      - nine

  - synonym: "10"
    examples: |
      - ten
