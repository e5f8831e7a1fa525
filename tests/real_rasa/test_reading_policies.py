"""`llm` and `meaning` in a trained bot, with Rasa's own versions of the libraries."""

import agents
import pytest
from fake_llm import FakeLlm, choosing
from hotel_bot import ASK, WISH, rule, slot

DOMAIN = {
    "intents": [{"inform": WISH}, {"select": {**ASK, "on_frame_ref_identified": "switch"}}],
    "entities": ["feature"],
    "slots": {"feature": slot("feature")},
    "responses": {"utter_noted": [{"text": "Noted {feature}"}]},
}
DATA = {
    "rules": [rule("inform", "utter_noted"), rule("select", "utter_noted")],
    "nlu": [{"intent": "select", "examples": "- the one\n"}],
}


def reply_to_a_description(folder, mode, **section):
    model = agents.train(agents.write_project(folder, {**DOMAIN, "frames": section}, DATA, mode))
    chat = agents.Chat(agents.load(model))
    chat.tell("inform", feature=["pool", "library"])
    return chat.say("the one for swimming")


def test_a_language_model_behind_a_phrase_file(tmp_path, monkeypatch):
    pytest.importorskip("httpx")
    monkeypatch.chdir(tmp_path)  # an action server runs in the bot's folder
    (tmp_path / "phrases.yml").touch()
    with FakeLlm() as server:
        server.reply = choosing("c1")
        options = {"model": "phrases.yml", "fallback": "llm", "fallback_options": {"url": server.url, "model": "m"}}
        assert (
            reply_to_a_description(tmp_path, "action_server", policy="phrases", policy_options=options) == "Noted pool"
        )
    assert len(server.requests) == 1


@pytest.mark.slow
def test_meaning(tmp_path):
    pytest.importorskip("onnxruntime")
    assert reply_to_a_description(tmp_path, "rasa", policy="meaning") == "Noted pool"
