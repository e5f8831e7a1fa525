"""Telling whether a message answers the open question, and which candidates it leaves."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from attrs import evolve

from ..language.comparing import near, same
from ..language.item import Item, Pointer
from ..model.message import Message
from ..model.question import Pending
from ..model.store import FrameStore
from ..model.values import key, show, words_of
from .evidence import Evidence, Weigh
from .fit import compare, fit_of
from .odds import chances, favours_some, leaders
from .pointing import BY_PLACE, by_position, narrow
from .request import Prediction, Request


def from_button(
    frames: FrameStore, pending: Pending, message: Message, frame_ids: list[tuple[int, ...]]
) -> Prediction | None:
    clicked = [id for ids in frame_ids for id in ids]
    left = sorted(frames.positions([id for ids in pending.question.frame_ids for id in ids if id in clicked]))
    is_ours = message.intent == pending.message.intent and len(left) == len(clicked)
    return _answer(frames, pending, left, "a button", len(frame_ids) > 1) if left and is_ours else None


def read_answer(request: Request, weigh: Weigh | None = None) -> Prediction | None:
    """Which candidates a reply to "which one?" leaves, or `None` if it is no answer."""
    frames, pending, options, first = request.frames, request.frames.dialogue.pending, request.options, request.values
    if pending is None:
        return None
    candidates = sorted(idx for option in options for idx in option)
    if not first and not first.excluded and (named := _from_text(pending, options, request.text, first.fillers, same)):
        return _answer(frames, pending, named, "the text of an option")
    items = request.items or [first]
    answers = [_narrowed(evolve(request, values=item), pending, candidates, weigh) for item in items]
    if all(answers):
        if len(answers) == 1:
            return answers[0]
        named = [idx for answer in answers if answer for idx in answer.probabilities]
        return _answer(frames, pending, named, "several values", several=True)
    if first.something_else and pending.question.has_something_else and not first and options[-1]:
        return _answer(frames, pending, options[-1], "something else")
    named = _from_text(pending, options, request.text, first.fillers, lambda a, b: near(a, b, first.fillers))
    return _answer(frames, pending, named, "the text of an option") if named else None


def extra_values(frames: FrameStore, said: Item, answer: Prediction) -> dict[str, Any]:
    """Values said with an answer that none of its frames holds: the "two" in "Palm Court, for two"."""
    fits = [fit_of(frames[idx], frames, said, approximate=True) for idx in answer.probabilities]
    return {name: value for name, value in said.items() if all(name in fit.open for fit in fits)}


def _answer(frames: FrameStore, pending: Pending, left: list[int], how: str, several: bool = False) -> Prediction:
    """The candidates that are left share the probability as they did before the question."""
    belief = {idx: pending.belief[frames[idx].id] for idx in left}
    total = sum(belief.values())
    return Prediction({idx: 1.0 if several else chance / total for idx, chance in belief.items()}, how, several)


def _narrowed(request: Request, pending: Pending, candidates: list[int], weigh: Weigh | None) -> Prediction | None:
    frames, item, evidence = request.frames, request.values, Evidence(request, candidates)
    same_intent = request.message.intent == pending.message.intent
    uses_words = same_intent or not _starts_anew(request)
    named = evidence.named() if uses_words else None
    left = evidence.allowed(candidates) if uses_words else candidates
    left = [idx for idx in named.frames if idx in left] if named else left
    pointers = [pointer for pointer in evidence.pointers if pointer.kind not in ("list", "everything")]
    if item or item.excluded:
        left = _by_values(request, pending, left, alone=not (named or pointers))
    several = bool(named and named.several)
    if uses_words and evidence.said and len(left) > 1 and not several:
        scores = evidence.scores(left)
        is_meant = same_intent or evidence.unmatched < 2 or evidence.describing(left)
        if is_meant and not pointers:
            scores = dict(weigh(request, scores)) if weigh else scores
            if favours_some(scores):
                return Prediction(chances(scores), f"the words {evidence.words_for(evidence.matched)}".strip())
        elif is_meant and not any(pointer.kind in BY_PLACE for pointer in pointers):
            left = leaders(scores)
    if pointers and len(left) > 1:
        left, several = _pointed(frames, request.options, left, pointers, item)
    if not left or (len(left) == len(candidates) and not several and pending.question.slot not in item):
        return None
    words = evidence.words_for(candidates)
    return _answer(
        frames, pending, left, f"the words {words}" if words else "a value" if item else "a pointer", several
    )


def _starts_anew(request: Request) -> bool:
    """ "Does Beech Lodge have a pool?" and "remove Beech Lodge" do not answer "which one shall I book?"."""
    wording = request.values.wording
    if not wording.terms or not wording.vocabulary:
        return False
    intent = wording.vocabulary.intents.get(request.message.intent or "")
    action = intent.on_frame_ref_identified if intent else None
    edits = action in ("remove", "update") and action != request.intent.on_frame_ref_identified
    suggests = wording.kind_at(0) == "suggestions" and wording.terms[0].word.count(" ") == 1  # "how about ..."
    return edits or (wording.terms[0].word.split()[0] in wording.words.sets["questions"] and not suggests)


def _by_values(request: Request, pending: Pending, left: list[int], alone: bool) -> list[int]:
    """The candidates that hold most of the values. Values that none holds are no answer, unless more was said."""
    frames, item = request.frames, request.values
    fits = compare(frames, item, approximate=True)
    left = [
        idx for idx in left if not (fits[idx].ruled_out or fits[idx].conflicts or _holds_unwanted(frames, idx, item))
    ]
    held = {idx: (len(fits[idx].matches) + len(fits[idx].near), len(fits[idx].matches)) for idx in left}
    most = max(held.values(), default=(0, 0))
    if item and not most[0] and alone:
        return []
    left = [idx for idx in left if held[idx] == most]
    return _exact_option(pending, request.options, item, left) or left


def _holds_unwanted(frames: FrameStore, idx: int, item: Item) -> bool:
    """Here "without honey" picks among the candidates, and edits none of them."""
    lists = [(frames[idx][name] or (), values) for name, values in item.excluded.items() if frames.slots[name].is_list]
    return any(same(each, value) for held, values in lists for each in held for value in values)


def _exact_option(pending: Pending, options: list[list[int]], item: Item, left: list[int]) -> list[int]:
    """ "Oat milk" means that option, though "oat milk, honey" holds it too."""
    said = key(item.get(pending.question.slot))
    named = [idx for value, option in zip(pending.question.options, options) if key(value) == said for idx in option]
    return [idx for idx in left if idx in named]


def _pointed(
    frames: FrameStore, options: list[list[int]], left: list[int], pointers: list[Pointer], item: Item
) -> tuple[list[int], bool]:
    """Ordinals count in the options, and other pointers work as ever."""
    ordinals = [pointer for pointer in pointers if pointer.kind in BY_PLACE]
    wanted = [pointer for pointer in ordinals if not pointer.negated]
    places = range(len(options))
    named = [at for pointer in wanted for at in by_position(places, pointer)] if wanted else places
    unwanted = {at for pointer in ordinals if pointer.negated for at in by_position(places, pointer)}
    if ordinals:
        left = [idx for at in dict.fromkeys(named) if at not in unwanted for idx in options[at] if idx in left]
    left, several = narrow(frames, left, [pointer for pointer in pointers if pointer.kind not in BY_PLACE], item.words)
    return left, several or (len(set(named)) > 1 and any(pointer.kind == "ordinal" for pointer in wanted))


def _from_text(
    pending: Pending, options: list[list[int]], text: str, fillers: frozenset[str], matches: Callable[[str, str], bool]
) -> list[int]:
    """An NLU often finds no entity in a bare "Palm Court" or "3", so try the whole text as the value."""
    bare = " ".join(word for word in text.strip(" .!?").split() if not fillers.issuperset(words_of(word)))
    return sorted(
        idx
        for value, option in zip(pending.question.options, options)
        if any(said and matches(said, show(value)) for said in (text, bare.strip(",")))
        for idx in option
    )
