"""Telling whether a message answers the open question, and which candidates it leaves."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from attrs import evolve

from ..language.item import Item
from ..language.replies import Reply, bare_text, reply_in
from ..language.tokens import tags_of
from ..model.message import Message
from ..model.question import Pending
from ..model.settings import FRAME_ID_ENTITY
from ..model.store import FrameStore
from ..model.values import key, show
from ..quantities.comparing import same
from ..resolve.fit import fit_of
from ..resolve.prediction import Prediction
from ..resolve.reference import Stance
from ..resolve.resolver import resolve
from ..resolve.scene import HARMFUL
from ..resolve.search import IN_DOUBT
from .request import Request, scene_of

Weigh = Callable[[Request, dict[int, float]], Mapping[int, float]]


def from_button(
    frames: FrameStore, pending: Pending, message: Message, frame_ids: list[tuple[int, ...]]
) -> Prediction | None:
    clicked = [id for ids in frame_ids for id in ids]
    left = sorted(frames.positions([id for ids in pending.question.frame_ids for id in ids if id in clicked]))
    is_ours = message.intent == pending.message.intent and len(left) == len(clicked)
    several = len(frame_ids) > 1 or pending.question.is_confirmation
    return _answer(frames, pending, left, "a button", several) if left and is_ours else None


def declines(request: Request, pending: Pending) -> bool:
    """Whether the reply ends the question: "no", or "none of them" where nothing else is left or harm is at stake."""
    if any(entity[:2] == (FRAME_ID_ENTITY, "none") for entity in request.message.entities):
        return True
    reply = reply_in(request.items, request.message)
    is_harmless = request.intent.on_frame_ref_identified not in HARMFUL
    goes_on = request.values.something_else and pending.question.has_something_else
    return (reply == Reply.NO and not (goes_on and is_harmless)) or (reply == Reply.ELSE and not goes_on)


def read_answer(request: Request, weigh: Weigh | None = None) -> Prediction | None:
    """Which candidates a reply to "which one?" leaves, or `None` if it is no answer."""
    frames, pending, options = request.frames, request.frames.dialogue.pending, request.options
    if pending is None or not any(options):
        return None
    items = request.items or [request.values]
    reply = reply_in(items, request.message)
    if pending.question.is_confirmation and reply == Reply.YES:
        return _answer(frames, pending, options[0], "yes", several=len(options[0]) > 1)
    if named := _by_title(pending, options, request):
        return _answer(frames, pending, named, "the text of an option")
    if reply in (Reply.NO, Reply.ELSE) and pending.question.has_something_else and options[-1]:
        return _something_else(request, pending)
    if makes_a_request(request):
        return None
    answers = [found for item in items if (found := _narrowed(evolve(request, values=item), pending, weigh))]
    if len(answers) < len(items):
        return None
    if len(answers) == 1:
        return answers[0]
    return _answer(frames, pending, [idx for each in answers for idx in each.probabilities], "several", several=True)


def makes_a_request(request: Request) -> bool:
    """ "How much is Beech Lodge?" and "remove Beech Lodge" do not answer "which one shall I book?"."""
    reply, vocabulary = reply_in(request.items or [request.values], request.message), request.values.wording.vocabulary
    waiting = request.intent.on_frame_ref_identified
    if reply in (Reply.QUESTION, Reply.ADD if waiting in ("remove", "update") else None):
        return True
    whole = vocabulary.words.sets["whole_cart"] if vocabulary and waiting == "remove" else ()
    if any(token.word in whole for token in request.values.wording.terms):
        return True
    if reply == Reply.REMOVE:
        return waiting != "remove"
    if _says_what_to_do(request.items or [request.values], waiting):
        return True
    own = vocabulary.intents.get(request.message.intent or "") if vocabulary else None
    if own and own.searches and reply != Reply.BARE:
        return True
    action = own.on_frame_ref_identified if own and own.can_contain_frame_ref else "switch"
    return reply != Reply.BARE and action not in ("switch", waiting)


def _says_what_to_do(items: Sequence[Item], waiting: str) -> bool:
    """ "Two more", "I only want the Tilda" and "two Tildas and a Vera" must not get the deed that is waiting."""
    tokens = [token for item in items for token in item.wording.terms]
    if waiting == "remove":
        return any("only" in token.tags and "common" not in token.tags for token in tokens)
    if waiting == "copy":
        return len(items) > 1 and any(item._count[0] for item in items)
    tags = tags_of(tokens)
    is_relative = any(item._count[1] in ("more", "fewer") for item in items)
    return waiting == "update" and (is_relative or {"swaps", "swap_links"} <= tags or "instead_of" in tags)


def names_another(request: Request) -> bool:
    """Whether a reply that fits no option only picks a frame, as "no, the Marlow" does."""
    said = request.values
    picks = bool(said or said._said.picks or said._said.ranges or said._said.is_described)
    is_bare = len(request.items) == 1 and reply_in(request.items, request.message) == Reply.BARE
    return picks and is_bare and not makes_a_request(request)


def extra_values(frames: FrameStore, said: Item, answer: Prediction) -> dict[str, Any]:
    """Values said with an answer that none of its frames holds: the "two" in "Palm Court, for two"."""
    fits = [fit_of(frames[idx], frames, said._reference, approximate=True) for idx in answer.probabilities]
    return {name: value for name, value in said.items() if all(name in fit.open for fit in fits)}


def _answer(frames: FrameStore, pending: Pending, left: list[int], how: str, several: bool = False) -> Prediction:
    """The candidates that are left share the probability as they did before the question."""
    belief = {idx: pending.belief[frames[idx].id] for idx in left}
    total = sum(belief.values())
    return Prediction({idx: 1.0 if several else chance / total for idx, chance in belief.items()}, how, several)


def _something_else(request: Request, pending: Pending) -> Prediction:
    """The user has not seen what is left, so nothing is changed without a confirmation."""
    found = _answer(request.frames, pending, request.options[-1], "something else")
    share = IN_DOUBT if request.intent.on_frame_ref_identified in HARMFUL else 1
    return evolve(found, probabilities={idx: chance * share for idx, chance in found.probabilities.items()})


def _narrowed(request: Request, pending: Pending, weigh: Weigh | None) -> Prediction | None:
    """The same call as for any reference, with the options in the place of the list."""
    options, reference, question = request.options, request.values._reference, pending.question
    candidates = sorted(idx for option in options for idx in option)
    others = frozenset(range(len(request.frames))).difference(candidates)
    scene = scene_of(request, weigh)._replace(scope=candidates, taken=others, options=options)
    found = resolve(reference, scene)
    left, best = list(found.probabilities), max(found.probabilities.values(), default=0)
    if question.has_something_else and left == options[-1] and reference.select and reference.select.is_place:
        return _something_else(request, pending)
    if exact := _exact_option(pending, options, request.values, left):
        return _answer(request.frames, pending, exact, found.rule)
    is_even = len(set(found.probabilities.values())) == 1 and (
        found.several or not reference.clues or best * len(left) > 0.999
    )
    if question.is_confirmation:
        tells = bool(reference.picks or reference.values) and not reference.doubt
    elif is_even or found.several:
        tells = found.several or len(left) < len(candidates)
    else:  # a chance word in a message about something else must not count
        is_chat = reference.stance < Stance.SEEKING and sum(not clue.weights for clue in reference.clues) > 1
        tells = (best >= 0.8 and not is_chat) or request.message.intent == pending.message.intent
    if not (left and tells):
        return None
    return (
        _answer(request.frames, pending, left, found.rule, found.several) if is_even and not reference.doubt else found
    )


def _exact_option(pending: Pending, options: list[list[int]], item: Item, left: list[int]) -> list[int]:
    """ "Oat milk" means that option, though "oat milk, honey" holds it too."""
    said = key(item.get(pending.question.slot))
    named = [idx for value, option in zip(pending.question.options, options) if key(value) == said for idx in option]
    return [idx for idx in left if idx in named]


def _by_title(pending: Pending, options: list[list[int]], request: Request) -> list[int]:
    """An option's own text, as in a bare "3" for three stars, or a label that a channel sends back."""
    if request.values or request.values.excluded:
        return []
    said = [text for text in (request.text, bare_text(request.items or [request.values])) if text]
    titled = zip(pending.question.options, options)
    return sorted(idx for value, option in titled if any(same(text, show(value)) for text in said) for idx in option)
