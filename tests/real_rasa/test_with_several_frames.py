"""With several frames, Rasa's own features keep working, wherever frames run."""

import json

import agents
import hotel_bot
import pytest


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    return {
        mode: agents.train(agents.write_project(tmp_path_factory.mktemp(mode), hotel_bot.DOMAIN, hotel_bot.DATA, mode))
        for mode in agents.MODES
    }


@pytest.fixture(scope="module")
def bots(models):
    return {mode: agents.load(model, hotel_bot.ACTIONS) for mode, model in models.items()}


@pytest.fixture(params=agents.MODES)
def chat(request, bots):
    yield agents.Chat(bots[request.param])
    assert not bots[request.param].action_endpoint.errors


def column(chat, slot):
    return [frame[slot] for frame in chat.frames]


def test_an_intent_that_a_form_ignores_still_picks_its_frame(chat):
    chat.tell("search")
    chat.tell("book", hotel="Palm")
    assert chat.tell("ask_about", hotel="Lotus") == "About Lotus in Bali\nCuisine?"
    assert chat.tell("ask_about", city="Goa").startswith("Which one")
    assert chat.tell("ask_about", hotel="Reef") == "About Reef in Goa\nCuisine?"
    assert chat.slots["hotel"] == "Palm"


def test_an_intent_that_a_form_ignores_drops_the_question(chat):
    chat.tell("search")
    chat.tell("book", hotel="Lotus")
    chat.tell("ask_about", city="Goa")
    assert chat.tell("stop") == "Stopped"


def test_validators_do_not_see_the_slots_that_a_new_frame_empties(chat):
    chat.tell("book", city="Goa", cuisine="thai", hotel="palm")
    assert chat.tell("inform", city="Bali") == "Cuisine?"
    assert (column(chat, "hotel"), column(chat, "cuisine")) == (["Palm", None], ["thai", None])


def test_inside_rasa_validators_need_nothing_of_ours_on_the_action_server(bots, monkeypatch):
    from rasa_sdk import Tracker, ValidationAction

    for owner, name in ((Tracker, "slots_to_validate"), (ValidationAction, "get_validation_events")):
        monkeypatch.setattr(owner, name, getattr(owner, name).__wrapped__)
    chat = agents.Chat(bots["rasa"])
    chat.tell("book", city="Goa", cuisine="thai", hotel="palm")
    assert chat.tell("inform", cuisine="martian") == "When?"
    assert column(chat, "cuisine") == ["thai"]
    assert chat.tell("inform", city="Bali") == "Cuisine?"
    assert not bots["rasa"].action_endpoint.errors


def test_a_value_that_only_the_form_takes_starts_a_new_frame_in_a_second_booking(chat):
    assert chat.tell("book", city="Goa", cuisine="thai", day="Monday", guest="Sam") == "Booked Goa on Monday"
    assert chat.tell("book", day="Friday") == "Where?"
    assert column(chat, "day") == ["Monday", "Friday"]


@pytest.mark.parametrize("answer", ["Palm", "Reef"], ids=["out_of_scope", "an unlisted retrieval intent"])
def test_an_answer_may_come_under_an_intent_that_the_domain_does_not_list(chat, answer):
    chat.tell("search")
    chat.tell("ask_about", city="Goa")
    assert chat.say(answer) == f"About {answer} in Goa"


def test_an_answer_may_have_no_intent(chat):
    chat.tell("search")
    chat.tell("ask_about", city="Goa")
    assert chat.say("the second") == "About Reef in Goa"


@pytest.mark.parametrize("intent", ["ask_about", hotel_bot.LONG_INTENT])
def test_buttons_fit_every_channel_and_still_work(chat, intent, frames_cli, tmp_path):
    chat.tell("search", count=60)
    chat.tell(intent, hotel="Grand")
    assert list(chat.buttons) == ["1. Thiruvana… Kerala", "2. Thiruvana… Kerala"]
    assert all(len(payload.encode()) <= 64 for payload in chat.buttons.values())
    assert chat.say(chat.buttons["2. Thiruvana… Kerala"]) == "About Grand in Thiruvananthapuram South, Kerala"
    (tmp_path / "dump.json").write_text(json.dumps(chat.tracker))
    replayed = frames_cli("track", tmp_path / "dump.json", "--json").stdout
    assert f'"refs": [{chat.frames.ref}]' in replayed


def test_a_value_that_no_frame_can_hold_is_dropped(chat, caplog):
    chat.tell("inform", city="Goa")
    chat.tell("inform", city="Leh")
    chat.tell("spoil")
    assert chat.tell("inform", city="Bali") == "Noted Bali"
    assert (column(chat, "city"), column(chat, "hotel")) == (["Goa", "Leh", "Bali"], [None] * 3)
    assert "The slot 'hotel' is emptied" in caplog.text


def test_the_two_stage_fallback_tracks_the_rephrased_message_once(chat):
    chat.tell("inform", city="Goa")
    chat.tell("nlu_fallback")
    assert chat.tell("inform", city="Bali") == "Noted Bali"
    assert column(chat, "city") == ["Goa", "Bali"]


def test_restart_works_with_an_open_question_and_no_action_server(bots, monkeypatch):
    chat = agents.Chat(bots["action_server"])
    chat.tell("search")
    chat.tell("ask_about", city="Goa")
    monkeypatch.setattr(chat.agent.processor, "action_endpoint", None)
    chat.say("/restart")
    assert column(chat, "hotel") == [None]


@pytest.mark.parametrize("modes", [agents.MODES, agents.MODES[::-1]], ids="to".join)
def test_a_conversation_survives_a_change_of_mode(bots, modes):
    before = agents.Chat(bots[modes[0]])
    before.tell("search")
    before.tell("ask_about", city="Goa")
    after = agents.Chat(bots[modes[1]], before.tracker["events"])
    assert after.say(before.buttons["Reef"]) == "About Reef in Goa"
    assert column(after, "hotel") == [None, "Palm", "Reef", "Lotus"]
