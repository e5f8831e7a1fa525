"""A stand-in for the Rasa server: it takes a message, and runs a project's rules, forms and actions."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.events import (
    ActionExecuted,
    ActiveLoop,
    BotUttered,
    Restarted,
    SlotSet,
    UserUtteranceReverted,
    UserUttered,
)

from ...domain.reader import name_of
from ...domain.training_data import sections
from ...language.reading import Reader
from ...language.slot_filling import Context
from ...model.errors import InputError, suggest
from ...model.message import Message
from ...model.settings import REQUESTED_SLOT
from ...model.store import FrameStore
from ...model.values import show
from ...rasa import get_frames, names
from ...rasa.loading import engine_for
from ...rasa.stock import load_stock_domain
from ...registry import policy_class
from .action_server import ActionServer
from .conversation import Event, EventLog
from .nlu import FALLBACK_INTENT, Nlu
from .replies import Reply
from .rules import Moment, Rules

_LISTEN, _FALLBACK = "action_listen", "action_default_fallback"
_BUILT_IN_RULES = {"restart": "action_restart", "back": "action_back"}
_MOST_ACTIONS = 10  # as in Rasa, which stops there too


class Bot:
    """One conversation with the Rasa project in `folder`."""

    def __init__(self, folder: Path) -> None:
        self._domain = load_stock_domain(folder / "domain" if (folder / "domain").is_dir() else folder / "domain.yml")
        self._nlu = Nlu.from_project(folder)
        self._actions = ActionServer(folder, self._domain)
        self._rules = Rules(sections(folder, "rules"))
        settings = engine_for(self._domain["slots"][names.SETTINGS_SLOT]["initial_value"]).settings
        policy_class(settings.policy, folder)  # the hook knows no folder, as Rasa runs in the project's own
        self._reader = Reader(settings)
        self.intents = [*map(name_of, self._domain.get("intents", ())), FALLBACK_INTENT, *_BUILT_IN_RULES]
        self._conversation = EventLog(self._domain)
        self._replies: list[Reply] = []

    @property
    def frames(self) -> FrameStore:
        return get_frames(Tracker.from_dict(self._conversation.as_tracker()))

    def say(self, text: str) -> list[Reply]:
        """The replies to English or a payload. After an error, the conversation is as it was."""
        message = self._nlu.parse(text)
        if message.intent not in self.intents:
            raise InputError(f"The domain has no intent '{message.intent}'. {suggest(message.intent, self.intents)}")
        self._replies = []
        before = len(self._conversation.events)
        try:
            self._take(message)
        except InputError:
            del self._conversation.events[before:]
            self._conversation.replay()
            raise
        return self._replies

    def _take(self, message: Message) -> None:
        conversation, state = self._conversation, self._conversation.state
        start = self._moment()
        intent = {"name": message.intent, "confidence": 1.0}
        parsed = {"intent": intent, "intent_ranking": [intent], "entities": [e.as_dict() for e in message.entities]}
        shared = self._reader.shared_slots(message, Context(state.slots[REQUESTED_SLOT], state.form))
        conversation.add([ActionExecuted(_LISTEN), UserUttered(message.text, {**parsed, "text": message.text})])
        conversation.add([*self._call(names.TRACK_ACTION), *(SlotSet(name, value) for name, value in shared.items())])

        turn, action = [start, self._moment(heard=True)], None
        for _ in range(_MOST_ACTIONS):
            action = action or self._predict(turn)
            if action == _LISTEN:
                return
            if action in self._domain.get("forms", ()):  # a form that ends at once still meets its submit rule
                turn[-1] = turn[-1]._replace(form=action)
            events = self._run(action)
            if any(event["event"] == "user" for event in events):  # an answered request is put again
                turn = [start, self._moment(heard=True)]
            elif any(event["event"] in ("rewind", "restart") for event in events):
                return
            elif not any(event["event"] == "action_execution_rejected" for event in events):
                turn.append(self._moment())
            action = next((event["name"] for event in events if event["event"] == "followup"), None)

    def _moment(self, heard: bool = False) -> Moment:
        state = self._conversation.state
        step = {"intent": state.message["intent"]["name"]} if heard else {"action": state.action}
        entities = frozenset(entity["entity"] for entity in state.message.get("entities", ()))
        return Moment(step, dict(state.slots), state.form, entities)

    def _predict(self, turn: list[Moment]) -> str:
        """As in Rasa, an active form goes first, and comes back after whatever interrupted it."""
        state, latest = self._conversation.state, turn[-1].step
        if latest.get("intent") in _BUILT_IN_RULES:
            return _BUILT_IN_RULES[latest["intent"]]
        if state.form and not state.loop["rejected"]:
            return _LISTEN if latest.get("action") == state.form else state.form
        if "intent" in latest and (ours := names.STATUS_ACTIONS.get(state.slots[names.STATUS_SLOT])):
            return ours
        action = _LISTEN if latest.get("action") in names.STATUS_ACTIONS.values() else self._rules.next_action(turn)
        if state.form and action in (None, _LISTEN) and "action" in latest:
            return state.form
        return action or _FALLBACK

    def _run(self, action: str) -> list[Event]:
        if action in self._domain.get("forms", ()) and action not in map(name_of, self._domain["actions"]):
            return self._run_form(action)
        events = self._call(action)
        self._conversation.add([ActionExecuted(action), *events])
        return events

    def _call(self, action: str, slots: Mapping[str, Any] | None = None) -> list[Event]:
        if action in self._actions:
            extra = [SlotSet(name, value) for name, value in (slots or {}).items()]
            events, responses = self._actions.run(action, self._conversation.as_tracker(extra))
            for response in responses:
                self._utter(response)
            self._replies += [Reply(event["text"]) for event in events if event["event"] == "bot" and event["text"]]
            return events
        if action in self._domain["responses"]:
            self._utter({"response": action})
            return []
        built_in = {
            "action_restart": ("utter_restart", [Restarted()]),
            "action_back": ("utter_back", [UserUtteranceReverted(), UserUtteranceReverted()]),
            "action_deactivate_loop": (None, [ActiveLoop(None), SlotSet(REQUESTED_SLOT, None)]),
            _FALLBACK: ("utter_default", [UserUtteranceReverted()]),
        }
        if action not in built_in:
            raise InputError(
                f"There is no action '{action}'. Define it in the actions package, or run the bot on Rasa."
            )
        name, events = built_in[action]
        self._utter({"response": name})
        return events

    def _run_form(self, form: str) -> list[Event]:
        """Validate what is new, then ask for the next slot. With nothing new, hand the message to the rules."""
        conversation, required = self._conversation, self._domain["forms"][form]["required_slots"]
        state, starting = conversation.state, conversation.state.form != form
        just_heard = not starting and state.action == _LISTEN
        given = (
            {n: v for n, v in state.slots.items() if v is not None} if starting else conversation.slots_set_this_turn()
        )
        new = {name: given[name] for name in required if name in given and (starting or just_heard)}
        conversation.add([ActionExecuted(form), *[ActiveLoop(form)] * starting])
        events = self._call(f"validate_{form}", new) if f"validate_{form}" in self._actions else []
        asked = [event["value"] for event in events if event.get("name") == REQUESTED_SLOT]
        if just_heard and not new and len(asked) == len(events):
            events = [{"event": "action_execution_rejected", "name": form}]
            conversation.add(events)
            return events
        conversation.add(events)
        missing = asked[-1] if asked else next((name for name in required if state.slots[name] is None), None)
        conversation.add([SlotSet(REQUESTED_SLOT, missing), *[ActiveLoop(None)] * (missing is None)])
        questions = [f"{kind}_ask_{slot}" for slot in (f"{form}_{missing}", missing) for kind in ("action", "utter")]
        for question in [q for q in questions if q in self._actions or q in self._domain["responses"]][:1]:
            conversation.add(self._call(question))
        return events

    def _utter(self, given: Mapping[str, Any]) -> None:
        """A named response is always its first variation."""
        template: Mapping[str, Any] = next(iter(self._domain["responses"].get(given.get("response"), ())), {})
        values = {**self._conversation.state.slots, **given}

        def filled(text: object) -> str:
            return re.sub(r"\{(\w+)\}", lambda found: show(values.get(found[1], found[0])), str(text))

        buttons = [
            (filled(b.get("title")), filled(b.get("payload")).replace("{{", "{").replace("}}", "}"))
            for b in template.get("buttons", ())
        ]
        buttons += [(str(each.get("title")), str(each.get("payload"))) for each in given.get("buttons") or ()]
        text = given.get("text") or filled(template.get("text", ""))
        if text or buttons:
            self._replies.append(Reply(str(text), tuple(buttons)))
            data = {"buttons": [{"title": title, "payload": payload} for title, payload in buttons]}
            self._conversation.add([BotUttered(str(text), data)])
