# Phrases that point at frames, for the `phrases` policy. Edit them freely.
# pattern: a message, or three or more words of one. {entity} stands for any value of that entity.
# means: least SLOT, most SLOT, ordinal NUMBER, last, other, back, all or {SLOT: VALUE}.
#   With several, the examples fit them all, and the policy acts only where they pick the same frames.
#   With none, the examples disagree or are too few, and the turn is passed on.
# examples: marks a learned entry, which training replaces. Leave it out, and training keeps your entry.
version: 2
phrases:
  - pattern: the one for sleepyheads
    means: [{extras: timer}]
    examples: 2
  - pattern: the one that won't break the bank
    means: [least price]
    examples: 2
