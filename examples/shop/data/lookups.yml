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
      - keyboards
      - keyboard

  - regex: max_price
    examples: |
      - (?:(?<=under )|(?<=below )|(?<=than )|(?<=up to )|(?<=budget is )|(?<=budget of )|(?<=max )|(?<=\$))\d+(?:,\d{3})*\b

  - regex: quantity
    examples: |
      - (?<!first )(?<!last )(?<!number )(?<!option )(?<!under )(?<!below )(?<!than )(?<!up to )(?<!the )(?<![$#,.\d])(?:-?\b\d+|\b(?:two|three|four|five|six|seven|eight|nine|ten))\b(?![,.]\d| inch| dollar)|(?:(?<=just )|(?<=only )|(?<=make it )|(?<=make that )|(?<=to ))one\b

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

  - synonym: "8"
    examples: |
      - eight

  - synonym: "9"
    examples: |
      - nine

  - synonym: "10"
    examples: |
      - ten
