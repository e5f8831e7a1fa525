"""Reading a message, once.

text, entities ──► tokens ──► names, figures, pointers ──► roles and signs ──► phrases ──► an item for each
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from ..model.message import Entity, Message, Word
from ..model.settings import FRAME_ID_ENTITY, MENTION_ENTITY, NEW_ROLE, NOT_ROLE, FrameIntent, Settings
from ..model.store import FrameStore
from ..model.values import key
from ..resolve.reference import Doubt, Select
from ..resolve.scene import HARMFUL
from . import english, spanish
from .entities import Said, mark_refused_values, mark_values, said_in, settle_figures, taken_otherwise
from .explaining import explain_the_rest
from .idle import drop_idle_pointers
from .item import Item
from .item_values import item_of
from .items import references_in
from .names import mark_names
from .occasion import Occasion
from .orders import CountsDisagree
from .patterns import Layers, layers_for
from .purpose import doubt_of_purpose
from .released import Pointer, pointers_of
from .sentence import Sentence
from .slot_filling import Context, Filling, SlotFiller
from .small_talk import mark_small_talk
from .spans import Span, is_payload, locate
from .statement import Statement, entities_in, statement_of
from .teaching import taught_by
from .texts import Vocabulary
from .wishes import wishes_in
from .words import words_in

_COUNT_SLOTS = ("quantity", "count", "qty")
_NEGATING = frozenset(("not", "without", "refusals", "rejections", "keep", "only", "than", "something_else", "others"))
_FIGURES = frozenset(("number", "powers", "time", "measure", "months", "weekdays", "periods", "times_of_day"))


class Reading(NamedTuple):
    items: list[Item]
    shared: dict[str, Any]
    frame_ids: list[tuple[int, ...]]
    """For each `frame_id` entity of a button, the frames among which it means one."""
    sentence: Sentence
    problem: str = ""
    """Why the message cannot be carried out as it was said."""

    @property
    def asks_to_undo(self) -> bool:
        """Whether the message says "undo that" or, to an intent that updates, "go back", and nothing more."""
        item, said = self.items[0], self.items[0]._said
        names_a_thing = said.names or said.unexplained and said.doubt >= Doubt.PLAIN
        if len(self.items) > 1 or item or item.changes or names_a_thing or said.is_described:
            return False
        goes_back = said.select is not None and said.select.kind == "back" and item.changes is not None
        is_the_last = not said.picks or (said.select is not None and said.select.rank == -1)
        return goes_back or ("undo" in self.sentence.tags and is_the_last)

    @property
    def words(self) -> tuple[Word, ...]:
        text = self.sentence.text
        return tuple([Word(text[t.start : t.end], t.start, t.end, t.why) for t in self.sentence.tokens if t.word])


class Reader:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._words = settings, words_in(settings.words)
        self._vocabulary = Vocabulary(self._words, settings)
        self._grammar = spanish.GRAMMAR if self._words.language == "spanish" else english.GRAMMAR
        self._taught = cache(lambda intent: taught_by(self._words, settings.examples.get(intent, ())))
        self._way_to_read = cache(self._layers_and_count)
        self.filler = SlotFiller(settings)

    def read(self, frames: FrameStore, message: Message, intent: FrameIntent, context: Context) -> Reading:
        """An answer to a question is read under the `intent` that raised the question, and always as a reference."""
        is_framed = intent.can_contain_frame_ref
        occasion = self._occasion(frames, message, intent, context)
        sentence = occasion.sentence
        message, new = self._without_new_roles(message) if is_framed else (message, [])
        fillings = self.filler.fillings(message, context)
        spans = locate(message, self._words) if message.entities else []
        said = said_in(message, [f for f in fillings if f.slot.in_frame], spans) if fillings else []
        shared = _shared(fillings) if len(said) < len(fillings) else {}
        if not sentence.text:
            said = [each._replace(start=0, end=0) for each in said]
        if not is_framed:
            mark_values(occasion, said)
            return Reading([item_of(occasion, sentence.tokens)], shared, [], sentence)

        if len(said) < len(spans):
            _hide(sentence, taken_otherwise(sentence, message, fillings, spans))
        mentions = self._mark_mentions(occasion, message, spans) if spans else []
        self._mark_words(occasion, said)
        try:
            items = references_in(occasion, new) if occasion.refers else wishes_in(occasion)
        except CountsDisagree as problem:
            return Reading([Item()], shared, [], sentence, problem.text)
        frame_ids = [_ids(entity.value) for entity in message.entities if entity.entity == FRAME_ID_ENTITY]
        if mentions or frame_ids or intent.policy_decides:
            _hand_out(mentions, items, is_clicked=bool(frame_ids), words_point=intent.policy_decides)
        _finish(occasion, message, items)
        return Reading(items, shared, frame_ids, sentence)

    def _occasion(self, frames: FrameStore, message: Message, intent: FrameIntent, context: Context) -> Occasion:
        is_framed = intent.can_contain_frame_ref
        sentence = Sentence(self._words, message.text if is_framed and not is_payload(message) else "")
        occasion = Occasion(self._settings, self._vocabulary, frames, intent, sentence)
        occasion.requested, occasion.answering = context.requested_slot, context.answering
        occasion.refers = is_framed and (occasion.refers or context.answering)
        if is_framed:
            occasion.taught = self._taught(message.intent)
            occasion.has_examples = bool(self._settings.examples.get(message.intent or ""))
            occasion.layers, occasion.count = self._way_to_read(intent, occasion.refers, context.answering)
        return occasion

    def statement(self, frames: FrameStore, message: Message) -> Statement:
        sentence = Sentence(self._words, "" if is_payload(message) else message.text)
        choosing = FrameIntent(None, True, "stay")
        occasion = Occasion(self._settings, self._vocabulary, frames, choosing, sentence)
        occasion.layers, occasion.count = self._way_to_read(choosing, True, False)
        said = entities_in(occasion, message)
        self._mark_words(occasion, [each for each in said if sentence.text and not each.waits])
        return statement_of(occasion, said)

    def shared_slots(self, message: Message, context: Context) -> dict[str, Any]:
        return _shared(self.filler.fillings(message, context))

    def _mark_words(self, occasion: Occasion, said: Sequence[Said]) -> None:
        sentence, layers = occasion.sentence, occasion.layers
        has_grammar = occasion.refers or occasion.action == "copy" or any(each.is_counting for each in said)
        mark_values(occasion, [each for each in said if not (has_grammar and each.waits)])
        if self._settings.read_text and _may_hold_a_name(occasion):
            mark_names(occasion)
        if has_grammar and sentence.text:
            if not sentence.tags.isdisjoint(_FIGURES):
                sentence.rewrite(*layers.figures)
            sentence.rewrite(*layers.pointers)
            if occasion.count:
                sentence.rewrite(layers.counts)
            if not sentence.tags.isdisjoint(_FIGURES):
                sentence.rewrite(layers.lone_numbers)
            sentence.give_roles(layers.roles)
            if not sentence.tags.isdisjoint(("stop", "persons", "speaker")):
                mark_small_talk(occasion)
        if not sentence.tags.isdisjoint(_NEGATING):
            sentence.give_signs(layers.negations)
        if has_grammar:
            settle_figures(occasion, said)
            drop_idle_pointers(occasion)
        if not sentence.tags.isdisjoint(_NEGATING):
            mark_refused_values(occasion)

    def _layers_and_count(self, intent: FrameIntent, refers: bool, answering: bool) -> tuple[Layers, str | None]:
        """Words give a count where a line has one, and in an order whose bot has a slot such as `quantity`."""
        settings, action = self._settings, intent.on_frame_ref_identified
        home = settings.collections.get(intent.into or intent.within or "")
        count = home.count if home and action in ("copy", "update", "remove") else None
        if not count and action == "copy" and not refers:
            count = next((name for name in _COUNT_SLOTS if name in settings.frame_slots), None)
        recounts = count and action == "update" and not answering
        modes = {action: True, "counting": count, "recounting": recounts, "answering": answering}
        modes["thinning"] = action == "remove" and not answering
        return layers_for(self._grammar, self._words, frozenset(mode for mode in modes if modes[mode])), count

    def _without_new_roles(self, message: Message) -> tuple[Message, list[int]]:
        """A value with the role `new` fills the same slot as one without a role, unless a mapping names that role."""
        if not (new := [at for at, entity in enumerate(message.entities) if entity.role == NEW_ROLE]):
            return message, []
        settings = self._settings
        if not any(intent.on_frame_ref_identified == "update" for intent in settings.intents.values()):
            return message, []
        mapped = {m.entity for slot in settings.slots.values() for m in slot.mappings if m.role == NEW_ROLE}
        plain = [
            e._replace(role=None) if e.role == NEW_ROLE and e.entity not in mapped else e for e in message.entities
        ]
        return Message(message.intent, plain, message.text), new

    def _mark_mentions(self, occasion: Occasion, message: Message, spans: Sequence[Span | None]) -> list[Pointer]:
        """The pointers of the `mention` entities, whose own words then point no more."""
        found = [(entity, span) for entity, span in zip(message.entities, spans) if entity.entity == MENTION_ENTITY]
        _hide(occasion.sentence, [span for _, span in found])
        return [
            pointer._replace(
                negated=entity.role == NOT_ROLE, separate=True, from_words=False, at=-1, text=str(entity.value)
            )
            for entity, _ in found
            for pointer in self._pointers_of(occasion, entity)
        ]

    def _pointers_of(self, occasion: Occasion, mention: Entity) -> list[Pointer]:
        """`"1"`, `"2"` and `"LAST"`, as in Rasa's knowledge-base actions, or any of the pointing words."""
        value = key(mention.value)
        if value == "last" or isinstance(value, int | float):
            return [Pointer(*Select("ordinal", rank=-1 if value == "last" else int(value))[:4])]
        looking = FrameIntent(None, True, "stay", "populate")
        items = self.read(occasion.frames, Message(None, text=str(mention.value)), looking, Context()).items
        return [pointer for item in items for pointer in pointers_of(item._said)]


