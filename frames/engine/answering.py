"""Telling whether a message answers the open question, and which candidates it leaves."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import chain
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
from ..resolve.fit import compare, fit_of
from ..resolve.prediction import Prediction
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
    return _answer(frames, pending, left, "a button", several) if is_ours else None


def declines(request: Request, pending: Pending) -> bool:
    """Whether the reply ends the question: "no", or "none of them" where nothing else is left or harm is at stake."""
    if any(entity[:2] == (FRAME_ID_ENTITY, "none") for entity in request.message.entities):
        return True
    reply = reply_in(request.items, request.message)
    goes_on = request.values.something_else and pending.question.has_something_else
    if reply == Reply.NO:
        return not goes_on or request.intent.on_frame_ref_identified in HARMFUL
    return reply == Reply.ELSE and not goes_on


def read_answer(request: Request, weigh: Weigh | None = None) -> Prediction | None:
    """Which candidates a reply to "which one?" leaves, or `None` if it is no answer."""
    frames, pending, options = request.frames, request.frames.dialogue.pending, request.options
    if pending is None:
        return None
    request = evolve(request, items=request.items or [request.values])
    reply = reply_in(request.items, request.message)
    if pending.question.is_confirmation and reply == Reply.YES:
        return _answer(frames, pending, options[0], "yes", several=len(options[0]) > 1)
    if named := _by_title(request, pending):
        return _answer(frames, pending, named, "the text of an option")
    if reply in (Reply.NO, Reply.ELSE) and pending.question.has_something_else:
        return _something_else(request, pending)
    return None if _makes_a_request(request, pending, reply) else _by_each_item(request, pending, weigh)


def _makes_a_request(request: Request, pending: Pending, reply: Reply) -> bool:
    """ "How much is Beech Lodge?" and "remove Beech Lodge" do not answer "which one shall I book?"."""
    waiting = request.intent.on_frame_ref_identified
    if reply == Reply.QUESTION or (waiting == "remove" and any(map(_removes_others, request.items))):
        return True
    if reply == Reply.REMOVE:
        return waiting != "remove"
    is_the_same_request = request.message.intent == pending.message.intent
    if reply == Reply.ADD and (waiting in ("remove", "update") or (waiting == "populate" and not is_the_same_request)):
        return True
    says_more = reply != Reply.BARE or (waiting == "copy" and any(map(_turns_something_down, request.items)))
    return _says_what_to_do(request.items, waiting) or (says_more and _has_another_intent(request))


def _turns_something_down(item: Item) -> bool:
    return bool(item._said.without) or any(token.sign < 0 for token in item.wording.terms)


def _says_what_to_do(items: Sequence[Item], waiting: str) -> bool:
    """ "Two more", "swap it for the Vera" and "two Tildas and a Vera" must not get the deed that is waiting."""
    counts = {item._count[1] for item in items if item._count[0]}
    if waiting != "update":
        has_options = waiting == "copy" and any(item.changes for item in items)
        return len(items) > 1 and bool(counts or has_options)
    tags = tags_of(token for item in items for token in item.wording.terms)
    return bool(counts & {"more", "fewer"}) or "instead_of" in tags or {"swaps", "swap_links"} <= tags


def _removes_others(item: Item) -> bool:
    """ "Everything" and "I only want the Tilda" reach beyond the options, unlike "all of them" and "only the Tilda"."""
    vocabulary, tokens = item.wording.vocabulary, item.wording.terms
    whole_cart = vocabulary.words.sets["whole_cart"] if vocabulary else ()
    return any(token.word in whole_cart or ("only" in token.tags and "common" not in token.tags) for token in tokens)


def _has_another_intent(request: Request) -> bool:
    """An intent that only picks may answer, but "show me the Tilda" is no yes to "remove the Tilda?"."""
    vocabulary, waiting = request.values.wording.vocabulary, request.intent.on_frame_ref_identified
    own = vocabulary.intents.get(request.message.intent or "") if vocabulary else None
    if own is None or not own.can_contain_frame_ref:
        return False
    confirms_a_removal = waiting == "remove" and len(request.options) == 1
    answering = (waiting,) if confirms_a_removal else (waiting, "switch")
    return own.searches or own.on_frame_ref_identified not in answering


def names_another(request: Request, pending: Pending) -> bool:
    """Whether a reply that fits no option only picks a frame, as "no, the Marlow" does. "Yes, 4" may count."""
    reply, select = reply_in(request.items, request.message), request.values._said.select
    picks = request.values._is_told and not (select and select.text.isdigit())
    if request.values and not request.values._said.picks:  # "oat milk" picks nothing, if no frame has it
        picks = any(fit.holds_all for fit in compare(request.frames, request.values._reference, approximate=True))
    return picks and len(request.items) == 1 and reply == Reply.BARE and not _makes_a_request(request, pending, reply)


def extra_values(frames: FrameStore, said: Item, answer: Prediction) -> dict[str, Any]:
    """Values said with an answer that none of its frames holds: the "two" in "Palm Court, for two"."""
    fits = [fit_of(frames[idx], frames, said._reference, approximate=True) for idx in answer.probabilities]
    return {name: value for name, value in said.items() if all(name in (*fit.open, *fit.conflicts) for fit in fits)}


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


def _by_each_item(request: Request, pending: Pending, weigh: Weigh | None) -> Prediction | None:
    """ "The Tilda and the Vera" is an answer only if both are."""
    answers = [found for item in request.items if (found := _narrowed(evolve(request, values=item), pending, weigh))]
    if len(answers) < len(request.items) or (len(answers) > 1 and any(item._said.doubt for item in request.items)):
        return None
    left = [idx for each in answers for idx in each.probabilities]
    return answers[0] if len(answers) == 1 else _answer(request.frames, pending, left, "several", several=True)


def _narrowed(request: Request, pending: Pending, weigh: Weigh | None) -> Prediction | None:
    """The same call as for any reference, with the options in the place of the list."""
    options, reference = request.options, request.values._reference
    candidates = sorted(chain(*options))
    others = frozenset(range(len(request.frames))).difference(candidates)
    found = resolve(reference, scene_of(request, weigh)._replace(scope=candidates, taken=others, options=options))
    left = list(found.probabilities)
    if pending.question.has_something_else and left == options[-1]:
        return _something_else(request, pending)
    if exact := _exact_option(pending, options, request.values, left):
        return _answer(request.frames, pending, exact, found.rule)
    if not (left and _tells(request, pending, found)):
        return None
    return _answer(request.frames, pending, left, found.rule) if _is_even(found) and not found.several else found


def _tells(request: Request, pending: Pending, found: Prediction) -> bool:
    """Whether what was found answers the question. A chance word in a message about something else does not."""
    if pending.question.is_confirmation:
        return request.values._said.picks
    if len(set(found.probabilities.values())) == 1 and (_is_even(found) or request.values._said.doubt):
        return found.several or len(found.probabilities) < sum(map(len, request.options))
    return max(found.probabilities.values()) >= 0.8 or request.message.intent == pending.message.intent


def _is_even(found: Prediction) -> bool:
    """Whether the reply only rules candidates out: it favours none of the rest, and surely means one of them."""
    return min(found.probabilities.values()) * len(found.probabilities) > 0.999


def _exact_option(pending: Pending, options: list[list[int]], item: Item, left: list[int]) -> list[int]:
    """ "Oat milk" means that option, though "oat milk, honey" holds it too."""
    said = key(item.get(pending.question.slot))
    named = [idx for value, option in zip(pending.question.options, options) if key(value) == said for idx in option]
    return [idx for idx in left if idx in named]


def _by_title(request: Request, pending: Pending) -> list[int]:
    """An option's own text, as in a bare "3" for three stars, or a label that a channel sends back."""
    if request.values or request.values.excluded:
        return []
    said = [text for text in (request.text, bare_text(request.items)) if text]
    titled = zip(pending.question.options, request.options)
    return sorted(idx for value, option in titled if any(same(text, show(value)) for text in said) for idx in option)
