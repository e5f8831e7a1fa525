"""The text and the buttons of our questions, and the payloads of a bot's own buttons."""

import pytest
from rasa_sdk import Tracker
from rasa_sdk.events import SlotSet
from sdk_bot import SdkBot

from frames import FramePolicy, FrameTracker, InputError, Message, Pending, Prediction
from frames.cli.terminal import question_line
from frames.engine.asking import confirmation
from frames.rasa import ActionAskWhichFrame, payload_for
from frames.rasa.buttons import in_full
from frames.rasa.saving import state_text
from frames.rasa.testing import run_action

REFERS = {"can_contain_frame_ref": True, "on_frame_match_failed": "stay", "on_frame_ambiguous": "ask"}
LONG = "take_" + "it_" * 20
ACTIONS = {"select": "switch", "add": "copy", "change": "update", "remove": "remove", LONG: "remove"}
DOMAIN = {
    "frames": {"key": "sku"},
    "intents": [{name: {**REFERS, "on_frame_ref_identified": action}} for name, action in ACTIONS.items()],
    "slots": {"sku": {"frame_slot": True}, "product": {"frame_slot": True}},
}
TRACKER = FrameTracker.from_domain(DOMAIN)


def confirming(intent, product="Tilda"):
    store = TRACKER.bot_step(TRACKER.start(), create=[{"sku": "t1", "product": product}]).store
    question = confirmation(TRACKER.settings, store, [1])
    return store.with_dialogue(pending=Pending(question, Message(intent), None, None, 0, {1: 1.0}, {}, 1))


@pytest.mark.parametrize(
    ("intent", "product", "text"),
    [
        ("remove", "Tilda", "Remove the Tilda?"),
        ("add", "The Ritz", "Add The Ritz?"),
        ("change", "{sku}", "Change the {sku}?"),
        ("select", "Tilda", "Do you mean the Tilda?"),
    ],
)
def test_a_confirmation_is_worded_by_its_intent_and_needs_no_response(intent, product, text):
    store = confirming(intent, product)
    (message,) = run_action(ActionAskWhichFrame(), store, domain=DOMAIN).messages
    assert (message["text"], message["response"]) == (text, None)
    assert message["buttons"] == [
        {"title": "Yes", "payload": f'/{intent}{{"frame_id":"1"}}'},
        {"title": "No", "payload": f'/{intent}{{"frame_id":"none"}}'},
    ]
    assert question_line(TRACKER.settings, store.dialogue.pending) == f"{text} yes / no"


@pytest.mark.parametrize(
    ("intent", "response"), [("remove", "utter_frame_confirm_remove"), ("add", "utter_frame_confirm")]
)
def test_a_bot_words_its_own_confirmations(intent, response):
    responses = {name: [{"text": "{frame_name}?"}] for name in ("utter_frame_confirm", "utter_frame_confirm_remove")}
    (message,) = run_action(
        ActionAskWhichFrame(), confirming(intent), domain={**DOMAIN, "responses": responses}
    ).messages
    assert (message["response"], message["frame_name"]) == (response, "Tilda")


def test_no_finds_its_way_back_when_the_intent_is_too_long_for_a_payload():
    store = confirming(LONG)
    payload = run_action(ActionAskWhichFrame(), store, domain=DOMAIN).messages[0]["buttons"][1]["payload"]
    pressed = in_full(Message("nlu_fallback", {"frame_id": "none"}, payload), store.dialogue.pending)
    assert (len(payload) <= 64, pressed.intent, pressed.entities[0].value) == (True, LONG, "none")


@pytest.mark.parametrize("count", [2, 3, 4, 9])
def test_the_text_and_the_buttons_name_the_same_answers(count):
    bot = SdkBot(DOMAIN)
    bot.offer(*({"product": f"Model {letter}"} for letter in "ABCDEFGHI"[:count]))
    bot.say("select")
    bot.run("action_ask_which_frame")
    (message,) = bot.messages
    *first, last = (button["title"] for button in message["buttons"])
    assert message["frame_options"] == f"{', '.join(first)} or {last}"
    assert len(message["buttons"]) == len(bot.frames.question.frame_ids)


def test_a_payload_names_an_offer_by_its_key_and_any_other_frame_by_its_id():
    bot = SdkBot(DOMAIN)
    bot.offer({"sku": 'a"1'})
    tracker = Tracker.from_dict(bot.state())
    assert payload_for(tracker, "add", {"sku": "b", "product": "B"}, quantity=2) == '/add{"sku":"b","quantity":2}'
    assert [payload_for(tracker, "add", frame) for frame in bot.frames] == ['/add{"frame_id":0}', r'/add{"sku":"a\"1"}']
    with pytest.raises(InputError, match="Give it 'sku'"):
        payload_for(tracker, "add", {"product": "B"})


class HearsYes(FramePolicy):
    def read_answer(self, request):
        return Prediction({1: 1.0})


def test_after_a_reminder_a_typed_yes_is_asked_for_again():
    bot = SdkBot({**DOMAIN, "frames": {**DOMAIN["frames"], "policy": f"{__name__}:HearsYes"}})
    bot.act(SlotSet("frame_state", state_text(confirming("select"))))
    bot.say("remind", text="EXTERNAL: remind", metadata={"is_external": True})
    bot.say("affirm", text="yes")
    assert (bot.slots["frame_status"], bot.slots["product"]) == ("ambiguous", None)
    bot.say("affirm", text="yes")
    assert (bot.slots["frame_status"], bot.slots["product"]) == ("resume", "Tilda")