def _hide(sentence: Sentence, spans: Sequence[Span | None]) -> None:
    sentence.replace([(*sentence.under(*span), "SHARED", None) for span in sorted(filter(None, spans))])


def _finish(occasion: Occasion, message: Message, items: list[Item]) -> None:
    """Give the items what only the whole message tells."""
    sentence, first = occasion.sentence, items[0]
    explain_the_rest(occasion)
    doubt = doubt_of_purpose(occasion) if occasion.action in HARMFUL and occasion.settings.read_text else Doubt.NONE
    for item in items:
        if doubt:  # a wish cannot be confirmed
            item._said = item._said._replace(doubt=max(item._said.doubt, doubt if occasion.refers else Doubt.PLAIN))
            item.mentioned = True
        if "collection" in sentence.tags:
            item._collections = tuple(dict.fromkeys(t.meaning for t in sentence.tokens if "collection" in t.tags))
        if occasion.action == "update" and not occasion.answering:
            item.source = _picking_part(message, item)
    first.answers_request = len(items) == 1 and [*first, *(first.changes or ())] == [occasion.requested]
    first.something_else = occasion.answering and "something_else" in sentence.tags


def _may_hold_a_name(occasion: Occasion) -> bool:
    """Looking at the frames takes time. A wish can only name an offer in the list."""
    if not occasion.refers:
        frames = occasion.frames
        is_open = not occasion.intent.searches and any(frames.frames[idx].is_offer for idx in frames.listed[:1])
        return is_open and any(token.why != "talk" and token.why != "entity" for token in occasion.sentence.tokens)
    return bool(occasion.sentence.text)


