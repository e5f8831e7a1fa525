"""What a message changes. In "make the latte large", `latte` picks a frame, and `large` is written to it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from ..resolve.fit import compare
from ..resolve.reference import Reference
from .explaining import explain_the_rest
from .occasion import Occasion
from .phrases import Phrase
from .taking_off import take_off_what_is_swapped
from .tokens import POINTING, SEEKING, Token, tags_of

_BEFORE_A_PICK = POINTING | {"the", "demonstratives"}
_BEFORE_A_CHANGE = frozenset(("IT", "indefinite", "links", "for_day", "THING", "COUNT"))


def mark_changes(occasion: Occasion, phrases: Sequence[Phrase], new: Sequence[int]) -> None:
    """Tag the values that an update writes. `new` are the positions of the entities with that role."""
    values = _having(phrases, "VALUE")
    for token in _written(occasion, phrases, values, new):
        occasion.sentence.mark_as_change(token)
    if "swaps" in occasion.sentence.tags:
        take_off_what_is_swapped(occasion, values)


def _having(phrases: Sequence[Phrase], tag: str) -> list[Token]:
    return [token for phrase in phrases for token in phrase.having((tag,))]


def _written(occasion: Occasion, phrases: Sequence[Phrase], values: list[Token], new: Sequence[int]) -> list[Token]:
    if replaced := _replaced(occasion, phrases, values):
        for token in replaced:
            token.meaning, token.sign = token.meaning._replace(negated=False), 1
        return [token for token in values if token not in replaced]
    certain = [token for token in values if token.meaning.source in (*new, None) or not token.meaning.slot.identifies]
    if any(count.meaning.how == "fewer" for count in _having(phrases, "COUNT")):
        return certain  # "two fewer children" tells which line, and makes nobody a child
    if new:
        return certain + [token for token in values if token.meaning.negated and token.meaning.slot.is_list]
    picks = _leading_picks(occasion, phrases, values, certain) + _lacked(phrases)
    return [token for token in values if token not in picks]


def _leading_picks(
    occasion: Occasion, phrases: Sequence[Phrase], values: list[Token], changes: list[Token]
) -> list[Token]:
    leads = [_lead(occasion, phrase, at == 0, changes) for at, phrase in enumerate(phrases)]
    has_more = (
        any(count.meaning.how != "of them" for count in _having(phrases, "COUNT"))
        or bool(_having(phrases, "CHANGE"))
        or len(values) > sum(len(run) for run, _ in leads)
        or _names_an_unknown_change(occasion, values)
    )
    return [
        token
        for phrase, (run, is_definite) in zip(phrases, leads)
        for token in _picks(occasion, phrase, run, is_definite, values[-1:], has_more)
    ]


def _lacked(phrases: Sequence[Phrase]) -> list[Token]:
    """The sugar of "the one without sugar" picks a line too."""
    pairs = (pair for phrase in phrases for pair in zip(phrase.tokens, phrase.tokens[2:]))
    return [value for one, value in pairs if "THING" in one.tags and "VALUE" in value.tags and value.meaning.negated]


def _replaced(occasion: Occasion, phrases: Sequence[Phrase], values: list[Token]) -> list[Token]:
    """What picks the line in "a chai instead of the small tea", where nothing else does."""
    things = [token for token in values if token.meaning.slot.name in occasion.thing_slots]
    if sorted(token.meaning.negated for token in things) != [False, True]:
        return []
    if any(token.sign > 0 for phrase in phrases for token in phrase.having(POINTING | {"the", "THING"})):
        return []
    return [token for token in values if token.meaning.negated and not token.meaning.slot.is_list]


def _names_an_unknown_change(occasion: Occasion, values: list[Token]) -> bool:
    """In "goat milk in both mochas" and "make the small mocha hot", the mocha is not what is new."""
    if not values or values[-1].meaning.slot.name not in occasion.thing_slots:
        return False
    explain_the_rest(occasion)
    return any(not token.why for token in occasion.sentence.tokens)


def _lead(occasion: Occasion, phrase: Phrase, is_first: bool, changes: list[Token]) -> tuple[list[Token], bool]:
    """The values in a row that may pick, and whether they are definite. If not, they must open the message."""
    tokens, runs = phrase.tokens, list[tuple[list[Token], bool]]()
    for at, token in enumerate(tokens):
        if "VALUE" not in token.tags or (at and "VALUE" in tokens[at - 1].tags):
            continue
        before = tokens[:at]
        run = list(takewhile(lambda t: "VALUE" in t.tags and t not in changes and not t.meaning.negated, tokens[at:]))
        is_replaced = any(t.meaning.slot is token.meaning.slot for t in tokens[at + 1 :] if "VALUE" in t.tags)
        if run and (_is_definite(occasion, before, run) or (token.role in SEEKING and is_replaced)):
            runs.append((run, True))
        elif run and not runs and tags_of(before).isdisjoint(_BEFORE_A_CHANGE) and is_first:
            runs.append((run, False))
    # "The honey off the latte" has two, and the thing is not in a list slot.
    return min(runs, key=lambda each: (not each[1], each[0][0].meaning.slot.is_list), default=([], False))


def _is_definite(occasion: Occasion, before: list[Token], run: list[Token]) -> bool:
    """As after "the" or a pointer. So are "two more lattes", if there is a latte."""
    last = next((token for token in reversed(before) if token.tags.isdisjoint(("content", "of"))), None)
    if last is None:
        return False
    if "COUNT" not in last.tags:
        return bool(last.tags & _BEFORE_A_PICK) and "IT" not in tags_of(before)
    things = [token for token in run if token.meaning.slot.name in occasion.thing_slots]
    return last.meaning.how == "of them" or bool(things and _holders(occasion, things))


def _picks(
    occasion: Occasion, phrase: Phrase, run: list[Token], is_definite: bool, last: list[Token], has_more: bool
) -> list[Token]:
    """The leading values that some frame holds. `last` is the message's last value."""
    if not run:
        return []
    at, stop = phrase.tokens.index(run[0]), phrase.tokens.index(run[-1]) + 1
    if any(token.tags & {"THING", "things"} for token in phrase.tokens[stop : stop + 1]):
        is_new = "adding" in occasion.sentence.tags and not (has_more or _holders(occasion, run))
        return [] if is_new else run  # "the large one", but "add the hazelnut one"
    follows_pointer = at > 0 and bool(phrase.tokens[at - 1].tags & POINTING)
    ends_like_the_message = run[-1].meaning.slot is last[0].meaning.slot and (len(run) > 1 or follows_pointer)
    if (not has_more or run[-1] is not last[0]) and (ends_like_the_message or (run[-1] is last[0] and not is_definite)):
        run = run[:-1]
    picks: list[Token] = []
    for token in run:
        # "The second latte" needs two lattes. In "the second one large", the value is a change.
        if _holders(occasion, [*picks, token]) < (2 if follows_pointer and not _is_plural(occasion, phrase, at) else 1):
            break
        picks.append(token)
    is_all_that_is_said = run[:1] == last and not has_more  # "I'd like the caramel"
    return picks or (run[:1] if is_definite and not follows_pointer and not is_all_that_is_said else [])


def _is_plural(occasion: Occasion, phrase: Phrase, at: int) -> bool:
    """As "both lattes" is, and "both large" is not."""
    before, (tags, *_) = phrase.tokens[at - 1], occasion.words.entry(phrase.tokens[at].word or "·")
    return "SELECT" in before.tags and before.meaning.kind == "all" and "adjective" not in tags


def _holders(occasion: Occasion, tokens: list[Token]) -> int:
    said = {token.meaning.slot.name: token.meaning.slot.stored(token.meaning.value) for token in tokens}
    if len(said) < len(tokens):
        return 0
    fits = compare(occasion.frames, Reference(said, locale=occasion.words.locale), approximate=True)
    return sum(not fit.conflicts and not fit.open for fit in fits)
