version: 1
phrases:
  - pattern: the one that won't break the bank
    means: [least price]
    examples: 2
  - pattern: the nice one
    means: []
    examples: 3
  - {pattern: the top one, means: ordinal 1}
  - {pattern: 贵的那个, means: most price}
