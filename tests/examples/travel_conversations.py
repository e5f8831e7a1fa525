"""Conversations with the travel agent that must go the same way on the stand-in and on real Rasa, given a `chat`."""

import pytest
from unscripted import hear


def offered_four(chat):
    """Three hotels in Sikkim, then Goa, Meghalaya, Coorg and Pondicherry."""
    return hear(chat, "Sikkim from Bangalore, please", "too pricey, what else do you have for 13 to 16 August?")


def booked(chat):
    return [frame["hotel"] for frame in chat.frames.collection("bookings")]


class TravelAgent:
    def test_stars_or_better(self, chat):
        reply = hear(chat, "Jaipur from Mumbai", "Only 4-star or better, please")
        assert "(4-star)" in reply and "(5-star)" in reply and "(3-star)" not in reply

    def test_the_two_places_last_searched_are_compared(self, chat):
        reply = hear(chat, "Show me Pondicherry", "How about Gokarna?", "Which of the two is cheaper?")
        assert reply.startswith("Side by side") and "Pondicherry" in reply and "Gokarna" in reply

    def test_someone_drops_out(self, chat):
        assert "for 5 people" in hear(chat, "Ooty for 6 people", "the first one", "one person dropped out")

    def test_a_week_later_is_no_stay_of_a_week(self, chat):
        assert "10–15 Oct" in hear(chat, "Ooty from 3 to 8 October", "the first one", "Can we move it a week later?")

    def test_limits_last_until_they_are_lifted(self, chat):
        reply = hear(chat, "Goa under 40,000", "at least four stars please", "what about Kerala?")
        assert "with 4 stars or more, up to ₹40,000" in reply and "(3-star)" not in reply
        reply = chat.say("forget the star rating")
        assert "(3-star)" in reply and "up to ₹40,000" in reply

    def test_a_limit_is_lifted_by_its_name(self, chat):
        assert "with pool" in hear(chat, "Goa under 30,000", "it must have a pool")
        reply = chat.say("the pool doesn't matter any more")
        assert "Casuarina Inn" in reply and "up to ₹30,000" in reply

    def test_a_wish_that_changes_nothing_says_so(self, chat):
        assert "may have misunderstood" in hear(chat, "Jaipur", "a trip to Jaipur with a nice vibe")

    def test_travellers_are_no_hotels(self, chat):
        reply = hear(chat, "Varanasi", "the 4-star one", "what's the total for the three of us?")
        assert "Diya Haveli" in reply and "Side by side" not in reply

    def test_a_shared_budget_follows_the_head_count(self, chat):
        reply = hear(chat, "Kerala for four people", "our total budget is 90,000", "one friend has dropped out")
        assert "up to ₹30,000" in reply

    def test_a_place_in_the_past_is_no_wish(self, chat):
        assert "Trips to Kerala" in chat.say("we went to Jaipur last year, now we want to go to Kerala")

    @pytest.mark.parametrize(("message", "left"), [("stop", ["Casuarina Inn"]), ("actually, cancel the booking", [])])
    def test_leaving_a_change_to_a_booking(self, chat, message, left):
        hear(chat, "Goa for 2 people on 5 May", "book the first one", "Sam", "yes", "make it 3 people")
        assert "not booked" not in chat.say(message)
        assert booked(chat) == left and chat.frames.active_form is None

    def test_the_same_days_in_another_month(self, chat):
        assert "23–27 Jan" in hear(chat, "Manali from 23 to 27 December", "sorry, I meant January, same dates")

    def test_a_place_is_added_to_a_comparison(self, chat):
        reply = hear(chat, "compare Jaipur and Agra", "add Varanasi to the comparison")
        assert reply.splitlines()[1].split() == ["Jaipur", "Agra", "Varanasi"]

    def test_what_a_search_passes_over_is_said(self, chat):
        assert "nothing about distances" in chat.say("a hill station near Bangalore")

    def test_a_head_count_keeps_the_trips_compared(self, chat):
        reply = hear(chat, "hills under 15000", "compare Manali and Shimla", "there will be five of us")
        assert "Manali" in reply and "Shimla" in reply and "for 5 people" in reply

    def test_the_three_places_last_searched(self, chat):
        reply = hear(chat, "Ooty", "what about Kashmir?", "and Sikkim?", "which of the three places is the cheapest?")
        assert "Nilgiri Nook in Ooty costs the least" in reply

    def test_the_name_on_a_booking_is_changed(self, chat):
        hear(chat, "Goa for 2 people on 5 May", "book the first one", "my name is anita desai btw")
        assert "in the name of Anita Desai." in chat.say("yes")
        assert "in the name of Anita Rao." in hear(chat, "change the name on the booking to Anita Rao", "yes")

    def test_a_booking_is_changed_after_its_offer_was_dropped(self, chat):
        hear(chat, "Goa for 2 people on 5 May", "book the first one", "Sam", "yes", "a beach", "drop Goa")
        assert "Casuarina Inn (3-star), ₹29,700 for 3 people" in hear(chat, "change my booking to 3 people", "yes")

    def test_a_lower_limit(self, chat):
        assert "1. Pondicherry" in chat.say("where can I go for between 12,000 and 18,000?")

    def test_a_list_of_one_has_no_middle(self, chat):
        assert "Which trip do you mean?" in hear(chat, "Goa under 10000", "I'll take the middle one")

    def test_a_price_that_picks_is_no_budget(self, chat):
        offered_four(chat)
        assert "up to" not in hear(chat, "tell me about the 11,900 one", "what about Kerala?")

    def test_a_hotel_is_picked_by_its_place_and_grade(self, chat):
        assert "Mandovi Grand" in hear(chat, "a beach holiday", "what's the fanciest hotel in Goa?")
        assert "Good choice! Goa: 3 nights at Susegad House" in chat.say("book the 4 star")

    def test_a_place_that_we_lack_keeps_the_last_list(self, chat):
        assert "Kurinji House" in hear(chat, "Ooty", "what about Kenya?", "ok, the second one then")

    def test_small_talk_changes_nothing(self, chat):
        assert "changed nothing" in hear(chat, "Ooty", "my cousin went to Goa last year and got sunburnt")
        assert "Kurinji House" in chat.say("the second one")

    def test_undo_looks_past_a_thank_you(self, chat):
        hear(chat, "Goa for 2 people on 5 May", "book the first one", "Sam", "yes", "cancel it", "thanks")
        assert 'I have taken back "cancel it"' in chat.say("undo that")
        assert booked(chat) == ["Casuarina Inn"]

    def test_a_shared_budget_needs_a_head_count(self, chat):
        assert "How many of you" in chat.say("a beach, we have 60000 for the whole family")
        assert "up to ₹15,000" in chat.say("a beach, 60000 in all for four people")

    def test_checking_in_and_out_are_one_stay(self, chat):
        assert "3–6 Apr" in hear(chat, "Ooty from Chennai", "Check in on 3 April and check out on 6 April")

    def test_sikkim_to_goa(self, chat):
        assert "Trips to Sikkim from Bengaluru" in chat.say("I'm in Bangalore and I'd like to see Sikkim")
        reply = chat.say("That's too dear. What else is there from 13 to 16 August?")
        assert "1. Goa" in reply and "2. Meghalaya" in reply and "Sikkim" not in reply

        assert "Umiam Lodge (3-star), 13–16 Aug" in chat.say("Can you tell me about Meghalaya?")
        assert "How many people are going to Goa?" in chat.say("I think I'll take Goa")
        reply = hear(chat, "2", "Jane Doe")
        assert "Shall I book this for Jane Doe?" in reply and "Bengaluru to Goa, 13–16 Aug" in reply
        assert "₹19,800 for 2 people" in reply and booked(chat) == []
        assert "Booked!" in chat.say("yes") and booked(chat) == ["Casuarina Inn"]
        assert dict(chat.frames[0]) == {"destination": "Sikkim"}

    @pytest.mark.parametrize(
        ("message", "hotel"),
        [
            ("I prefer the third one", "Arabica Stay"),
            ("show me the last one", "Bougain Inn"),
            ("the most expensive one", "Bougain Inn"),
            ("the cheapest one please", "Casuarina Inn"),
            ("the Shillong one", "Umiam Lodge"),
            ("the cheapest, but not Goa", "Umiam Lodge"),
            ("the one with the waterfalls", "Umiam Lodge"),
            ("arabica stay", "Arabica Stay"),
            ("2", "Umiam Lodge"),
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
            "Meghalaya is too far, let's do Goa",
            "Meghalaya sounds nice but I'll take Goa",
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
        assert [frame["destination"] for frame in chat.frames if not frame.is_offer] == ["Hampi", "Kerala"]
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

    @pytest.mark.parametrize("message", ["and the cottage for two?", "what about Beas for 5 nights"])
    def test_asking_about_another_hotel_leaves_the_booking_as_it_is(self, chat, message):
        hear(chat, "Manali from Delhi for 4 people on 5 May", "book the chalet")
        assert "nights at Beas Cottage" in chat.say(message)
        reply = chat.say("Sam")
        assert "3 nights at Solang Chalet" in reply and "for 4 people" in reply

    @pytest.mark.parametrize(
        "message", ["Let me check with my wife first", "I need to run it by my husband and my sister"]
    )
    def test_a_mention_of_somebody_changes_no_head_count(self, chat, message):
        hear(chat, "Manali from Delhi for 4 people on 5 May", "book the chalet", message)
        assert "for 4 people" in hear(chat, "book the chalet", "Sam")

    def test_company_counts_where_nothing_else_does(self, chat):
        assert "for 3 people" in hear(chat, "a trip to Goa with my parents", "the first one")

    def test_an_old_button_still_works(self, chat):
        chat.say("Sikkim from Delhi")
        payload = chat.buttons["Rumtek Retreat"]
        assert "Rumtek Retreat" in hear(chat, "what about Kerala?", payload)

    def test_a_trip_offered_twice_is_not_asked_about(self, chat):
        assert "Good choice!" in hear(chat, "Goa from Mumbai", "from 2 to 5 March", "book Susegad House")
        assert chat.frames.current["dates"] == "2–5 Mar" and len(chat.frames) == 4

    def test_the_validator_rejects_values(self, chat):
        assert "On which day" in hear(chat, "Ladakh from Delhi", "book the first one")
        count = len(chat.frames)
        for answer, reason in [
            ("31 June", "a day and a month"),
            ("5 January", "closed in January"),
            ("in July", "a day in"),
        ]:
            reply = chat.say(answer)
            assert reason in reply and "On which day" in reply
        assert "How many people" in chat.say("the 12th")
        assert "1 to 9 people" in chat.say("40 people")
        assert "Delhi to Ladakh, 12–15 Jul" in hear(chat, "me and my wife", "Jane Doe")
        assert len(chat.frames) == count

    def test_turning_to_another_trip_leaves_the_form_and_books_nothing(self, chat):
        offered_four(chat)
        hear(chat, "book Goa", "2", "Sam", "yes")
        assert "On which day" in chat.say("book Teesta View")
        assert "Umiam Lodge" in chat.say("go back to Meghalaya")
        assert booked(chat) == ["Casuarina Inn"]
        assert chat.frames.active_form is None

    def test_a_new_wish_or_cancel_leaves_the_form(self, chat):
        reply = hear(chat, "Goa from Pune", "book the first one", "Kerala in December")
        assert "\nTrips to Kerala from Pune, in December" in reply and reply.endswith("₹35,800")
        assert "not booked" in hear(chat, "book the first one", "cancel")
        assert "Good choice" not in chat.say("ok")

    @pytest.mark.parametrize(
        "message",
        [
            "ok but is there a pool",
            "yes if it is refundable",
            "is that right",
            "that is incorrect",
            "ok thats a lot",
            "ok just me",
            "I will confirm",
            "book Coorg",
            "qwzx",
            "no",
        ],
    )
    def test_only_a_plain_yes_books(self, chat, message):
        offered_four(chat)
        assert "Shall I book this" in hear(chat, "book Goa", "2", "Sam")
        chat.say(message)
        assert booked(chat) == []

    def test_a_booking_is_changed_and_cancelled(self, chat):
        offered_four(chat)
        assert "Booked! Goa" in hear(chat, "book Goa", "2", "Sam", "book it")
        assert "₹29,700 for 3 people" in hear(chat, "make that 3 people", "yes")
        assert "Booked! Coorg" in hear(chat, "book Coorg", "yes")
        assert booked(chat) == ["Casuarina Inn", "Arabica Stay"]
        assert "no such booking" in chat.say("cancel the Ooty booking")
        assert "cancelled your booking at Casuarina Inn" in chat.say("cancel Goa")
        assert booked(chat) == ["Arabica Stay"]

    def test_a_booking_that_is_to_be_kept_is_not_cancelled(self, chat):
        offered_four(chat)
        hear(chat, "book Goa", "2", "Sam", "book it", "book Coorg", "yes", "cancel Goa but keep Coorg")
        assert booked(chat) == ["Arabica Stay"]

    def test_a_home_city_is_corrected(self, chat):
        assert "from Delhi" in hear(chat, "Goa from Mumbai", "sorry I meant Delhi, not Mumbai")
        assert "Delhi to Goa" in chat.say("the first one")

    def test_other_nights_change_the_price(self, chat):
        assert "5 nights at Susegad House" in hear(chat, "trips to Goa", "make the second one 5 nights")
        assert chat.frames.current["price"] == 20700

    @pytest.mark.parametrize(
        ("messages", "result"),
        [
            (["what would six nights cost?"], "6 nights at Susegad House"),
            (["price that for 2 people, 7 nights"], "₹54,600 for 2 people"),
            (["add one more night"], "4 nights at Susegad House"),
            (["make it 5 nights", "and how much is Mandovi Grand?"], "5 nights at Mandovi Grand"),
            (["make the reservation"], "Good choice! Goa: 3 nights at Susegad House"),
        ],
    )
    def test_details_go_to_the_trip_being_discussed(self, chat, messages, result):
        assert result in hear(chat, "trips to Goa", "the second one", *messages)

    @pytest.mark.parametrize(
        "message",
        ["what tablets should I take for a headache", "any good bakeries there?", "I need a one way flight to Pune"],
    )
    def test_what_the_bot_cannot_do_changes_nothing(self, chat, message):
        before = hear(chat, "trips to Goa", "the second one")
        assert "can't help" in chat.say(message)
        assert chat.say("tell me about it") == before

    @pytest.mark.parametrize("aside", ["I have worked nights for three months", "it'll be 45 degrees here"])
    def test_a_number_in_passing_is_no_head_count(self, chat, aside):
        reply = chat.say(f"{aside}, so show me Shimla")
        assert "Trips to Shimla" in reply and "people" not in reply

    def test_an_answer_that_is_taken_for_a_search_stays_with_the_booking(self, chat):
        hear(chat, "Goa on 5 May", "book the second one", '/search{"travellers": "3"}')
        assert "3 nights at Susegad House (4-star), ₹42,300 for 3 people" in hear(chat, "Jane Doe", "yes")

    def test_asking_for_other_ideas_leaves_the_form_even_with_dates(self, chat):
        assert "Other ideas" in hear(chat, "trips to Goa", "book the second one", "what else is there from 5 to 8 May?")
        assert chat.frames.active_form is None

    def test_a_name_is_told_from_other_replies_and_can_be_corrected(self, chat):
        hear(chat, "Goa for 2 people on 5 May", "book the first one")
        assert "What name" in chat.say("just us two")
        assert "Shall I book this for Jon Mathew?" in chat.say("I'm Jon Mathew")
        assert "Shall I book this for John Matthew?" in chat.say("sorry, the name should be John Matthew")
        assert "in the name of John Matthew" in chat.say("yep go ahed")

    def test_a_hotel_that_was_never_offered_does_not_book_another(self, chat):
        reply = hear(chat, "a beach", "the first one", "book Mandovi Grand")
        assert (
            "Good choice! Goa: 3 nights at Mandovi Grand" in reply and chat.frames.current["hotel"] == "Mandovi Grand"
        )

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
            ("Sikkim under 5k", "I have nothing in Sikkim for ₹5,000"),
            ("anywhere except Goa", "Some ideas (prices per person):\n  1. Meghalaya"),
            (
                "from Jaipur to Goa",
                "Goa: quiet coves, spice farms and Portuguese lanes. Open all year.\nTrips to Goa from Jaipur",
            ),
            ("a beach in March for 12,500", "Some ideas in March, up to ₹12,500"),
        ],
    )
    def test_first_messages(self, chat, message, start):
        assert chat.say(message).startswith(start)
        assert chat.buttons

    def test_fallback_suggests_what_to_say_and_keeps_the_frames(self, chat):
        offered_four(chat)
        before = [dict(frame) for frame in chat.frames]
        assert "Sorry, I didn't catch that, or I can't help with it. Try \"help\"" in chat.say("qwzx vbnmk")
        assert [dict(frame) for frame in chat.frames] == before
        assert "Umiam Lodge" in chat.say("the second one")

    def test_back_and_restart(self, chat):
        offered_four(chat)
        chat.say("/back")
        assert [frame["destination"] for frame in chat.frames] == ["Sikkim"] * 4
        assert "Rumtek Retreat" in chat.say("the second one")
        chat.say("/restart")
        assert [dict(frame) for frame in chat.frames] == [{}]