def _picking_part(message: Message, item: Item) -> Message:
    """An update's message without the item's changes and without the other items, at its old offsets."""
    tokens = [token for token in item.wording.terms if token.tags.isdisjoint(("CHANGE", "COUNT"))]
    letters = [" "] * len(item.wording.text)
    for token in tokens:
        letters[token.start : token.end] = message.text[token.start : token.end]
    entities = [
        message.entities[t.meaning.source] for t in tokens if "VALUE" in t.tags and t.meaning.source is not None
    ]
    entities += [entity for entity in message.entities if entity.entity in (MENTION_ENTITY, FRAME_ID_ENTITY)]
    return Message(message.intent, entities, "".join(letters) or message.text)


def _hand_out(mentions: list[Pointer], items: list[Item], is_clicked: bool, words_point: bool) -> None:
    """With as many `mention`s as items, each has its own. Otherwise they are all the first item's."""
    shares = [[each] for each in mentions] if len(mentions) == len(items) else [mentions, *[[]] * len(items)]
    for item, own in zip(items, shares):
        if own:
            item.pointers = (*own, *item.pointers)
        if own or is_clicked:
            item.wording = item.wording._replace(terms=())
        item.mentioned = item.mentioned or is_clicked or bool(own) or (words_point and bool(item.pointers))


def _shared(fillings: list[Filling]) -> dict[str, Any]:
    """Shared slots fill as in plain Rasa: a list takes the message's values, any other slot the last."""
    shared: dict[str, Any] = {}
    for slot, value, _, _, negated in fillings:
        if not slot.in_frame and not negated:
            shared[slot.name] = shared.get(slot.name, []) + slot.stored(value) if slot.is_list else value
    return shared


def _ids(value: Any) -> tuple[int, ...]:
    parts = [key(part) for part in str(value).split(",")]
    return tuple(int(part) for part in parts if isinstance(part, int | float))
