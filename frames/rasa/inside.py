"""`runs_in: rasa`: our actions run in Rasa's own process. Everything that we patch in Rasa is patched here.

The importer gives the settings slot the type `SettingsSlot`. So Rasa imports this module whenever it loads such a
model, and building the slot installs the patches. The first three do nothing for any other model in the process.

- `RemoteAction.run` runs our actions here, and sends the bot's own to the action server as before.
- `DomainProvider.load` also loads the frame policy, so that a policy that cannot load stops the model.
- `ActionSessionStart` carries each slot over once, and not every event that ever set it.
- `Event.resolve_by_type` remembers its answers. Rasa searches its classes for every stored event at every turn.
"""

from __future__ import annotations

import inspect
import logging
import os
from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import cache, partial, wraps
from itertools import takewhile
from typing import Any

import rasa
from rasa.shared.core import events as rasa_events
from rasa.shared.core.slots import AnySlot, CategoricalSlot
from rasa.shared.exceptions import InvalidConfigException
from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher

from ..model.errors import FramesError
from ..model.settings import REQUESTED_SLOT
from . import validators
from .actions import ACTIONS, ActionTrackFrames
from .failure import after_failure
from .loading import engine_for
from .names import SETTINGS_SLOT, SLOT_TYPES_INSIDE_RASA, STATE_SLOT, STATUS_SLOT, TRACK_ACTION
from .sessions import slots_to_carry_over

logger = logging.getLogger("frames")

CACHE_SWITCH = "FRAMES_CACHE_EVENT_TYPES"
_RUN_PARAMETERS = ["self", "output_channel", "nlg", "tracker", "domain"]


class _QuickToCopy:
    """Rasa copies every slot several times a turn, and Python's general way of copying is slow."""

    def __copy__(self) -> Any:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        return twin


class HiddenSlot(_QuickToCopy, AnySlot):  # type: ignore[misc]
    type_name = SLOT_TYPES_INSIDE_RASA[STATE_SLOT]


class StatusSlot(_QuickToCopy, CategoricalSlot):  # type: ignore[misc]
    type_name = SLOT_TYPES_INSIDE_RASA[STATUS_SLOT]

    def as_feature(self) -> Any:
        """Rasa asks this for every past turn at every prediction. To it, no features are the same as all zeros."""
        return () if self._value is None else super().as_feature()


class SettingsSlot(HiddenSlot):
    """`on_action_server` names those of our actions that the bot has replaced with its own."""

    type_name = SLOT_TYPES_INSIDE_RASA[SETTINGS_SLOT]

    def __init__(self, name: str, on_action_server: Sequence[str] = (), **options: Any) -> None:
        super().__init__(name, **options)
        self.local_actions = {name: action() for name, action in ACTIONS.items() if name not in on_action_server}
        install()


@cache
def install() -> None:
    from rasa.core.actions.action import RemoteAction
    from rasa.graph_components.providers.domain_provider import DomainProvider

    if not is_known(rasa.__version__, RemoteAction.run):
        logger.warning("Frames cannot run inside Rasa %s, and will use the action server.", rasa.__version__)
        return
    run_remotely, load_domain = RemoteAction.run, DomainProvider.load.__func__

    @wraps(run_remotely)
    async def run(self: Any, output_channel: Any, nlg: Any, tracker: Any, domain: Any) -> Any:
        slot, name = tracker.slots.get(SETTINGS_SLOT), self.name()
        if not isinstance(slot, SettingsSlot):
            return await run_remotely(self, output_channel, nlg, tracker, domain)
        if name in ACTIONS:
            nlg = _OrFromTheDomain(nlg, domain)
        if name in slot.local_actions:
            events, messages = await _run_here(slot.local_actions[name], tracker, domain)
            return [*await self._utter_responses(messages, output_channel, nlg, tracker), *events]
        remotely = partial(run_remotely, self, output_channel, nlg, tracker, domain)
        if name == "action_validate_slot_mappings" or name in [f"validate_{form}" for form in domain.form_names]:
            _hide_from_validator(tracker, name)
            return _with_rollback(await remotely(), tracker, domain)
        return await (_own_hook(remotely, tracker, domain) if name == TRACK_ACTION else remotely())

    @wraps(load_domain)
    def load(cls: Any, *arguments: Any, **options: Any) -> Any:
        provider = load_domain(cls, *arguments, **options)
        _load_policy(provider.provide_inference())
        return provider

    RemoteAction.run, DomainProvider.load = run, classmethod(load)
    _shorten_carry_over()
    if os.environ.get(CACHE_SWITCH, "").lower() not in ("false", "0"):
        cache_event_types()


def is_known(version: str, run: Any) -> bool:
    return version.startswith("3.6.") and list(inspect.signature(run).parameters) == _RUN_PARAMETERS


