"""Conversations with the coffee bar that must go the same way on the stand-in and on real Rasa, given a `chat`."""

import pytest
from unscripted import hear


def order(chat):
    return [(f["quantity"], f["size"], f["drink"], *f.get("options", ())) for f in chat.frames.collection("order")]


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

    @pytest.mark.parametrize(
        ("message", "added"),
        [("ok, I'll have two", (2, "large", "mocha")), ("a small one then", (1, "small", "mocha"))],
    )
    def test_an_order_after_a_question_is_for_that_drink(self, chat, message, added):
        reply = hear(chat, "a tea", "how much is a large mocha?")
        assert "$3.90" in reply and "latte" not in reply
        chat.say(message)
        assert order(chat) == [(1, "medium", "tea"), added]

    @pytest.mark.parametrize(
        "messages",
        [
            ["3 lattes", "one of them with soy", "and one decaf"],
            ["two flat whites and a tea", "scrap the tea", "a hot chocolate instead"],
            ["a latte and two teas", "mine with an extra shot"],
            ["a tea", "what about a pumpkin spice latte"],
            ["a soy tea", "please take the milk out of the tea"],
        ],
    )
    def test_an_unclear_message_leaves_the_order(self, chat, messages):
        hear(chat, *messages[:-1])
        before = order(chat)
        chat.say(messages[-1])
        assert order(chat) == before != []

    def test_an_option_gives_way_to_the_one_said_instead(self, chat):
        hear(chat, "a caramel latte", "wait no caramel, vanilla instead")
        assert order(chat) == [(1, "medium", "latte", "vanilla")]

    def test_a_repeat_after_a_question_is_confirmed(self, chat):
        assert hear(chat, "a tea", "how much is a mocha?", "another one") == "Add the medium tea?"

    def test_a_change_to_several_drinks(self, chat):
        hear(chat, "a latte and a tea", "make both large")
        assert order(chat) == [(1, "large", "latte"), (1, "large", "tea")]

    def test_the_default_size_follows_the_drink(self, chat):
        assert "1 x single espresso: $2.20" in hear(chat, "a latte", "change it to an espresso")
        assert "1 x double espresso: $2.90" in chat.say("make it a double")

    def test_a_size_that_the_new_drink_lacks_is_refused(self, chat):
        reply = hear(chat, "two double espressos with sugar", "change one of them to a flat white")
        assert "A flat white comes medium, small or large" in reply
        assert order(chat) == [(2, "double", "espresso", "sugar")]

    def test_a_question_about_options(self, chat):
        hear(chat, "a mocha with caramel and vanilla and a mocha with caramel")
        assert chat.say("cancel the mocha") == "Which one do you mean: caramel + vanilla or caramel?"
        chat.say("caramel + vanilla")
        assert order(chat) == [(1, "medium", "mocha", "caramel")]

    def test_repeating_and_cancelling(self, chat):
        hear(chat, "two large cappuccinos and a tea", "another cappuccino but small", "cancel the second one")
        assert order(chat) == [(2, "large", "cappuccino"), (1, "small", "cappuccino")]

    def test_a_question_is_asked_answered_and_resumed(self, chat):
        chat.say("a small latte and a large latte")
        assert chat.say("add vanilla to the latte") == "Which one do you mean: small latte or large latte?"
        chat.say("the small one")
        assert order(chat) == [(1, "small", "latte", "vanilla"), (1, "large", "latte")]
        chat.say("remove the latte")
        chat.say(chat.buttons["small latte"])
        assert order(chat) == [(1, "large", "latte")]

    @pytest.mark.parametrize(
        ("message", "start"),
        [
            ("cancel the espresso", 'I can\'t match "espresso" to your order'),
            ("cancel the mocha and the tea", 'I can\'t match "tea" to your order'),
            ("a latte and a croissant", 'I can\'t find "croissant" on the menu'),
            ("a large cortado", 'I can\'t find "cortado" on the menu'),
            ("a green tea", 'I can\'t find "green" on the menu'),
            ("three drinks: a tea and a chai", "You asked for 3, and then named 2"),
            ("skim milk in the mocha", "A mocha can have soy milk, almond milk, oat milk and more, but not skim"),
            ("a large espresso", "An espresso comes single or double"),
            ("can I get a smoothie", "There is no smoothie"),
            ("can I get 500 teas", "We can make from 1 to 20"),
            ("can I pay with a card?", "I can't help"),
            ("qwzx vbnmk", "Sorry"),
            ("how much is a large espresso?", "We have"),
            ("the first", "1 x medium mocha: $3.90"),
            ("is the mocha hot?", "1 x medium mocha: $3.90"),
            ("does the mocha have sugar in it?", "1 x medium mocha: $3.90"),
            ("make it extra large", "A mocha comes"),
            ("with a slice of lemon", "A mocha can have"),
            ("can i get a receipt for expenses", "I can't help"),
            ("Show me the order", "Your order:"),
            ("Give me a summary", "Your order:"),
            ("Do you serve cappuccino?", "We have"),
            ("Which milks do you offer?", "We have"),
        ],
    )
    def test_the_order_survives(self, chat, message, start):
        assert hear(chat, "a mocha please", message).startswith(start)
        assert order(chat) == [(1, "medium", "mocha")]

    @pytest.mark.parametrize(
        ("message", "options"),
        [
            ("two lattes, one with oat and the other with soy", [("oat milk",), ("soy milk",)]),
            ("a latte with oat and another with soy", [("oat milk",), ("soy milk",)]),
            ("two lattes, one of them decaf", [(), ("decaf",)]),
        ],
    )
    def test_an_order_with_parts(self, chat, message, options):
        chat.say(message)
        assert order(chat) == [(1, "medium", "latte", *each) for each in options]

    @pytest.mark.parametrize(
        ("message", "lines"),
        [
            ("great, soy then", [(1, "medium", "mocha", "soy milk")]),
            ("I need two of the mocha", [(2, "medium", "mocha")]),
            ("no mocha actually", []),
            ("ok, and a tea with milk, thanks", [(1, "medium", "mocha"), (1, "medium", "tea", "whole milk")]),
            ("I drew the short straw today, so three teas as well", [(1, "medium", "mocha"), (3, "medium", "tea")]),
        ],
    )
    def test_a_request_among_other_talk(self, chat, message, lines):
        hear(chat, "a mocha please", message)
        assert order(chat) == lines

    def test_counts_and_undo(self, chat):
        chat.say("a tea and two lattes with caramel")
        steps = {"another latte": 3, "two more": 5, "one fewer": 4, "remove one of them": 3, "undo that": 4}
        for message, count in steps.items():
            chat.say(message)
            assert order(chat) == [(1, "medium", "tea"), (count, "medium", "latte", "caramel")], message

    def test_a_line_is_split_swapped_and_joined_again(self, chat):
        hear(chat, "three lattes", "make one of them decaf", "swap the decaf one for a mocha")
        assert order(chat) == [(2, "medium", "latte"), (1, "medium", "mocha", "decaf")]
        hear(chat, "a tea please", "remove the decaf", "change the mocha to a latte")
        assert order(chat) == [(3, "medium", "latte"), (1, "medium", "tea")]

    @pytest.mark.parametrize(("message", "line"), [("large one", "1 x large chai"), ("2 of those", "2 x medium chai")])
    def test_a_few_words_change_the_drink_just_ordered(self, chat, message, line):
        assert f"Your order:\n  - {line}: " in hear(chat, "a chai please", message)

    def test_a_drink_named_again_at_once_is_no_second_one(self, chat):
        assert "1 x medium americano" in hear(chat, "coffee please", "americano", "what's my order?")

    def test_the_price_of_a_size(self, chat):
        assert "large $4.50" in chat.say("how much is a large mocha?")

    def test_a_milk_that_is_not_on_the_menu_cancels_nothing(self, chat):
        hear(chat, "a small mocha and a large mocha", "skim milk in both mochas", "goat milk in both mochas")
        assert order(chat) == [(1, "small", "mocha"), (1, "large", "mocha")]

    @pytest.mark.parametrize("answer", ["yes", "Yes", "no", "No", "none of them"])
    def test_a_confirmation(self, chat, answer):
        assert hear(chat, "a latte", "cancel the cortado") == "Remove the medium latte?"
        reply = chat.say(chat.buttons.get(answer, answer))
        agrees = answer.lower() == "yes"
        assert reply == ("Your order is empty." if agrees else "All right, I have changed nothing.")
        assert len(order(chat)) == (not agrees)

    def test_an_option_alone_orders_no_second_drink(self, chat):
        hear(chat, "a mocha", "add caramel and an extra shot", '/order{"drink": "tea"}', "and one with sugar")
        assert order(chat)[0] == (1, "medium", "mocha", "caramel", "extra shot") and len(order(chat)) == 3

    def test_starting_over_is_no_answer_to_a_question(self, chat):
        hear(chat, "a mocha with caramel", "hold the caramel", "a small tea and a large tea")
        assert order(chat)[0] == (1, "medium", "mocha")
        assert hear(chat, "cancel the tea", "start over") == "Your order is empty."

    def test_a_drink_instead_of_another(self, chat):
        hear(chat, "a tea and a latte", "a chai instead of the tea", "a mocha rather than the latte")
        assert order(chat) == [(1, "medium", "chai"), (1, "medium", "mocha")]

    def test_a_new_request_does_not_answer_the_question(self, chat):
        assert hear(chat, "a small latte and a large latte", "make the latte decaf").startswith("Which")
        chat.say("change the small latte to a mocha")
        assert order(chat) == [(1, "small", "mocha"), (1, "large", "latte")]

    @pytest.mark.parametrize("message", ["cancel the whole order", "cancel the order", "start over"])
    def test_cancelling_everything_can_be_undone(self, chat, message):
        assert hear(chat, "a latte and a tea", message) == "Your order is empty."
        assert "Total: $5.50" in chat.say("undo that")

    def test_an_option_comes_off_the_drink_that_has_it(self, chat):
        hear(chat, "an iced americano and a latte", "add vanilla to both", "actually no ice")
        assert order(chat) == [(1, "medium", "americano", "vanilla"), (1, "medium", "latte", "vanilla")]

    def test_back_and_checking_out(self, chat):
        hear(chat, "a mocha please", "and a tea", "/back")
        assert "Total: $3.90\nThank you!" in chat.say("that's all")
        assert order(chat) == []

    def test_a_count_that_corrects_a_line_orders_no_more(self, chat):
        hear(chat, "a large mocha and a tea", "Actually, I need two mochas")
        assert order(chat) == [(2, "large", "mocha"), (1, "medium", "tea")]

    def test_a_drink_becomes_another_only_if_the_words_say_so(self, chat):
        hear(chat, "an iced tea", "Only one mocha, actually")
        assert order(chat)[0] == (1, "medium", "tea", "iced")

    def test_the_menu_keeps_to_a_price(self, chat):
        reply = chat.say("What can I get for under $2.50?")
        assert "americano" in reply and "mocha" not in reply

    def test_a_drink_is_replaced_with_another_of_its_size(self, chat):
        hear(chat, "a large latte and a small latte", "Replace the small latte with a small mocha.")
        assert order(chat) == [(1, "large", "latte"), (1, "small", "mocha")]

    def test_a_drink_in_small_talk_is_not_ordered(self, chat):
        chat.say("im doing the coffee run for the office, need 4 medium americanos and 2 large mochas")
        assert (5, "medium", "americano") not in order(chat) and len(order(chat)) in (0, 2)
