"""From a message's text and entities to its items. Start at `reading.py`, which calls the rest in this order.

Tokens:    words, lexicon, sentence        the word lists cut the text, once
Marking:   slot_filling, spans, entities   values
           index, names                    frames' names
           patterns, english, spanish      figures, pointers, counts, roles and negations, with their `meanings`
           small_talk, idle                what picks nothing where it stands
Items:     parts, orders, phrases          where one item ends and the next begins
           items, wishes, item_values      an `Item` for each, with its `changes`
           references, clues, together     its `Reference`
Doubts:    doubts, purpose, teaching       the words that nothing explains
Views:     replies, statement, released    for answers, for actions and for policies
"""
