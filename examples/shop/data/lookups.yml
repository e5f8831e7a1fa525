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

  # No entity: it only helps to tell "two more" from "more".
  - regex: count
    examples: |
      - \b(?:\d+|one|two|three|four|five|six) (?:more|fewer|less)\b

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

  - synonym: keyboards
    examples: |
      - keyboard
