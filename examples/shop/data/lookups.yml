version: "3.1"

nlu:
  - lookup: category
    examples: |
      - laptops
      - laptop
      - notebooks
      - notebook
      - computers
      - computer
      - headphones
      - headphone
      - headsets
      - headset
      - earphones
      - monitors
      - monitor
      - displays
      - display
      - a screen
      - new screen
      - keyboards
      - keyboard

  # These find no entity. They only help to tell "two more" from "more", an address from a count,
  # and "and the Wren?" from "and the Wren".
  - regex: further_question
    examples: |
      - ^and [^?]*\?$

  - regex: street
    examples: |
      - \d\w?,? (?:\w+ ){1,3}(?:road|rd|street|st|lane|avenue|ave|drive|close|court|way|place|terrace|boulevard|blvd)\b

  - regex: count
    examples: |
      - \b(?:\d+|one|two|three|four|five|six) (?:more|fewer|less)\b

  - regex: times
    examples: |
      - \bx ?\d+\b

  - regex: counted_product
    examples: |
      - \b(?:\d+|two|three|four|five|six|ten) (?:[a-z]+ ){1,2}(?:laptop|headphone|monitor|keyboard)s?\b

  - regex: counted_wish
    examples: |
      - \b(?:want|need|like) (?:\d+|two|three|four|five|six|ten) (?!laptop|headphone|monitor|keyboard)[a-z]

  # Words of one kind, so that an example with one of them teaches the others.
  - regex: looking_at_the_cart
    examples: |
      - \b(?:summary|summari[sz]e|overview|recap|review|contents|subtotal|altogether|so far|owe|bill)\b

  - regex: paying
    examples: |
      - \b(?:check(?:ing)?[ -]?out|payment|pay now|to pay|finali[sz]e|wrap (?:it|this) up)\b

  - regex: sorting
    examples: |
      - \b(?:sort\w*|by price|\w+est first|low to high|high to low)\b

  - regex: placing
    examples: |
      - \b(?:place|submit|confirm|send)\b.*\border\b

  - regex: other_services
    examples: |
      - \b(?:ship(?:ping)?|delivery|deliver|arrive|track|collect|warranty|guarantee|refund|returns?|repair|fix)\b
      - \b(?:discount|coupon|voucher|promo|deals?|invoice|receipt|financ\w+|instal+ments|paypal|card|trade-in|gift)\b

  - synonym: laptops
    examples: |
      - laptop
      - notebook
      - notebooks
      - computer
      - computers

  - synonym: headphones
    examples: |
      - headphone
      - headset
      - headsets
      - earphones

  - synonym: monitors
    examples: |
      - monitor
      - display
      - displays
      - a screen
      - new screen

  - synonym: keyboards
    examples: |
      - keyboard
