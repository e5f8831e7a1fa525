"""Narrowing a reference's candidates by its pointers, and by the words that go with them."""

from __future__ import annotations

from collections.abc import Sequence

from attrs import evolve

from frames import Pointer, Prediction
from frames.toolkit import Said, favours_some, leaders, texts_of, words_of

from .choice import BY_PLACE, Choice, is_about_a_pick
from .tiers import without_parents

_SHORT_LIST = 12
_MOST_POINTERS = 8  # whose neighbours are looked at


def in_the_list(choice: Choice) -> Prediction:
    """What the pointers mean in a message without values or names."""
    evidence, pointers = choice.evidence, choice.pointers
    if all(pointer.kind == "back" and not pointer.negated for pointer in pointers):
        return _back(choice)
    pool, reason = choice.pool()
    if not any(pointer.kind in BY_PLACE for pointer in pointers):
        return narrowed(choice, choice.eligible(pool), reason)
    counted, several = choice.narrow(pool)
    found, reason = choice.eligible(counted), reason + _narrowed_by(pointers)
    if all(pointer.negated or pointer.kind == "all" for pointer in pointers):
        found = evidence.allowed(found)
    elif not several and found and (evidence.said or choice.request.values.ranges):
        # "The first one with a pool" may count among those with a pool, and "the 2nd" may be a date.
        listed = choice.eligible(pool)
        is_day = pointers[0].text[:1].isdigit() and not pointers[0].text.isdigit()
        dated = evidence.holding(pointers[0], listed) if is_day else []
        rivals = dated or _restricted(choice, listed)
        if rivals and set(found).isdisjoint(rivals):
            rivals = dated or choice.narrow(rivals)[0] or rivals
            return choice.unsure([*found, *rivals], f"{reason}, but the other words fit another frame", rivals[-1])
    if several:
        return choice.all_of(found, reason)
    return choice.best_described(without_parents(choice.frames, found), reason)


def among_holders(choice: Choice, held: list[int], reason: str) -> Prediction:
    """`held` are the frames that hold the message's values, or bear its name."""
    if choice.list_pointer:
        shown = set(choice.pool()[0])
        held = [idx for idx in held if idx in shown]
    ordinal = next((p for p in choice.pointers if p.kind in BY_PLACE and not p.negated), None)
    if ordinal is None:
        if len(held) == 1 and choice.pointers:  # the values settle it, so the words may only look like pointers
            choice.pointers = [pointer for pointer in choice.pointers if not pointer.from_words]
    elif not choice.list_pointer:
        numbered = choice.frames.numbered
        in_list, among = choice.eligible(choice.narrow(numbered)[0]), choice.narrow(held)[0]
        counts_in_list = not among or _stands_apart(choice, ordinal)
        if (
            numbered
            and set(held).issuperset(choice.frames.listed)
            or (in_list and counts_in_list and set(in_list) <= set(held))
        ):
            return in_the_list(choice)
        if ordinal.from_words and counts_in_list and (in_list or not among):
            reason += f', but "{ordinal.text}" points elsewhere'
            return (
                choice.unsure([*held, *in_list], reason, among[-1] if among else None)
                if in_list
                else choice.miss(reason)
            )
    return narrowed(choice, held, reason)


def narrowed(choice: Choice, candidates: list[int], reason: str) -> Prediction:
    evidence = choice.evidence
    has_words = bool(evidence.said or evidence.names)
    if not choice.pointers:
        if not has_words:
            return choice.one_of(candidates, reason)
        return choice.best_described(evidence.allowed(candidates, is_about_a_pick), reason)
    found, several = choice.narrow(_restricted(choice, candidates) if has_words else candidates)
    reason += _narrowed_by(choice.pointers)
    if several and has_words and choice.action in ("remove", "update") and evidence.unmatched:
        return choice.miss(f"{reason}, with a word that no frame has")  # "remove all the Dells"
    if several:
        return choice.all_of(found, reason)
    return choice.best_described(without_parents(choice.frames, found), reason)


def without_false_ordinals(choice: Choice) -> None:
    """Past the end of the list, an ordinal may be a date ("the 20th") or describe ("the fourth book in a series")."""
    pool, evidence = choice.pool()[0], choice.evidence
    past_the_end = [p for p in choice.pointers if p.kind == "ordinal" and p.rank > len(pool) and p.at >= 0]
    for pointer in past_the_end[:_MOST_POINTERS]:
        end = pointer.at + len(pointer.text)
        last = choice.wording.terms[choice.wording.at(end) - 1]
        if not _is_ordinal_word(choice, last.word) and pointer.rank <= _SHORT_LIST:
            continue  # "option 4" of three is a miss, even if one has four stars
        is_day = pointer.may_be_day or _is_stray(choice, pointer, len(pool))
        if evidence.holding(pointer, choice.eligible(pool)) or is_day:
            figures = [each for each in choice.request.values.ranges if pointer.at <= each.start < end]
            evidence.said = [*evidence.said, *figures]
        elif _is_in_a_text(choice, pointer):
            evidence.said = [evolve(last, kind="word"), *evidence.said]
        else:
            continue
        choice.pointers.remove(pointer)


