"""What the steps of reading one message share."""

from __future__ import annotations

from collections.abc import Sequence, Set
from functools import cached_property
from itertools import chain

from ..model.frame import Frame
from ..model.last_change import LastChange
from ..model.message import Entity, Turn
from ..model.settings import FrameIntent, Settings
from ..model.store import FrameStore
from ..quantities.comparing import same
from .index import Index, index_of
from .patterns import Layers
from .sentence import Sentence
from .texts import Vocabulary
from .tokens import Token


class Occasion:
    layers: Layers
    taught: Set[str] = frozenset()
    """The stems that the bot's examples for the intent explain."""
    has_examples = False
    count: str | None = None
    """The slot that holds how many, where the message may say so."""
    requested: str | None = None
    answering = False
    remarked: Set[int] = frozenset()
    """Where the tokens start that only remark on something, beside a request."""

    def __init__(
        self, settings: Settings, vocabulary: Vocabulary, frames: FrameStore, intent: FrameIntent, sentence: Sentence
    ) -> None:
        self.settings, self.vocabulary, self.frames, self.intent = settings, vocabulary, frames, intent
        self.sentence, self.words = sentence, vocabulary.words
        self.action: str = intent.on_frame_ref_identified
        self.refers = intent.policy_decides or not intent.states_wishes
        """Whether words count as pointers."""

    @cached_property
    def index(self) -> Index:
        return index_of(self.vocabulary, self.frames)

    @cached_property
    def offers(self) -> Sequence[Frame]:
        return [frame for frame in self.frames.frames if frame.offered_in is not None]

    @cached_property
    def things(self) -> Sequence[Frame]:
        """The frames that a user picks among: the offers and the lines or, without any, all."""
        frames = self.frames.frames
        return [frame for frame in frames if frame.offered_in is not None or frame.collection] or frames

    @cached_property
    def at_hand(self) -> set[int]:
        """The ids of the lines, and of the offers in the last list or, since they were only looked up, in none."""
        outside = self.frames.within(None)
        earlier = set(chain(*outside.lists)).difference(self.frames.listed, outside.listed)
        return {frame.id for frame in self.things if frame.idx not in earlier}

    @property
    def is_an_order(self) -> bool:
        """Whether the message's values make a new line, and pick no offer."""
        return self.action == "copy" and not self.refers

    @property
    def it(self) -> list[Frame]:
        """The frames under discussion."""
        return [self.frames[idx] for idx in self.frames._it]

    @property
    def it_in_scope(self) -> list[Frame]:
        """To an intent that looks in a collection, "it" is the lines that were last discussed."""
        frames = self.frames.within(self.intent.within) if self.intent.within else self.frames
        return [frames[idx] for idx in frames._it]

    @property
    def lines(self) -> Sequence[Frame]:
        """Those of the collection that the intent looks in or adds to."""
        home = self.intent.within or self.intent.into
        return self.frames.collection(home) if home else ()

    @property
    def discusses_a_line(self) -> bool:
        frames = self.frames
        return all(frames[idx].collection for idx in (frames.current_idx, *frames.focus))

    @property
    def discusses_an_offer(self) -> bool:
        return len(self.it) == 1 and self.it[0].is_offer

    @property
    def latest_change(self) -> LastChange | None:
        """What the last message changed, and not an earlier one."""
        change = self.frames.dialogue.last_change
        return change if change and change.is_latest else None

    @property
    def fills_a_gap(self) -> bool:
        """Just after a line went, or an add missed, "add the Vera instead" is instead of that thing."""
        change = self.latest_change
        return self.action == "copy" and change is not None and not (change.added or change.edited)

    @property
    def follows_an_add(self) -> bool:
        last = self.last_message
        return bool(last and self.settings.intent(last.intent).into)

    @property
    def just_added(self) -> Set[int]:
        """The ids of the lines that the last message added, or added to."""
        if not ((change := self.latest_change) and self.follows_an_add):
            return set()
        return {*change.added, *(line.id for line in change.edited)}

    @cached_property
    def thing_slots(self) -> set[str]:
        """The slots that are known to hold the thing ordered."""
        catalogue = self.settings.catalogue
        marked = {name for name, slot in self.frames.slots.items() if slot.starts_item}
        return marked | {catalogue.by} if catalogue else marked

    @property
    def last_message(self) -> Turn | None:
        return next((turn for turn in reversed(self.frames.history) if turn.speaker == "user"), None)

    @cached_property
    def asked_about(self) -> Sequence[Entity]:
        """The entities of the user's last message, if it only asked about a thing: "how much is a large mocha?"."""
        last = self.last_message
        if last is None or self.settings.intent(last.intent).can_contain_frame_ref:
            return ()
        return last.entities if self.names_a_thing(last.entities) else ()

    def names_a_thing(self, entities: Sequence[Entity]) -> bool:
        mapped = {mapping.entity for name in self.thing_slots for mapping in self.frames.slots[name].mappings}
        return any(entity.entity in mapped for entity in entities)

    def names_or_is_a_thing(self, token: Token) -> bool:
        """Whether it gives the thing, by a name that we found or by an entity."""
        return "NAME" in token.tags or self.is_a_thing(token)

    def is_a_thing(self, token: Token) -> bool:
        """Whether an entity gives the thing itself: the drink of an order, or the name of an offer."""
        if "VALUE" not in token.tags:
            return False
        slot = token.meaning.slot.name
        return slot in self.thing_slots or (bool(self.offers) and slot in self.index.name_slots[:1])

    def lines_with(self, token: Token) -> set[int]:
        """The ids of the lines that hold this entity's value."""
        slot, value = token.meaning[:2]
        return {frame.id for frame in self.frames if frame.collection and same(frame.peek(slot.name), value)}

    def is_on_a_line(self, token: Token) -> bool:
        return bool(self.lines_with(token))

    def is_in_a_frame(self, token: Token) -> bool:
        """Whether some frame has the word or, if it is a strange one, one that it may misspell."""
        if "content" not in token.tags:
            return False
        stem = self.words.stem(token.word)
        return stem in self.index.stems or ("strange" in token.tags and self.index.may_misspell(stem))

    def is_option(self, slot: str) -> bool:
        """Whether the slot is known to be the customer's to choose, and to name no thing."""
        settings = self.frames.slots.get(slot)
        if settings is None or settings.fixed or slot in self.thing_slots:
            return False
        if self.offers:
            return not any(offer.is_set(slot) for offer in self.offers)
        return settings.is_list or bool(self.thing_slots)
