"""What every move of the simulated user works with: the goal, the notes, and a way to speak."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from ...model.settings import FrameIntent
from ...quantities.comparing import same
from ..conversations.reading import BotTurn, UserTurn
from .dice import Dice
from .memory import Memory, Option
from .noise import Noise
from .sense import is_in_order, is_listed
from .vocabulary import Vocabulary
from .wording import Part, Sentence

_MAX_OPTIONS = 10
_STUBBORNNESS = 0.15  # how often the user asks for what the catalogue lacks
_FAITHFULNESS = 0.6  # how often a value or a choice follows the goal, and not curiosity


class Speaker:
    def __init__(self, vocabulary: Vocabulary, dice: Dice, noise: Noise) -> None:
        self.vocabulary, self.wording, self.dice, self._noise = vocabulary, vocabulary.wording, dice, noise
        self.memory = Memory(vocabulary.settings)
        self.goal = {name: dice.pick(values) for name, values in vocabulary.values.items()}
        self.turns: list[UserTurn | BotTurn] = []
        self.settings = vocabulary.settings
        self.only_searches = False

    @property
    def wishing(self) -> list[FrameIntent]:
        """The intents with which a wish goes on from the active option. A search does so only from a search."""
        at_a_search = self.memory.current is self.memory.active and not self.memory.active.parent
        return [i for i in self.vocabulary.wishing if (at_a_search if i.searches else not self.only_searches)]

    @property
    def referring(self) -> list[FrameIntent]:
        """While a collection is on screen, these would look there first."""
        return [] if self.memory.on_screen else self.vocabulary.referring

    @property
    def correcting(self) -> list[FrameIntent]:
        return [] if self.memory.current.home or self.only_searches else self.vocabulary.correcting

    def tries(self, move: Callable[[Speaker], bool]) -> bool:
        """Make a move, and take it back if it leads to nonsense. What the catalogue lacks is sometimes still said."""
        go_back, count, noise = self.memory.bookmark(), len(self.turns), set(self._noise.applied)
        if not move(self):
            return False
        values = [option.values for option in self.memory.everything]
        in_order = all(is_in_order(each, self.vocabulary.orderings) for each in values)
        if in_order and all(is_listed(each, self.settings.catalogue) for each in values):
            return True
        go_back()
        said = self.turns[count]
        if in_order and isinstance(said, UserTurn) and said is self.turns[-1] and self.dice.chance(_STUBBORNNESS):
            self.turns[-1], self.memory.topic = UserTurn(said.message, self.memory.expectation("refused")), None
            return True
        del self.turns[count:]
        self._noise.applied = noise
        return False

    def out_of_bounds(self, slot: str, others: Mapping[str, Any]) -> list[Any]:
        """The values that an option's minimum or maximum rules out for a slot."""
        pairs = [pair for pair in self.vocabulary.orderings if slot in pair]
        return [v for v in self.vocabulary.values[slot] if not is_in_order({**others, slot: v}, pairs)] if pairs else []

    def liking(self, option: Option) -> int:
        """How many of the goal's values an option has."""
        return sum(self.memory.holds(option, {name: value}) for name, value in self.goal.items())

    def by_interest(self, options: Iterable[Option]) -> list[Option]:
        shuffled = self.dice.shuffled(options)
        return sorted(shuffled, key=self.liking, reverse=True) if self.dice.chance(_FAITHFULNESS) else shuffled

    def value_for(self, slot: str, besides: Sequence[Any] = ()) -> Any:
        """The goal's value, or one to try out. `None` if there is none besides those given."""
        values = self.vocabulary.values[slot]
        tried = [self.goal[slot]] * self.dice.chance(_FAITHFULNESS) + [self.dice.pick(values) for _ in range(4)]
        return next((value for value in tried if not any(same(value, each) for each in besides)), None)

    def has_room(self, more: int = 1) -> bool:
        return len(self.memory.options) + more <= min(_MAX_OPTIONS, self.vocabulary.settings.max_frames)

    def spoken(self, intent: FrameIntent, values: Mapping[str, Any]) -> list[Part]:
        return self.wording.values(values, self.vocabulary.ways(intent))

    def attend(self, intent: FrameIntent, option: Option) -> list[Option]:
        """Turn to an option or, under `populate`, only refer to it. Returns what is referred to."""
        if intent.on_frame_ref_identified == "populate":
            return [option]
        self.memory.turn_to(option)
        return []

    def say(
        self, intent: FrameIntent, act: str, core: Sequence[Part], status: str, referred: Sequence[Option] = ()
    ) -> bool:
        """Take a turn that expects the notes as they now stand."""
        utterance = Sentence(intent.name, self.dice.pick(self.wording.sentence(act, core)))
        expect = self.memory.expectation(status if intent.can_contain_frame_ref else "none", referred)
        self.turns.append(UserTurn(self._noise.heard(utterance).message(), expect))
        self.memory.topic = referred[0] if len(referred) == 1 and not referred[0].home else None
        return True
