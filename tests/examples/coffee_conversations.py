"""Conversations with the coffee bar that must go the same way on the stand-in and on real Rasa, given a `chat`."""

import pytest
from unscripted import hear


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

    def test_a_change_to_several_drinks(self, chat):
        hear(chat, "a latte and a tea", "make both large")
        assert order(chat) == [(1, "large", "latte"), (1, "large", "tea")]

    def test_the_default_size_follows_the_drink(self, chat):
        assert "1 x single espresso: $2.20" in hear(chat, "a latte", "change it to an espresso")
        assert "1 x double espresso: $2.90" in chat.say("make it a double")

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
            ("a large espresso", "An espresso comes single or double"),
            ("can I get a smoothie", "There is no smoothie"),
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
