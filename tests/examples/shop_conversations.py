"""Conversations with the shop that must go the same way on the stand-in and on real Rasa, given a `chat`."""

import pytest
from unscripted import hear


def cart(chat):
    return [(int(line["quantity"]), line["product"]) for line in chat.frames.collection("cart")]


class Shop:
    @pytest.mark.parametrize(
        ("message", "product"),
        [
            ("add the Borea", "Sudo Borea"),
            ("I'll take the calmma", "Esta Calma"),
            ("add the one with the touch screen", "Sudo Borea"),
            ("add the cheapest", "Esta Calma"),
            ("put the first one in my basket", "Norda Aria"),
        ],
    )
    def test_picks(self, chat, message, product):
        assert f"1 x {product}" in hear(chat, "show me laptops", message)
        assert cart(chat) == [(1, product)]

    def test_a_product_that_was_not_shown_is_looked_up(self, chat):
        hear(chat, "laptops", "add 3 Onyx keyboards and 2 Nimbus monitors", "add the second one")
        assert cart(chat) == [(3, "Sudo Onyx"), (2, "Esta Nimbus"), (1, "Sudo Borea")]
        assert "1 x Esta Gale" in chat.say("swap the Borea for the gale")
        assert "1 x Norda Mirador" in chat.say("and add the curved monitor")
        assert chat.say("how much is the Kite?").startswith("The Esta Kite costs $35")

    def test_an_order_for_an_office(self, chat):
        """Rasa's classifier takes this for a search, and the stand-in for an order."""
        reply = chat.say("I need 4 Vesta Lumen monitors and 4 Pebble keyboards for our office")
        ordered = [] if reply.startswith("1. Vesta Lumen") else [(4, "Vesta Lumen"), (4, "Vesta Pebble")]
        assert cart(chat) == ordered

    def test_a_search_names_what_it_did_not_find(self, chat):
        assert chat.say("do you sell laptop bags?").startswith('I found nothing for "bags". The closest')

    def test_an_address_loses_the_words_around_it(self, chat):
        reply = hear(chat, "laptops", "add the Aria", "check out", "send it to 10 King Street, York please")
        assert "delivery to 10 King Street, York?" in reply

    def test_a_question_that_the_shop_cannot_answer(self, chat):
        assert hear(chat, "laptops", "does the Aria come in pink?").endswith("I have no other details than those.")

    @pytest.mark.parametrize(
        ("messages", "names"),
        [
            (["what do you have from Sudo?", "only the ones under $100"], ["Ibis", "Onyx"]),
            (["laptops", "which is the cheapest?"], ["Calma"]),
            (["are there any monitors under 200?"], ["Nimbus"]),
            (["laptops", "anything under 50?"], ["Kite", "Pebble"]),
            (["I'm a photographer, which laptop would you recommend?"], ["Eira", "Aria", "Borea"]),
            (["laptops", "tell me about the first one", "anything cheaper?"], ["Calma", "Fjell"]),
            (["laptops", "tell me about the Calma", "anything cheaper?"], []),
            (["laptops", "show me everything from Vesta"], ["Eira", "Hush", "Lumen"]),
            (["a keyboard for my laptop"], ["Onyx", "Pebble", "Quill"]),
        ],
    )
    def test_what_a_search_lists(self, chat, messages, names):
        hear(chat, *messages)
        assert [chat.frames[idx]["product"].split()[1] for idx in chat.frames.listed] == names

    def test_a_count_after_a_refusal_changes_no_other_line(self, chat):
        assert hear(chat, "add two Pebbles", "add 500 of the Onyx", "oops I meant 5") == "Change the Vesta Pebble?"

    def test_adding_and_checking_out_at_once(self, chat):
        assert hear(chat, "laptops", "the second one", "add it and check out").endswith("Where shall we send it?")
        assert cart(chat) == [(1, "Sudo Borea")]

    def test_a_change_that_changes_nothing_says_so(self, chat):
        assert hear(chat, "laptops", "add two of the Aria", "make it 2").startswith("That changes nothing")

    def test_a_name_alone(self, chat):
        assert hear(chat, "laptops", "borea").startswith("The Sudo Borea costs $900")
        assert "1 x Sudo Borea" in chat.say("add it")

    def test_a_pick_without_a_verb_is_offered_for_the_cart(self, chat):
        assert hear(chat, "laptops", "the second one").startswith("The Sudo Borea") and cart(chat) == []
        assert "1 x Sudo Borea" in chat.say(chat.buttons["Add it"])

    def test_pages_continue_the_numbers(self, chat):
        assert hear(chat, "show me laptops", "more").startswith("4. Norda Duna")
        hear(chat, "add the fifth one", "add two of the second one", "show my cart")
        assert cart(chat) == [(1, "Vesta Eira"), (2, "Sudo Borea")]
        assert chat.say("more") == "7. Esta Gale, $1250: waterproof and dustproof"
        assert chat.say("more") == "That is all of them."

    def test_a_search_goes_on_from_the_search_and_repeats_no_frame(self, chat):
        assert "3. Sudo Fjell" in hear(chat, "laptops", "the second one", "under 800")
        assert [frame["sku"] for frame in chat.frames if frame["sku"]] == ["L1", "L2", "L3", "L6"]

    def test_changing_the_cart(self, chat):
        hear(chat, "laptops", "add the Aria", "add the Aria", "headphones", "add the Hush")
        assert cart(chat) == [(2, "Norda Aria"), (1, "Vesta Hush")]
        assert "Total: $2760" in chat.say("make both 3")
        assert chat.say("remove the Ibis").endswith("in your cart, so I have changed nothing.")
        assert "only 15 of the Vesta Hush" in chat.say("make the Hush 500")
        chat.say("remove the laptop")
        assert cart(chat) == [(3, "Vesta Hush")]
        chat.say("/back")
        assert cart(chat) == [(3, "Norda Aria"), (3, "Vesta Hush")]
        assert chat.say("empty my cart") == "Your cart is empty."

    def test_the_backend_refuses_more_than_it_has(self, chat):
        hear(chat, "laptops", "more", "add the Aria", "add two of the Fjell")
        for message in ("add the Fjell", "make both 3"):
            assert chat.say(message) == "We have only 2 of the Sudo Fjell, so your cart is as it was."
        assert cart(chat) == [(1, "Norda Aria"), (2, "Sudo Fjell")]

    def test_undo(self, chat):
        assert "Total: $1600" in hear(chat, "laptops", "add the Aria", "add the Borea", "remove the Aria", "undo that")
        assert cart(chat) == [(1, "Norda Aria"), (1, "Sudo Borea")]
        assert chat.say("undo") == "There is nothing that I can undo."

    def test_counts(self, chat):
        hear(chat, "laptops", "add the Calma")
        steps = {"add 3 of the Aria": 3, "two more": 5, "one fewer": 4, "remove one of them": 3, "make it six": 6}
        for message, count in steps.items():
            chat.say(message)
            assert cart(chat) == [(1, "Esta Calma"), (count, "Norda Aria")], message

    def test_a_swap_keeps_the_count_and_needs_the_stock(self, chat):
        hear(chat, "laptops", "more", "add three of the Aria", "swap the Aria for the Borea", "the Calma instead")
        assert "only 2 of the Sudo Fjell" in chat.say("swap it for the Fjell")
        assert cart(chat) == [(3, "Esta Calma")]

    def test_a_part_of_a_line_is_swapped(self, chat):
        hear(chat, "laptops", "add five of the Aria", "make two of them the Borea")
        assert cart(chat) == [(3, "Norda Aria"), (2, "Sudo Borea")]

    def test_results_are_sorted_by_price(self, chat):
        assert hear(chat, "laptops under 1000", "sort them by price, lowest first").startswith("1. Esta Calma")
        assert chat.say("put the most expensive first").startswith("1. Sudo Borea")

    def test_too_expensive_finds_cheaper_ones_of_the_kind(self, chat):
        reply = hear(chat, "a laptop with a touch screen", "that's too pricey for me")
        assert "Norda Aria" in reply and "Sudo Borea" not in reply and "Norda Duna" not in reply

    def test_the_kind_of_one_product_is_not_that_of_another(self, chat):
        hear(chat, "laptops", "add the Aria and a mechanical keyboard")
        assert cart(chat) == [(1, "Norda Aria"), (1, "Sudo Onyx")]

    def test_it_and_another_kind_are_two(self, chat):
        hear(chat, "a curved monitor", "I'll take that and a mechanical keyboard")
        assert cart(chat) == [(1, "Norda Mirador"), (1, "Sudo Onyx")]

    def test_cheaper_is_of_the_kind_just_described(self, chat):
        assert hear(chat, "how much is the Mirador?", "is there anything cheaper?").startswith("1. Esta Nimbus")

    def test_the_price_of_several(self, chat):
        assert "2 would cost $240" in hear(chat, "keyboards", "how much would two of the Quill cost?")

    def test_a_miss_names_its_words_and_changes_nothing(self, chat):
        reply = hear(chat, "headphones", "add the Hush", "remove the headphones and the keyboard")
        assert reply == 'I can\'t find "keyboard" in your cart, so I have changed nothing.'
        assert '"Zephyr"' in chat.say("add the Ibis and the Zephyr")
        assert cart(chat) == [(1, "Vesta Hush")]

    @pytest.mark.parametrize("answer", ["yes", "Yes", "no", "No", "none of them"])
    def test_a_confirmation(self, chat, answer):
        assert hear(chat, "laptops", "add the Aria", "remove dell") == "Remove the Norda Aria?"
        reply = chat.say(chat.buttons.get(answer, answer))
        agrees = answer.lower() == "yes"
        assert reply == ("Your cart is empty." if agrees else "All right, I have changed nothing.")
        assert len(cart(chat)) == (not agrees)

    @pytest.mark.parametrize(
        ("message", "skus"),
        [
            ("monitors, nothing over 300", ["M3"]),
            ("monitors over $300", ["M1", "M2"]),
            ("keyboards between 50 and 100", ["K1"]),
            ("headphones, my budget is a hundred", ["H2", "H4"]),
            ("do you sell bicycles?", []),
        ],
    )
    def test_a_search_keeps_to_its_limits(self, chat, message, skus):
        hear(chat, "laptops", message)
        assert [frame["sku"] for frame in chat.frames if frame["sku"]] == ["L1", "L2", "L3", *skus]

    def test_the_limit_holds_on_the_next_page(self, chat):
        assert hear(chat, "laptops under 1,000", "more") == "4. Sudo Fjell, $550: silent, with no fan"

    def test_a_button_with_a_key(self, chat):
        assert "1 x Sudo Borea" in hear(chat, "laptops", '/add{"sku": "L2"}')

    def test_a_question_is_asked_answered_and_resumed(self, chat):
        assert hear(chat, "laptops", "more", "add the Norda") == "Which one do you mean: Norda Aria or Norda Duna?"
        assert "1 x Norda Duna" in chat.say("the Duna")

    def test_two_orders(self, chat):
        assert hear(chat, "laptops", "add the Aria", "check out").endswith("Where shall we send it?")
        assert "delivery to 9 Elm Road, Hull" in chat.say("9 Elm Road, Hull")
        reply = chat.say("make it two")
        assert "Total: $1400" in reply and "Shall I place the order" in reply
        assert chat.say("yes").startswith("Ordered, for $1400") and cart(chat) == []
        assert "delivery to 9 Elm Road, Hull" in hear(chat, "add the third one", "check out")
        assert "ordered nothing" in chat.say("no") and cart(chat) == [(1, "Esta Calma")]
        assert hear(chat, "check out", "yes").startswith("Ordered, for $400")

    def test_the_address_loses_its_lead_in_and_placing_the_order_is_a_yes(self, chat):
        assert hear(chat, "laptops", "add the Aria", "place the order").endswith("Where shall we send it?")
        assert "delivery to 6 Ash Close, Ely?" in chat.say("My address is 6 Ash Close, Ely")
        assert "delivery to 8 Oak Street, Ely?" in chat.say("Send it to 8 Oak Street, Ely")
        assert chat.say("Yes, place the order").startswith("Ordered, for $700, to 8 Oak Street, Ely.")

    @pytest.mark.parametrize(
        ("message", "count"),
        [
            ("yeah add it again", 2),
            ("ok great, I'll have another, thanks", 2),
            ("We'll take three", 4),
            ("I need 4 of the Aria in total", 4),
            ("my nephew has broken his again, so make it two", 2),
            ("never mind, cancel everything", 0),
        ],
    )
    def test_a_request_among_other_talk(self, chat, message, count):
        hear(chat, "laptops", "add the Aria", message)
        assert cart(chat) == ([(count, "Norda Aria")] if count else [])

    @pytest.mark.parametrize(
        ("message", "words"),
        [
            ("And the Calma?", "The Esta Calma costs $400"),
            ("How many of those do you have in stock?", "12 in stock"),
            ("How much does it all come to?", "Total: $700"),
            ("do you sell mice to go with them?", "I found nothing"),
            ("wheres my order from last week", "I can't help"),
            ("let me think about it", "Take your time"),
            ("thx bye", "Goodbye"),
            ("Give me a summary of the cart", "Total: $700"),
            ("Which keyboards are available?", "1. Sudo Onyx"),
            ("Continue to payment", "Where shall we send it?"),
        ],
    )
    def test_the_cart_survives(self, chat, message, words):
        assert words in hear(chat, "laptops", "add the Aria", message)
        assert cart(chat) == [(1, "Norda Aria")]

    @pytest.mark.parametrize(
        ("messages", "first"),
        [
            (["what's your cheapest laptop"], "1. Esta Calma"),
            (["headphones", "something for running"], "1. Sudo Ibis"),
            (["headphones for kids"], "1. Esta Kite"),
            (["keyboards, but not the Sudo"], "1. Vesta Pebble"),
            (["borea"], "1. Sudo Borea"),
            (["laptops", "add the cheapest monitor"], "1. Esta Nimbus"),
            (["what do you have from Sudo?"], "1. Sudo Borea"),
        ],
    )
    def test_a_search_goes_by_the_words(self, chat, messages, first):
        assert first in hear(chat, *messages)
        assert cart(chat) == []

    def test_a_count_with_a_category_changes_that_line(self, chat):
        hear(chat, "monitors", "add two of the Lumen", "just one monitor is enough")
        assert cart(chat) == [(1, "Vesta Lumen")]

    def test_nothing_to_add_or_order(self, chat):
        assert chat.say("How much is the Dell?").startswith('I can\'t find "Dell"')
        chat.say("add it")
        assert cart(chat) == []
        reply = chat.say("check out")
        assert reply.startswith("Your cart is empty.") and "Where" not in reply and "Sorry" not in reply

    def test_a_category_after_one_name_is_not_the_other_ones(self, chat):
        hear(chat, "I'd like one Norda Duna and two Vesta Lumen monitors.", "remove the laptop")
        assert cart(chat) == [(2, "Vesta Lumen")]
