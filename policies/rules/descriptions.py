"""A reference that only describes: "the one with a pool" picks a frame, and "does it have a pool?" is about "it"."""

from __future__ import annotations

from frames import Prediction
from frames.toolkit import Counts, Said, favours_some, leaders, words_of

from .choice import Choice
from .tiers import without_parents

_EDITS = ("remove", "update", "copy")


def described(choice: Choice) -> Prediction | None:
    """`None` leaves the message with "it"."""
    evidence, wording, topic = choice.evidence, choice.wording, choice.topic

    def is_about_it(said: Said) -> bool:
        return said.after_it and (topic is not None or said.asks or choice.action == "populate")

    if all(map(is_about_it, evidence.said)) and wording.words.sets["things"].isdisjoint(
        [t.word for t in wording.terms]
    ):
        return None
    pool, reason = choice.pool()
    candidates = without_parents(choice.frames, choice.eligible(pool))
    marked, stays = evidence.describing(candidates), topic is not None and wording.mentions_it

    def counts(said: Said) -> bool:
        return said.clause in marked or not (stays or is_about_it(said))

    if not any(map(counts, evidence.said)):
        return None
    is_marked = any(said.clause in marked for said in evidence.said)
    left = evidence.allowed(candidates, counts)
    if not left and candidates:
        return choice.miss(f"no frame in {reason} is in the range")
    scores = choice.scores(left, counts)
    if len(left) == len(candidates) and not favours_some(scores):
        return _fits_none(choice, left, counts, is_marked) if evidence.unmatched else _fits_all(choice, left)
    best = leaders(scores)
    if (
        choice.action == "populate"
        and len(best) > 1
        and any(wording.is_among(at, "ones") for at in range(len(wording.terms)))
    ):
        return choice.all_of(best, f"{reason}, all that fit {evidence.words_for(best)}")
    if topic is None or is_marked or best == [topic]:
        return choice.by_scores(scores, reason)
    if topic in best and choice.action != "remove":
        return None
    return _away_from_topic(choice, choice.by_scores(scores, reason), best, topic)


def _away_from_topic(choice: Choice, found: Prediction, best: list[int], topic: int) -> Prediction | None:
    """The words fit another frame than the one under discussion, but no "the one with" says that they pick."""
    wording, evidence = choice.wording, choice.evidence
    suggests = "suggestions" in wording.kinds
    asks = suggests or any(said.asks for said in evidence.said)
    if (
        not asks
        and not evidence.unmatched
        and (choice.action != "populate" or wording.is_among(0, "the", "separators"))
    ):
        return found  # "the hostel, please"
    if (asks or choice.action == "populate") and not _may_name_a_thing(choice):
        return None  # "is the pool heated?"
    return choice.unsure([*best, topic], f'{found.rule}, unless they are about "it"', favourite=topic)


def _may_name_a_thing(choice: Choice) -> bool:
    """As "the laptop with ...", "how much is the beach hotel?" and "what about the hostel?" may."""
    wording = choice.wording
    for at in range(len(wording.terms)):
        if wording.is_among(at, "the") and wording.kind_at(at + 1) == "word":
            has_link = wording.is_among(at + 2, "links") and wording.terms[at + 1].word not in choice.frames.slots
            has_noun = wording.kind_at(at + 2) == "word" and at > 1 and choice.evidence.unmatched
            if has_link or has_noun or wording.kind_at(at - 1) == "suggestions":
                return True
    return False


def _fits_all(choice: Choice, candidates: list[int]) -> Prediction | None:
    """ "Remove a laptop" must not take the one under discussion for granted."""
    has_words = any(getattr(said, "kind", "") == "word" for said in choice.evidence.said)
    if choice.action in _EDITS and has_words and len(candidates) > 1 and choice.can_ask:
        return choice.unsure(candidates, "the words fit several frames alike")
    return None


def _fits_none(choice: Choice, candidates: list[int], counts: Counts, is_marked: bool) -> Prediction | None:
    """The words fit no frame of the list: look in the others, and never remove or edit "it" in their place."""
    wording, topic, edits = choice.wording, choice.topic, choice.action in _EDITS
    slot_words = {word for slot in choice.frames.slots for word in words_of(slot)}
    definite = [
        term for at, term in enumerate(wording.terms) if term.kind == "word" and wording.is_among(at - 1, "the")
    ]
    definite = [term for term in definite if term.word not in slot_words]  # "change the quantity" names nothing
    is_proper = any(wording.text[term.start].isupper() for term in definite)
    if choice.evidence.matched or not (is_marked or (definite and (edits or is_proper))):
        return None
    if found := _in_other_frames(choice, candidates, counts):
        return found
    reason = "the description fits no frame"
    if not edits:
        return choice.unsure(candidates, reason, favourite=topic) if topic in candidates else None
    is_line = all(choice.frames[idx].collection for idx in candidates)
    if is_proper or (
        choice.action != "copy" and (is_marked or is_line) and not (len(candidates) > 1 and choice.can_ask)
    ):
        return choice.miss(reason)
    return choice.unsure(candidates, reason) if len(candidates) > 1 and choice.can_ask else None


def _in_other_frames(choice: Choice, candidates: list[int], counts: Counts) -> Prediction | None:
    evidence, frames = choice.evidence, choice.frames
    if len(candidates) == len(frames):
        return None
    scores = evidence.scores(without_parents(frames, list(range(len(frames)))), counts)
    best = leaders(scores)
    if evidence.unmatched or len(best) == len(scores) or max(scores.values()) <= 0:
        return None
    if own := {idx: scores[idx] for idx in choice.eligible(best)}:
        return choice.by_scores(own, "all frames")
    return choice.miss(f"the words {evidence.words_for(best)} fit a frame that the message cannot mean")
