"""One conversation: state a wish, look around, and settle on what is closest to the goal."""

from __future__ import annotations

from ..conversations.reading import BotTurn, UserTurn
from . import collecting, referring, wishing
from .speaker import Speaker

_FIRST_TRIES = 5
_MOVES = {
    wishing.refine: 3,
    wishing.explore: 4,
    wishing.explore_two: 1,
    wishing.wish_again: 1,
    wishing.same_again: 1,
    wishing.correct: 1,
    wishing.answer_the_bot: 1,
    wishing.hear_offers: 5,
    referring.return_to: 4,
    referring.ask_about: 3,
    referring.compare: 2,
    referring.be_vague: 2,
    referring.repeat: 1,
    referring.give_up: 2,
}


def converse(user: Speaker) -> list[UserTurn | BotTurn]:
    vocabulary = user.vocabulary
    special = [
        (collecting.collect, 8, vocabulary.collecting),
        (collecting.wish_into, 4, vocabulary.filling),
        (collecting.change, 4, vocabulary.changing),
        (collecting.go_to_line, 2, vocabulary.inside),
        (collecting.see_collection, 2, vocabulary.settings.collections),
        (collecting.search_again, 3, vocabulary.searching),
    ]
    moves = _MOVES | {move: weight for move, weight, needed in special if needed}
    any(user.tries(wishing.refine) for _ in range(_FIRST_TRIES if vocabulary.settings.catalogue else 1))
    for _ in range(user.dice.between(4, 8)):
        any(user.tries(move) for move in user.dice.by_weight(moves))  # the first that has a place
    referring.settle(user)
    if not any(isinstance(turn, UserTurn) for turn in user.turns):
        wishing.chat(user)
    return user.turns