def _is_ordinal_word(choice: Choice, word: str) -> bool:
    """ "Fourth" and "4th" are, and "4" and "four" are not."""
    return not word[-1].isdigit() and choice.wording.words.meaning(word.split()[-1])[0] != "numbers"


def _is_in_a_text(choice: Choice, pointer: Pointer) -> bool:
    """As the "fourth" of "the fourth in a series" may be, and the 302 of "number 302"."""
    wording, words = choice.wording, choice.wording.words
    after = wording.at(pointer.at + len(pointer.text))
    said, frames = wording.terms[after - 1].word, choice.eligible(choice.pool()[0])
    held = {word for idx in frames for text in texts_of(choice.frames[idx]).values() for word in words_of(text)}
    if said.isdecimal():
        return said in held
    is_own_phrase = wording.is_among(after, "things") or wording.kind_at(after) in ("", "mark")
    if choice.request.values or is_own_phrase or not choice.evidence.said:
        return False
    return any(words.meaning(word) == ("ordinals", pointer.rank) for word in held)


def _is_stray(choice: Choice, pointer: Pointer, listed: int) -> bool:
    """In "show me Goa. The 23rd would suit me", a number so far past the list and apart from the value is a day."""
    return pointer.rank > listed + 9 and pointer.text[:1].isdigit() and _stands_apart(choice, pointer)


def _back(choice: Choice) -> Prediction:
    evidence = choice.evidence
    if evidence.said:  # "back to the one with the pool"
        scores = evidence.scores(evidence.allowed(choice.eligible(choice.request.scope)))
        if evidence.matched and (not favours_some(scores) or len(leaders(scores)) < len(scores)):
            return narrowed(choice, without_parents(choice.frames, leaders(scores)), "all frames")
    before = evidence.allowed(choice.eligible(choice.frames.visited[:-1]))
    return choice.one_of(before[-1:], "the frame that was active before")


def _restricted(choice: Choice, candidates: list[int]) -> list[int]:
    """The pool restricts in "the cheapest with a pool", and not in "the cheapest, we have our own pool"."""
    wording, evidence = choice.wording, choice.evidence
    phrases = [_phrase(choice, pointer) for pointer in choice.pointers[:_MOST_POINTERS] if pointer.at >= 0]
    marked = wording.describing() - {wording.terms[wording.at(phrase.start)].clause for phrase in phrases}

    def restricts(said: Said) -> bool:
        is_condition = (said.sign < 0 or getattr(said, "is_firm", False)) and not said.after_it
        return is_condition or said.clause in marked or any(said.start in phrase for phrase in phrases)

    return leaders(evidence.scores(evidence.allowed(candidates, restricts), restricts))


def _phrase(choice: Choice, pointer: Pointer) -> range:
    """The offsets of a pointer and its own words: "cheapest beach hotel", "longest one with a view"."""
    wording, terms = choice.wording, choice.wording.terms
    at = first = wording.at(pointer.at + len(pointer.text))
    while pointer.kind == "all" and wording.is_among(at, "of", "the"):
        at += 1
    while wording.kind_at(at) in ("word", "digits", "ignore") and not wording.is_among(at - 1, "things"):
        at += 1
    at += wording.is_among(at, "things")
    if wording.is_among(at, "links"):
        while at < len(terms) and terms[at].clause == terms[first - 1].clause:
            at += 1
    elif at > first and terms[first].asks and not wording.is_among(at - 1, "things"):
        at -= 1  # the last word of "is the cheapest quiet?" is what is asked
    return range(pointer.at, terms[at - 1].end)


def _stands_apart(choice: Choice, pointer: Pointer) -> bool:
    """Whether no value and no name is in the pointer's clause, as in "we know Porto, show me the third"."""
    terms = choice.wording.terms
    clauses = {term.clause for term in terms if term.kind == "value"}
    clauses |= {terms[name.first].clause for name in choice.evidence.names}
    return pointer.at >= 0 and bool(clauses) and terms[choice.wording.at(pointer.at)].clause not in clauses


def _narrowed_by(pointers: Sequence[Pointer]) -> str:
    return ", narrowed by " + ", ".join([f'"{pointer.text}"' for pointer in pointers[:_MOST_POINTERS]])
