"""Conversations that must go the same way under the stand-in and on real Rasa. Each class needs a `chat` fixture."""

import json

import pytest
from sikkim_to_goa import first_mistake, stories


def hear(chat, *messages):
    """The reply to the last message."""
    return [chat.say(message) for message in messages][-1]


def offered_four(chat):
    """Three hotels in Sikkim, then Goa, Meghalaya, Coorg and Pondicherry."""
    return hear(chat, "Sikkim from Bangalore, please", "too pricey, what else do you have for 13 to 16 August?")


class TravelAgent:
    def test_sikkim_to_goa(self, chat):
        assert "Trips to Sikkim from Bengaluru" in chat.say("I'm in Bangalore and I'd like to see Sikkim")
        reply = chat.say("That's too dear. What else is there from 13 to 16 August?")
        assert "1. Goa" in reply and "2. Meghalaya" in reply and "Sikkim" not in reply

        assert "Umiam Lodge (3-star), 13–16 Aug" in chat.say("Can you tell me about Meghalaya?")
        frames = chat.frames
        assert (frames[frames.ref]["destination"], frames.current["destination"]) == ("Meghalaya", None)

        assert "How many people are going to Goa?" in chat.say("I think I'll take Goa")
        reply = hear(chat, "2", "Jane Doe")
        assert "Booked for Jane Doe" in reply and "Bengaluru to Goa, 13–16 Aug" in reply
        assert "₹19,800 for 2 people" in reply
        assert [frame["hotel"] for frame in chat.frames if frame["booked"]] == ["Casuarina Inn"]
        assert dict(chat.frames[0]) == {"origin": "Bengaluru", "destination": "Sikkim"}

    @pytest.mark.parametrize("story", stories("paraphrases.txt")[:16:3], ids=lambda story: story[0][:30])
    def test_the_story_in_other_words(self, chat, story):
        assert first_mistake(chat, story) is None

    @pytest.mark.parametrize(
        ("message", "hotel"),
        [
            ("I prefer the third one", "Arabica Stay"),
            ("show me the last one", "Bougain Inn"),
            ("the most expensive one", "Bougain Inn"),
            ("the cheapest one please", "Casuarina Inn"),
            ("the Shillong one", "Umiam Lodge"),
            ("the cheapest, but not Goa", "Umiam Lodge"),
            ("go back to Rumtek", "Rumtek Retreat"),
            ("book the 11,900 one", "Arabica Stay"),
        ],
    )
    def test_references(self, chat, message, hotel):
        offered_four(chat)
        assert hotel in chat.say(message)
        assert chat.frames.current["hotel"] == hotel

    @pytest.mark.parametrize(
        "message",
        [
            "that leaves too early, Goa it is",
            "that's too expensive, I'll take Goa",
            "not Meghalaya, Goa",
            "Meghalaya is too far, let's do Goa",
            "Meghalaya sounds nice but I'll take Goa",
            "Goa rather than Meghalaya",
        ],
    )
    def test_turning_one_trip_down_for_another(self, chat, message):
        offered_four(chat)
        assert "Good choice! Goa" in hear(chat, "I'm interested in Meghalaya", message)

    def test_two_trips_are_not_booked_at_once(self, chat):
        offered_four(chat)
        assert "one trip at a time" in chat.say("book Goa and Coorg")

    def test_a_comparative_after_a_new_place_is_compared_with_an_old_one(self, chat):
        assert hear(chat, "a holiday in Goa", "or Bali?").splitlines()[1].split() == ["Goa", "Bali"]
        assert "Casuarina Inn" in chat.say("no, the cheaper one")

    def test_going_back(self, chat):
        offered_four(chat)
        assert "Umiam Lodge" in hear(chat, "the second one", "the third one", "no, go back")

    def test_a_comparative_picks_among_the_trips_compared(self, chat):
        offered_four(chat)
        reply = chat.say("compare Pondicherry with Coorg")
        assert ["Price", "₹12,300", "₹11,900"] in [line.split() for line in reply.splitlines()]
        assert "Good choice! Coorg" in chat.say("I'll take the cheaper one")

    @pytest.mark.parametrize("message", ["Goa vs Meghalaya", "is Goa cheaper than Meghalaya?"])
    def test_ways_to_compare(self, chat, message):
        offered_four(chat)
        assert chat.say(message).splitlines()[1].split() == ["Goa", "Meghalaya"]

    def test_comparing_it_and_comparing_all(self, chat):
        offered_four(chat)
        assert chat.say("compare the options").splitlines()[1].split() == ["Goa", "Meghalaya", "Coorg", "Pondicherry"]
        reply = hear(chat, "tell me about Meghalaya", "how does it compare with Goa?")
        assert reply.splitlines()[1].split() == ["Meghalaya", "Goa"]

    def test_two_items_in_one_message(self, chat):
        reply = chat.say("show me Hampi or Kerala from Pune")
        assert "1. Hampi" in reply and "2. Kerala" in reply
        wishes = [(frame["origin"], frame["destination"]) for frame in chat.frames if not frame.is_offer]
        assert wishes == [("Pune", "Hampi"), ("Pune", "Kerala")]
        assert "Good choice! Hampi" in chat.say("book Hampi")

    def test_a_question_is_asked_answered_and_resumed(self, chat):
        offered_four(chat)
        assert chat.say("book Sikkim") == "Which hotel do you mean: Teesta View, Rumtek Retreat or Zemu Palace?"
        reply = chat.say("the second one")
        assert "Good choice! Sikkim: 3 nights at Rumtek Retreat" in reply and "On which day" in reply

    def test_a_question_inside_the_form(self, chat):
        offered_four(chat)
        assert "Which hotel" in hear(chat, "book Goa", "tell me about Sikkim")
        reply = chat.say(chat.buttons["Zemu Palace"])
        assert "₹55,400" in reply and reply.endswith("How many people are going to Goa?")
        assert "Bengaluru to Goa" in hear(chat, "ok", "3 people", "my name is Jane Doe")

    def test_an_old_button_still_works(self, chat):
        chat.say("Sikkim from Delhi")
        payload = chat.buttons["Rumtek Retreat"]
        assert json.loads(payload.removeprefix("/select")) == {"frame_id": 2}
        assert "Rumtek Retreat" in hear(chat, "what about Kerala?", payload)

    def test_a_trip_offered_twice_is_not_asked_about(self, chat):
        assert "Good choice!" in hear(chat, "Goa from Mumbai", "from 2 to 5 March", "book Susegad House")
        assert chat.frames.current["dates"] == "2–5 Mar"

    def test_the_validator_rejects_values(self, chat):
        assert "On which day" in hear(chat, "Ladakh from Delhi", "book the first one")
        count = len(chat.frames)
        for answer, reason in [("31 June", "can't read"), ("5 January", "closed in January"), ("in July", "a day in")]:
            reply = chat.say(answer)
            assert reason in reply and "On which day" in reply
        assert "How many people" in chat.say("the 12th")
        assert "1 to 9 people" in chat.say("40 people")
        assert "Delhi to Ladakh, 12–15 Jul" in hear(chat, "me and my wife", "Jane Doe")
        assert len(chat.frames) == count

    def test_turning_to_another_trip_leaves_the_form_and_books_nothing(self, chat):
        offered_four(chat)
        hear(chat, "book Goa", "2", "Sam")
        assert "On which day" in chat.say("book Teesta View")
        assert "Umiam Lodge" in chat.say("go back to Meghalaya")
        assert [frame["destination"] for frame in chat.frames if frame["booked"]] == ["Goa"]
        assert chat.frames.active_form is None

    def test_a_new_wish_or_cancel_leaves_the_form(self, chat):
        reply = hear(chat, "Goa from Pune", "book the first one", "Kerala in December")
        assert reply.startswith("Trips to Kerala from Pune, in December") and reply.endswith("₹35,800")
        assert "not booked" in hear(chat, "book the first one", "cancel")
        assert "Good choice" not in chat.say("ok")

    def test_no_match(self, chat):
        offered_four(chat)
        assert "The last list had 4" in chat.say("book the ninth one")
        assert chat.frames.current["hotel"] is None
        assert "Trips to Kashmir from Bengaluru, 13–16 Aug" in chat.say("tell me about Kashmir")

    @pytest.mark.parametrize(
        ("message", "start"),
        [
            ("I want to go to Paris", "Sorry, I have no trips to Paris."),
            ("Ladakh in January", "Sorry, Ladakh is closed in January."),
            ("Sikkim under 5k", "I have nothing like that for ₹5,000"),
            ("anywhere except Goa", "Some ideas (prices per person):\n  1. Meghalaya"),
            ("from Jaipur to Goa", "Trips to Goa from Jaipur"),
            ("a beach in March for 12,500", "Some ideas in March, up to ₹12,500"),
        ],
    )
    def test_first_messages(self, chat, message, start):
        assert chat.say(message).startswith(start)
        assert chat.buttons

    def test_fallback_suggests_what_to_say_and_keeps_the_frames(self, chat):
        offered_four(chat)
        before = [dict(frame) for frame in chat.frames]
        assert 'Sorry, I didn\'t catch that. Try "tell me about Goa"' in chat.say("qwzx vbnmk")
        assert [dict(frame) for frame in chat.frames] == before
        assert "Umiam Lodge" in chat.say("the second one")

    def test_back_and_restart(self, chat):
        offered_four(chat)
        chat.say("/back")
        assert [frame["destination"] for frame in chat.frames] == ["Sikkim"] * 4
        assert "Rumtek Retreat" in chat.say("the second one")
        chat.say("/restart")
        assert [dict(frame) for frame in chat.frames] == [{}]


