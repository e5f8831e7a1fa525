"""From a message's text and entities to its items. Start at `reading.py`, which calls the rest in this order.

Tokens    words, lexicon, cutting          the word lists cut the text, once, into a `sentence`
Marks     slot_filling, spans, entities    values, with `entity_figures` and `refused_values`
          steering                         mentions, buttons and the role `new`
          texts, index, names              frames' names
          patterns, english, spanish       figures, pointers, counts, roles and negations, with their `meanings`
          small_talk, idle                 what picks nothing where it stands
Items     parts, pieces, orders            where one item ends and the next begins, by its values
          phrases, mentions                and by its words
          items, wishes, item_values       an `Item` for each
          changes, taking_off, swaps       what it changes, with `change_checks`
          references, clues                its `Reference`
          together, deeds                  what several items share, and what each asks for
Doubts    teaching, explaining, suspects   the words that nothing explains
          doubts, removals                 how much they matter
          purpose, hesitation              whether the words ask for the edit
Views     replies, statement, released     for answers, for actions and for policies
"""
