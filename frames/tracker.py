"""The front door: a domain's settings, a policy and the engine, put together."""

from __future__ import annotations

from collections.abc import Coroutine, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from attrs import evolve

from .engine import waiting
from .engine.bot_turn import BotTurn, Edit
from .engine.catalogue import with_defaults
from .engine.keys import with_keys_as_ids
from .engine.policy import FramePolicy, is_async, is_quick, policy_error
from .engine.step import Step
from .engine.user_turn import UserTurn
from .language.reading import Reader
from .language.statement import Statement
from .model import limits
from .model.message import Message
from .model.settings import Settings
from .model.store import FrameStore
from .registry import policy_for


class FrameTracker:
    """Takes a store and a turn, and gives a step. It keeps no conversation state, so one instance serves every user."""

    def __init__(self, settings: Settings, policy: FramePolicy | str | None = None) -> None:
        self.settings = settings
        self.policy = policy_for(settings, policy)
        self._reader = Reader(settings)
        self._threads = waiting.Threads()

    @classmethod
    def from_domain(
        cls, domain: str | Path | Mapping[str, Any], policy: FramePolicy | str | None = None
    ) -> FrameTracker:
        """`domain` is a domain or a frames.yml: its path, or a mapping of its shape. `policy` overrides the bot's."""
        from .domain.parser import load_settings

        return cls(load_settings(domain), policy)

    def _as_on_rasa(self) -> FrameTracker:
        """For replaying what a bot did, whose questions had to fit on buttons."""
        return FrameTracker(evolve(self.settings, most_answers=limits.BUTTONS), self.policy)

    def start(self, store: FrameStore | None = None) -> FrameStore:
        """A new store, or the given one, under this domain's slots and initial values."""
        if store is None:
            store = FrameStore()
        elif store.slots is self.settings.frame_slots:
            return store
        shared = (slot for slot in self.settings.slots.values() if not slot.in_frame)
        initial = {slot.name: slot.initial_value for slot in shared if slot.initial_value is not None}
        store = with_defaults(self.settings, store.with_slots(self.settings.frame_slots))
        return store.with_dialogue(shared={**initial, **store.dialogue.shared})

    def step(self, store: FrameStore, message: Message) -> Step:
        """Take one message from the user."""
        if is_async(self.policy):
            return waiting.on_own_loop(self.astep(store, message))
        return waiting.at_once(self._take(store, message))

    async def astep(self, store: FrameStore, message: Message) -> Step:
        """`step` for a server: other conversations go on meanwhile, and the policy has `policy_timeout` seconds."""
        if is_quick(self.policy):
            return self.step(store, message)
        seconds = self.settings.policy_timeout
        try:
            if is_async(self.policy):
                return await waiting.within(seconds, self._take(store, message))
            return await waiting.within(seconds, self._threads.run(lambda: self.step(store, message)))
        except waiting.TooSlow:
            problem = f"gave no answer within {seconds:g} seconds. Speed it up, or raise 'policy_timeout'"
            raise policy_error(self.policy, problem) from None

    def read(self, store: FrameStore, message: Message) -> Statement:
        """What a message says: its values, exclusions, pointers and ranges. It changes nothing."""
        return self._reader.statement(self.start(store), message)

    def _take(self, store: FrameStore, message: Message) -> Coroutine[None, None, Step]:
        store = self.start(store)
        message = with_keys_as_ids(self.settings, store, message)
        return UserTurn(self.settings, self._reader, self.policy).take(store, message)

    def bot_step(
        self,
        store: FrameStore,
        *,
        create: Iterable[Mapping[str, Any]] = (),
        set: Mapping[str, Any] | None = None,
        ask: str | None = None,
        say: str = "",
        edits: Iterable[Edit] = (),
        clear: str | None = None,
        into: str | None = None,
        show: str | Sequence[int] | None = None,
        start: int = 1,
        refuse: str | None = None,
    ) -> Step:
        """Take one turn of the bot. Its parts happen in this order:

        `refuse` the last message's change, with a reason; `set` slots; make `edits`; `clear` a collection; `create`
        offers, or frames `into` a collection; `show` a collection or some positions; `ask` for a slot. `start` numbers
        what is shown, or else the offers.
        """
        turn = BotTurn(self.settings, self.start(store))
        if refuse is not None:
            turn.refuse(refuse)
        turn.set(set or {}, ask)
        turn.edit(list(edits))
        if clear is not None:
            turn.clear(clear)
        if into is not None:
            turn.add(into, create)
        elif offers := list(create):
            turn.offer(offers, start if show is None else 1)
        if show is not None:
            turn.show(show, start)
        return turn.finish(say)