def order(chat):
    return [(int(f["quantity"]), f["size"], f["drink"], *f.get("options", ())) for f in chat.frames if f["drink"]]


class CoffeeOrder:
    def test_two_items_in_one_message(self, chat):
        assert "Total: $14.80" in chat.say("two large mochas with soy milk and one flat white and a small tea")
        assert order(chat) == [(2, "large", "mocha", "soy milk"), (1, "medium", "flat white"), (1, "small", "tea")]

    def test_changing_drinks(self, chat):
        hear(chat, "a small latte with oat milk and sugar and a small chai", "make the latte large")
        assert order(chat) == [(1, "large", "latte", "oat milk", "sugar"), (1, "small", "chai")]
        hear(chat, "almond milk instead", "no sugar please", "change the chai to a mocha", "make it three")
        assert order(chat) == [(1, "large", "latte", "almond milk"), (3, "small", "mocha")]

    def test_a_drink_that_was_named_is_the_one_to_change(self, chat):
        hear(chat, "a latte and a tea", "the latte", "make it large", "two sugars please")
        assert order(chat) == [(1, "large", "latte", "sugar"), (1, "medium", "tea")]

    def test_a_change_to_several_drinks_is_refused_whole(self, chat):
        assert hear(chat, "a latte and a tea", "make both large").startswith("I change one drink at a time")
        assert order(chat) == [(1, "medium", "latte"), (1, "medium", "tea")]

    def test_repeating_and_cancelling(self, chat):
        hear(chat, "two large cappuccinos and a tea", "another cappuccino but small", "cancel the second one")
        assert order(chat) == [(2, "large", "cappuccino"), (1, "small", "cappuccino")]

    def test_a_question_is_asked_answered_and_resumed(self, chat):
        chat.say("a small latte and a large latte")
        assert chat.say("add vanilla to the latte") == "Which size do you mean: small or large?"
        chat.say("the small one")
        assert order(chat) == [(1, "small", "latte", "vanilla"), (1, "large", "latte")]
        chat.say("remove the latte")
        chat.say(chat.buttons["small"])
        assert order(chat) == [(1, "large", "latte")]

    @pytest.mark.parametrize(
        ("message", "start"),
        [
            ("cancel the espresso", "I can't find that"),
            ("can I get a milkshake", "Which drink"),
            ("can I get 500 teas", "Which drink"),
            ("qwzx vbnmk", "Sorry"),
            ("how much is a large espresso?", "We have"),
            ("the first", "1 x medium mocha: $3.90"),
            ("is the mocha hot?", "1 x medium mocha: $3.90"),
        ],
    )
    def test_the_order_survives(self, chat, message, start):
        assert hear(chat, "a mocha please", message).startswith(start)
        assert order(chat) == [(1, "medium", "mocha")]

    def test_back_and_checking_out(self, chat):
        hear(chat, "a mocha please", "and a tea", "/back")
        assert "Total: $3.90\nThank you!" in chat.say("that's all")
        assert order(chat) == []
