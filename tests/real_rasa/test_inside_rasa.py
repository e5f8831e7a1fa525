"""`runs_in: rasa`, and policies that are slow, broken or missing."""

import asyncio
import threading

import agents
import pytest
import servers
from hotel_bot import ASK, WISH, rule, slot

from frame_policies import RuleBasedFramePolicy
from frames import FrameIntent
from frames.rasa import ActionAskWhichFrame
from frames.rasa.responses import DEFAULTS

SELECT = {**ASK, "on_frame_ref_identified": "switch"}
DOMAIN = {
    "intents": [{"inform": WISH}, {"select": SELECT}],
    "entities": ["city", "price"],
    "slots": {"city": slot("city"), "price": slot("price")},
    "responses": {"utter_noted": [{"text": "{city} at {price}"}], "utter_default": [{"text": "Pardon"}]},
}
DATA = {"rules": [rule("inform", "utter_noted"), rule("select", "utter_noted"), rule("nlu_fallback", "utter_noted")]}
released = threading.Event()


class Policy(RuleBasedFramePolicy):
    """Hangs at "Limbo", and takes a message without an intent for a selection."""

    fallback_intent = FrameIntent("select", **SELECT)

    def predict(self, request):
        if request.values.get("city") == "Limbo":
            released.wait(30)
        return super().predict(request)


class AskBriefly(ActionAskWhichFrame):
    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text="Which?")
        return []


def trained(folder, mode="rasa", actions=(), **settings):
    domain = {**DOMAIN, "frames": settings, "actions": list(actions)}
    return agents.train(agents.write_project(folder, domain, DATA, mode))


def two_prices(agent):
    chat = agents.Chat(agent)
    chat.tell("inform", city="Goa", price=1)
    chat.tell("inform", city="Goa", price=2)
    return chat


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return trained(tmp_path_factory.mktemp("bot"))


@pytest.fixture(scope="module", params=agents.MODES)
def with_own_policy(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("bot")
    return agents.load(trained(folder, request.param, policy=f"{__name__}:Policy", policy_timeout=1))


@pytest.mark.parametrize("server", ["none", "down"])
def test_tracking_asking_and_resuming_need_no_action_server(model, server):
    from rasa.utils.endpoints import EndpointConfig

    agent = agents.load(model, None)
    if server == "down":
        agent.processor.action_endpoint = EndpointConfig(f"http://127.0.0.1:{servers.free_port()}/webhook")
    chat = two_prices(agent)
    assert chat.tell("select", city="Goa") == "Which one do you mean: 1 or 2?"
    assert chat.say(chat.buttons["1"]) == "Goa at 1"


def test_a_policy_that_cannot_load_stops_the_model_but_not_its_training(tmp_path):
    model = trained(tmp_path, policy="our_policies:Missing")
    with pytest.raises(Exception, match="'our_policies:Missing' cannot be imported.*No module named 'our_policies'"):
        agents.load(model)


@pytest.mark.parametrize("how", ["listed in the domain", "found in the actions package"])
def test_a_bots_own_version_of_our_action_runs_on_its_action_server(tmp_path, how):
    if how == "found in the actions package":
        (tmp_path / "actions").mkdir()
        (tmp_path / "actions" / "asking.py").write_text("class AskBriefly(frames.rasa.ActionAskWhichFrame): ...")
    model = trained(tmp_path, actions=["action_ask_which_frame"] * (how == "listed in the domain"))
    chat = two_prices(agents.load(model, [AskBriefly]))
    assert chat.tell("select", city="Goa") == "Which?"
    assert chat.tell("inform", price=1) == "Goa at 1"
    assert len(chat.agent.action_endpoint.requests) == 1


def test_the_bot_apologises_while_its_own_hook_cannot_be_reached(tmp_path):
    agent = agents.load(trained(tmp_path, actions=["action_track_frames"]), None)
    assert agents.Chat(agent).tell("inform", city="Goa") == DEFAULTS["utter_frame_failed"]


def test_a_hanging_policy_holds_up_nobody_else_and_changes_no_frame(with_own_policy, caplog):
    stuck, other, finished = two_prices(with_own_policy), agents.Chat(with_own_policy), []

    async def say(chat, text):
        finished.append(await chat.asay(text))

    async def both():
        await asyncio.gather(say(stuck, '/inform{"city": "Limbo"}'), say(other, '/inform{"city": "Leh", "price": 3}'))

    released.clear()
    asyncio.run(both())
    released.set()
    assert finished == ["Leh at 3", DEFAULTS["utter_frame_failed"]]
    assert "gave no answer within 1 seconds" in caplog.text
    assert [frame["city"] for frame in stuck.frames] == ["Goa", "Goa"]


@pytest.mark.parametrize("intent", [None, "nlu_fallback"])
def test_a_message_that_was_not_understood_can_raise_a_question(with_own_policy, intent):
    from rasa.core.channels import UserMessage

    chat = two_prices(with_own_policy)
    parsed = {
        "text": "Goa",
        "intent": {"name": intent, "confidence": 0},
        "entities": [{"entity": "city", "value": "Goa"}],
    }
    (asked,) = asyncio.run(chat.agent.handle_message(UserMessage("Goa", sender_id=chat.sender, parse_data=parsed)))
    assert asked["text"] == "Which one do you mean: 1 or 2?"
    # The bot has a rule for nlu_fallback. For a message with no intent it has none, so Rasa takes that one back.
    assert chat.say(asked["buttons"][0]["payload"]) == ("Goa at 1" if intent else "Pardon")
    assert chat.frames.question is None


def test_the_guard_declines_a_rasa_that_it_does_not_know():
    from rasa.core.actions.action import RemoteAction

    from frames.rasa.inside import is_known

    assert is_known("3.6.21", RemoteAction.run)
    assert not is_known("3.7.0", RemoteAction.run)
    assert not is_known("3.6.99", lambda self, output_channel, nlg, tracker, domain, metadata: None)


@pytest.mark.parametrize(("switch", "lookups"), [("", 1), ("false", 3)])
def test_the_event_lookup_is_cached_unless_that_is_turned_off(monkeypatch, switch, lookups):
    from rasa.core.actions.action import ActionSessionStart, RemoteAction
    from rasa.graph_components.providers.domain_provider import DomainProvider
    from rasa.shared.core.events import Event, SlotSet

    from frames.rasa import inside

    asked = []
    patched = (RemoteAction, "run"), (DomainProvider, "load"), (ActionSessionStart, "_slot_set_events_from_tracker")
    for owner, name in patched:
        monkeypatch.setattr(owner, name, vars(owner)[name])  # so that they are put back
    monkeypatch.setattr(
        Event, "resolve_by_type", staticmethod(lambda name, default=None: asked.append(name) or SlotSet)
    )
    monkeypatch.setenv("FRAMES_CACHE_EVENT_TYPES", switch)
    inside.install.__wrapped__()
    assert [Event.resolve_by_type("slot") for _ in range(3)] == [SlotSet] * 3
    assert len(asked) == lookups