def _shorten_carry_over() -> None:
    from rasa.core.actions.action import ActionSessionStart

    every_event = ActionSessionStart._slot_set_events_from_tracker

    @wraps(every_event)
    def each_slot_once(tracker: Any) -> Any:
        if not isinstance(tracker.slots.get(SETTINGS_SLOT), SettingsSlot):
            return every_event(tracker)
        return rasa_events.deserialise_events(slots_to_carry_over(_sdk_tracker(tracker)))

    ActionSessionStart._slot_set_events_from_tracker = staticmethod(each_slot_once)


def cache_event_types() -> None:
    resolve, known = rasa_events.Event.resolve_by_type, {}

    @wraps(resolve)
    def resolve_by_type(type_name: str, default: Any = None) -> Any:
        if type_name not in known:
            if (found := resolve(type_name, default)) is None or found is default:
                return found  # the class may yet be defined
            known[type_name] = found
        return known[type_name]

    rasa_events.Event.resolve_by_type = staticmethod(resolve_by_type)


def _load_policy(domain: Any) -> None:
    for slot in domain.slots:
        if isinstance(slot, SettingsSlot) and TRACK_ACTION in slot.local_actions:
            try:
                engine_for(slot.initial_value, domain.as_dict(), with_policy=True)
            except FramesError as error:
                raise InvalidConfigException(str(error)) from error


async def _run_here(action: Any, tracker: Any, domain: Any) -> tuple[list[Any], list[dict[str, Any]]]:
    dispatcher = CollectingDispatcher()
    arguments = dispatcher, _sdk_tracker(tracker), domain.as_dict()
    events = await action.arun(*arguments) if isinstance(action, ActionTrackFrames) else action.run(*arguments)
    return rasa_events.deserialise_events(events), dispatcher.messages


async def _own_hook(remotely: Callable[[], Awaitable[Any]], tracker: Any, domain: Any) -> Any:
    """The bot's own version of the hook, whose action server may be down."""
    try:
        return await remotely()
    except Exception as error:
        return rasa_events.deserialise_events(after_failure(error, _sdk_tracker(tracker), domain.as_dict()))


class _OrFromTheDomain:
    """The bot's NLG. If that is a server which fails on one of our responses, the domain has its text."""

    def __init__(self, nlg: Any, domain: Any) -> None:
        self._nlg, self._domain = nlg, domain

    async def generate(self, response: str, *arguments: Any, **values: Any) -> Any:
        from rasa.core.nlg import TemplatedNaturalLanguageGenerator

        try:
            if (draft := await self._nlg.generate(response, *arguments, **values)) and any(draft.values()):
                return draft
        except Exception as error:
            logger.info("The NLG server failed on '%s', so the domain's text is used: %s", response, error)
        return await TemplatedNaturalLanguageGenerator(self._domain.responses).generate(response, *arguments, **values)


def _hide_from_validator(tracker: Any, name: str) -> None:
    """A validator checks the slot events at the end of its tracker, which is a copy made for it."""
    last = list(takewhile(lambda event: isinstance(event, rasa_events.SlotSet), reversed(tracker.events)))[::-1]
    shown = validators.worth_validating({event.key: event.value for event in last}, _sdk_tracker(tracker))
    if any(event.key not in shown for event in last):
        tracker.events.extend([rasa_events.ActionExecuted(name), *(event for event in last if event.key in shown)])


def _with_rollback(events: list[Any], tracker: Any, domain: Any) -> list[Any]:
    """The action server may not have this library, so a rejected frame is taken back here."""
    slots = {event.key: event.value for event in events if isinstance(event, rasa_events.SlotSet)}
    if None not in slots.values() or REQUESTED_SLOT in slots:  # it has chosen what to ask of the new frame
        return events
    validated = _sdk_tracker(tracker)
    validated.slots.update(slots)
    return [*events, *rasa_events.deserialise_events(validators.after_validation(validated, domain.as_dict()))]


def _sdk_tracker(tracker: Any) -> Tracker:
    message, loop = tracker.latest_message, tracker.active_loop
    return Tracker(
        tracker.sender_id,
        tracker.current_slot_values(),
        {**message.parse_data, "entities": message.entities} if message else {},
        _LazyEvents(tracker.events),
        tracker.is_paused(),
        tracker.followup_action,
        {"name": tracker.active_loop_name, "rejected": loop.rejected} if loop else {},
        tracker.latest_action_name,
    )


class _LazyEvents(Sequence[Any]):
    """Rasa's events as dicts, made on demand. Our actions read only the last few, but several times."""

    def __init__(self, events: Sequence[Any]) -> None:
        self._events = events
        self._newest_first: list[Any] = []

    def __len__(self) -> int:
        return len(self._events)

    def __getitem__(self, at: Any) -> Any:
        return _LazyEvents(list(self._events)[at]) if isinstance(at, slice) else self._events[at].as_dict()

    def __reversed__(self) -> Iterator[Any]:
        made = self._newest_first
        for age, event in enumerate(reversed(self._events)):
            if age == len(made):
                made.append(event.as_dict())
            yield made[age]
