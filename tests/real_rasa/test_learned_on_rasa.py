"""The learned policy in a trained bot whose NLU gets the intent wrong and finds no entity."""

import shutil

import agents
import pytest
from hotel_bot import rule, slot

DECIDED = {"can_contain_frame_ref": True, "policy_decides": True}
DOMAIN = {
    "frames": {"policy": "learned", "policy_options": {"model": "model.json"}},
    "intents": [{"search": DECIDED}, {"select": {**DECIDED, "on_frame_match_failed": "stay"}}],
    "entities": ["city"],
    "slots": {"city": {**slot("city"), "frame_slot": {"carry_over": True}}},
    "responses": {"utter_noted": [{"text": "Noted {city}"}]},
}
DATA = {
    "rules": [rule("search", "utter_noted"), rule("select", "utter_noted")],
    "nlu": [{"intent": "search", "examples": "- back to\n"}],
}


@pytest.mark.parametrize("mode", ["action_server", pytest.param("rasa", marks=pytest.mark.slow)])
def test_it_survives_a_wrong_intent(tmp_path, monkeypatch, formats, mode):
    monkeypatch.chdir(tmp_path)  # an action server runs in the bot's folder
    shutil.copy(formats / "learned-2.json", tmp_path / "model.json")
    chat = agents.Chat(agents.load(agents.train(agents.write_project(tmp_path, DOMAIN, DATA, mode))))
    chat.tell("search", city="Quito")
    assert chat.tell("select", city="Riga") == "Noted Riga"
    assert chat.say("back to Quito") == "Noted Quito"
    assert ([frame["city"] for frame in chat.frames], chat.frames.current_idx) == (["Quito", "Riga"], 0)
