"""Reading a message, once.

text, entities ──► tokens ──► names, figures, pointers ──► roles and signs ──► phrases ──► an item for each
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from ..model.message import Entity, Message, Word
from ..model.settings import FRAME_ID_ENTITY, MENTION_ENTITY, NOT_ROLE, FrameIntent, Settings
from ..model.store import FrameStore
from ..model.values import key
from ..resolve.reference import Doubt, Select
from ..resolve.scene import HARMFUL
from . import english, spanish
from .entities import Said, mark_values, said_in, taken_otherwise
from .entity_figures import settle_figures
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
from .refused_values import mark_less_preferred, mark_refused_values
from .released import Pointer, pointers_of
from .sentence import Sentence
from .slot_filling import Context, Filling, SlotFiller
from .small_talk import mark_small_talk
from .spans import Span, is_payload, locate
from .statement import Statement, entities_in, statement_of
from .steering import hand_out, steering_of
from .teaching import taught_by
from .texts import Vocabulary
from .unknown_things import doubt_unknown_things
from .wishes import wishes_in
from .words import words_in
from .wrong_intent import contradicts_the_intent

_COUNT_SLOTS = ("quantity", "count", "qty")
_CHOOSING, _LOOKING = FrameIntent(None, True, "stay"), FrameIntent(None, True, "stay", "populate")


class Reading(NamedTuple):
    items: list[Item]
    shared: dict[str, Any]
    frame_ids: list[tuple[int, ...]]
    """For each `frame_id` entity of a button, the frames among which it means one."""
    sentence: Sentence
    problem: str = ""
    """Why the message cannot be carried out as it was said."""

    @property
    def words(self) -> tuple[Word, ...]:
        return self.sentence.explained()

    @property
    def asks_to_undo(self) -> bool:
        """Whether the message says "undo that" or, to an intent that updates, "go back", and nothing more."""
        item, select = self.items[0], self.items[0]._said.select
        goes_back = item.changes is not None and select is not None and select.kind == "back"
        return (goes_back or "undo" in self.sentence.tags) and len(self.items) == 1 and not _tells_which(item)


def _tells_which(item: Item) -> bool:
    """ "Undo the last one" does not, but "undo the collar" does, and may mean an earlier change."""
    said = item._said
    if said.select and (said.select.kind == "back" or said.select.rank == -1):
        said = said._replace(select=None)
    return bool(item or item.changes or said.picks or said.is_described or said.unexplained)


class Reader:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._words = settings, words_in(settings.words)
        self._vocabulary = Vocabulary(self._words, settings)
        self._grammar = spanish.GRAMMAR if self._words.language == "spanish" else english.GRAMMAR
        self._taught = cache(lambda intent: taught_by(self._words, settings.examples[intent]))
        self._way_to_read = cache(self._layers_and_count)
        self.filler = SlotFiller(settings)

    def read(self, frames: FrameStore, message: Message, intent: FrameIntent, context: Context) -> Reading:
        """An answer to a question is read under the `intent` that raised the question, and always as a reference."""
        if not intent.can_contain_frame_ref:
            return self._values_alone(frames, message, intent, context)
        occasion = self._occasion(frames, message, intent, context)
        sentence, steering = occasion.sentence, steering_of(self._settings, _with_its_thing(occasion, message))
        said, shared = self._values(occasion, steering.message, context)
        mentions = self._mark_mentions(occasion, message) if steering.has_mentions else []
        self._mark_words(occasion, said)
        try:
            items = references_in(occasion, steering.new) if occasion.refers else wishes_in(occasion)
        except CountsDisagree as problem:
            return Reading([Item()], shared, [], sentence, problem.text)
        if not occasion.refers:
            explain_the_rest(occasion)
        if mentions or steering.frame_ids or intent.policy_decides:
            hand_out(mentions, items, is_clicked=bool(steering.frame_ids), words_point=intent.policy_decides)
        _finish(occasion, steering.message, items)
        return Reading(items, shared, steering.frame_ids, sentence)

    def _values_alone(self, frames: FrameStore, message: Message, intent: FrameIntent, context: Context) -> Reading:
        """An intent without frame settings has no words to read."""
        occasion = Occasion(self._settings, self._vocabulary, frames, intent, Sentence(self._words, ""))
        occasion.refers = False
        said, shared = self._values(occasion, message, context)
        mark_values(occasion, said, figures_wait=False)
        return Reading([item_of(occasion, occasion.sentence.tokens)], shared, [], occasion.sentence)

    def _values(self, occasion: Occasion, message: Message, context: Context) -> tuple[list[Said], dict[str, Any]]:
        """The frame slots' values, with their places in the text, and the shared slots' values."""
        sentence, fillings = occasion.sentence, self.filler.fillings(message, context)
        if not (fillings or message.entities):
            return [], {}
        spans = locate(message, self._words)
        said = said_in(self._words, message, [filling for filling in fillings if filling.slot.in_frame], spans)
        if not sentence.text:
            said = [each._replace(start=0, end=0, waits=each.is_interval) for each in said]
        elif len(said) < len(spans):
            _hide(sentence, taken_otherwise(sentence, message, fillings, spans))
        return said, _shared(fillings) if len(said) < len(fillings) else {}

    def _occasion(self, frames: FrameStore, message: Message, intent: FrameIntent, context: Context) -> Occasion:
        sentence = Sentence(self._words, "" if is_payload(message) else message.text)
        occasion = Occasion(self._settings, self._vocabulary, frames, intent, sentence)
        occasion.requested = context.requested_slot
        if context.answering:
            occasion.answering = occasion.refers = True
        if self._settings.examples.get(message.intent or ""):
            occasion.taught, occasion.has_examples = self._taught(message.intent), True
        occasion.layers, occasion.count = self._way_to_read(intent, occasion.refers, context.answering)
        return occasion

    def statement(self, frames: FrameStore, message: Message) -> Statement:
        occasion = self._occasion(frames, Message(None, text=message.text), _CHOOSING, Context())
        said = entities_in(occasion, message)
        self._mark_words(occasion, [each for each in said if not each.waits])
        return statement_of(occasion, said)

    def shared_slots(self, message: Message, context: Context) -> dict[str, Any]:
        return _shared(self.filler.fillings(message, context))

    def _mark_words(self, occasion: Occasion, said: Sequence[Said]) -> None:
        """A wish has no grammar but its negations, unless it is an order or an extractor has marked every number."""
        sentence = occasion.sentence
        has_grammar = occasion.refers or occasion.action == "copy" or any(each.is_counting for each in said)
        if said:
            mark_values(occasion, said, figures_wait=has_grammar)
        if self._settings.read_text and sentence.text:
            mark_names(occasion)
        if has_grammar:
            _apply_grammar(occasion, said)
        else:
            sentence.give_signs(occasion.layers.negations)
        if "preferring" in sentence.tags:
            mark_less_preferred(occasion)
        if sentence.has_negation:
            mark_refused_values(occasion)

    def _layers_and_count(self, intent: FrameIntent, refers: bool, answering: bool) -> tuple[Layers, str | None]:
        """The patterns that apply, and the count's slot. An answer only picks, so it neither recounts nor thins."""
        action, count = intent.on_frame_ref_identified, _count_slot(self._settings, intent, refers)
        modes = {action: True, "counting": bool(count), "answering": answering}
        if not answering:
            modes |= {"recounting": bool(count) and action == "update", "thinning": action == "remove"}
        return layers_for(self._grammar, self._words, frozenset(mode for mode in modes if modes[mode])), count

    def _mark_mentions(self, occasion: Occasion, message: Message) -> list[Pointer]:
        """The pointers of the `mention` entities, whose own words then point no more."""
        located = zip(message.entities, locate(message, self._words))
        found = [(entity, span) for entity, span in located if entity.entity == MENTION_ENTITY]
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
        items = self.read(occasion.frames, Message(None, text=str(mention.value)), _LOOKING, Context()).items
        return [pointer for item in items for pointer in pointers_of(item._said)]


def _with_its_thing(occasion: Occasion, message: Message) -> Message:
    """After "how much is a large mocha?", the order "I'll have one" is for that."""
    if not (occasion.is_an_order and occasion.sentence.text and occasion.asked_about):
        return message
    own = {entity.entity for entity in message.entities}
    earlier = [Entity(each.entity, each.value) for each in occasion.asked_about if each.entity not in own]
    is_whole = occasion.names_a_thing(message.entities)
    return message if is_whole else Message(message.intent, [*message.entities, *earlier], message.text)


def _count_slot(settings: Settings, intent: FrameIntent, refers: bool) -> str | None:
    """Words give a count where a line has one, and in an order whose bot has a slot such as `quantity`."""
    action, home = intent.on_frame_ref_identified, settings.collections.get(intent.into or intent.within or "")
    if home and home.count and action in ("copy", "update", "remove"):
        return home.count
    is_an_order = action == "copy" and not refers
    return next((name for name in _COUNT_SLOTS if name in settings.frame_slots), None) if is_an_order else None


def _apply_grammar(occasion: Occasion, said: Sequence[Said]) -> None:
    sentence, layers = occasion.sentence, occasion.layers
    if sentence.text:
        sentence.rewrite(layers.meanings)
        sentence.give_roles(layers.roles)
        mark_small_talk(occasion)
    sentence.give_signs(layers.negations)
    if said:
        settle_figures(occasion, said)
    drop_idle_pointers(occasion)


def _hide(sentence: Sentence, spans: Sequence[Span | None]) -> None:
    sentence.replace([(*sentence.under(*span), "SHARED", None) for span in sorted(filter(None, spans))])


def _finish(occasion: Occasion, message: Message, items: list[Item]) -> None:
    """Give the items what only the whole message tells."""
    sentence, first = occasion.sentence, items[0]
    if occasion.action in HARMFUL and occasion.settings.read_text:
        _doubt_the_purpose(occasion, items)
        if occasion.refers and not occasion.answering:
            doubt_unknown_things(occasion, items)
    for item in items:
        if "collection" in sentence.tags:
            item._collections = _collections_named(sentence)
        if occasion.action == "update":
            item.source = _picking_part(message, item)
    first.answers_request = len(items) == 1 and [*first, *(first.changes or ())] == [occasion.requested]
    first.something_else = occasion.answering and "something_else" in sentence.tags


def _doubt_the_purpose(occasion: Occasion, items: list[Item]) -> None:
    """A message that may not ask for an edit at all is confirmed. A wish cannot be confirmed, so it misses."""
    is_misread = occasion.refers and not occasion.answering and contradicts_the_intent(occasion, items)
    if doubt := Doubt.PLAIN if is_misread else doubt_of_purpose(occasion):
        for item in items:
            item._doubt(doubt if occasion.refers else Doubt.PLAIN)
            item.mentioned = item._is_unasked = True


def _collections_named(sentence: Sentence) -> tuple[str, ...]:
    return tuple(dict.fromkeys(token.meaning for token in sentence.tokens if "collection" in token.tags))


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


def _shared(fillings: list[Filling]) -> dict[str, Any]:
    """Shared slots fill as in plain Rasa: a list takes the message's values, any other slot the last."""
    shared: dict[str, Any] = {}
    for slot, value, _, _, negated in fillings:
        if not slot.in_frame and not negated:
            shared[slot.name] = shared.get(slot.name, []) + slot.stored(value) if slot.is_list else value
    return shared
