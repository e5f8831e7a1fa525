"""Entities in the shapes that Duckling sends, and what only other settings or a policy can show of a reading."""

import pytest

from frame_policies.rules import RuleBasedFramePolicy
from frames import Entity, FrameTracker, Message
from frames.toolkit import entity_spans

PICK = {"can_contain_frame_ref": True, "on_frame_match_failed": "stay", "on_frame_ambiguous": "ask"}
COPY = {**PICK, "on_frame_ref_identified": "copy"}
ORDER = {"can_contain_frame_ref": True, "on_frame_ref_identified": "copy"}
DOMAIN = {
    "intents": [
        {"select": PICK},
        {"ask_about": {**PICK, "on_frame_ref_identified": "populate"}},
        {"add": {**COPY, "into": "cart"}},
        {"change": {**PICK, "on_frame_ref_identified": "update", "within": "cart"}},
        {"order": ORDER},
    ],
    "slots": {
        **{name: {"frame_slot": True} for name in ("name", "time", "size")},
        "price": {"frame_slot": True, "mappings": [{"type": "from_entity", "entity": "amount-of-money"}]},
        "drink": {"frame_slot": {"starts_item": True}},
        "extras": {"type": "list", "frame_slot": True},
        "quantity": {"initial_value": 1, "frame_slot": {"identifies": False}},
    },
    "frames": {"collections": {"cart": {"count": "quantity"}}},
}
# Today is Wednesday, 14 April 2027.
SHOWS = [
    {"name": "Alder", "time": "2027-04-15T19:00:00", "price": "$20"},
    {"name": "Beech", "time": "2027-04-16T19:00:00", "price": "$30"},
    {"name": "Cedar", "time": "2027-04-23T19:00:00", "price": "$40"},
]
UNDATED = [{"name": show["name"]} for show in SHOWS]


def talk(offers, *messages, policy=None, **changes):
    tracker = FrameTracker.from_domain(DOMAIN | changes, policy)
    store = tracker.bot_step(tracker.start(), create=offers).store if offers else tracker.start()
    for message in messages:
        step = tracker.step(store, message)
        store = step.store
    return step


def marked(intent, text, words, value, info=None, entity="time", **more):
    start = text.index(words)
    found = {"entity": entity, "value": value, "start": start, "end": start + len(words), **more}
    return Message(intent, [found | {"additional_info": info} if info else found], text)


def midnight(day):
    return f"2027-{day}T00:00:00.000+00:00"


def on_day(intent, text, words, day, **more):
    value = {"grain": "day", "type": "value", "value": midnight(day)}
    return marked(intent, text, words, midnight(day), {**value, "values": [value]}, **more)


def from_day(intent, text, words, day):
    value = {"from": {"grain": "day", "value": midnight(day)}, "type": "interval"}
    return marked(intent, text, words, {"to": None, "from": midnight(day)}, {**value, "values": [value]})


def say(intent, text, **entities):
    return Message(intent, entities, text)


def cart(step, *slots):
    return [tuple(line.get(slot) for slot in slots) for line in step.store.collection("cart")]


@pytest.mark.parametrize(
    ("message", "meant"),
    [
        (on_day("select", "the show tomorrow", "tomorrow", "04-15"), "Alder"),
        (on_day("select", "the show next Friday", "next Friday", "04-23"), "Cedar"),
        (on_day("select", "the one next Friday", "one next Friday", "04-23"), "Cedar"),
        (from_day("select", "the cheapest from next week on", "from next week", "04-19"), "Cedar"),
        (marked("select", "the show tomorrow", "tomorrow", midnight("04-15")), "Alder"),
    ],
    ids=lambda each: getattr(each, "text", each),
)
def test_a_relative_date_picks(message, meant):
    step = talk(SHOWS, message)
    assert (step.status, step.store.current["name"]) == ("matched", meant)


@pytest.mark.parametrize(("text", "role"), [("not tomorrow", None), ("I work tomorrow", "not")])
def test_a_relative_date_can_be_turned_down(text, role):
    step = talk(SHOWS[:2], on_day("select", text, "tomorrow", "04-15", role=role))
    assert step.store.current["name"] == "Beech"


@pytest.mark.parametrize(
    ("text", "words", "day"),
    [
        ("book Alder tomorrow", "tomorrow", "04-15"),
        ("book Alder on Friday", "on Friday", "04-16"),
        ("book it for the 3rd", "the 3rd", "05-03"),
    ],
)
def test_a_day_is_written_where_the_offers_have_none(text, words, day):
    step = talk(UNDATED, say("select", "Alder"), on_day("add", text, words, day))
    assert cart(step, "name", "time") == [("Alder", midnight(day))]


@pytest.mark.parametrize(("text", "words"), [("make it tomorrow", "tomorrow"), ("make it Thursday", "Thursday")])
def test_a_day_that_is_said_about_it_picks_no_other_line(text, words):
    step = talk(SHOWS, say("add", "add Cedar"), on_day("change", text, words, "04-15"))
    assert cart(step, "name", "time") == [("Cedar", midnight("04-15"))]


def test_a_question_may_ask_for_a_change():
    step = talk(SHOWS, say("add", "add Cedar"), on_day("change", "is it possible on Thursday?", "on Thursday", "04-15"))
    assert cart(step, "name") == [("Cedar",)]


def test_an_interval_is_about_its_own_words():
    info = {"to": {"unit": "$", "value": 35}, "type": "interval"}
    text, value = "the Friday one under $35", {"to": 35, "from": None}
    step = talk(SHOWS, marked("select", text, "under $35", value, info, "amount-of-money"))
    assert step.store.current["name"] == "Beech"


def test_an_interval_without_words_picks_though_an_offer_lacks_the_slot():
    message = Message("select", [Entity("amount-of-money", {"to": 25, "from": None})])
    assert talk([*SHOWS, {"name": "Damson"}], message).store.current["name"] == "Alder"


def test_a_holiday_picks_though_duckling_takes_in_the_one_before_it():
    value = {"grain": "hour", "type": "value", "value": "2027-04-23T01:00:00.000+00:00"}
    text, words = "add the one on St George's Day", "one on St George's Day"
    assert cart(talk(SHOWS, marked("add", text, words, value["value"], {**value, "values": [value]})), "name") == [
        ("Cedar",)
    ]


def test_a_time_fits_any_day_without_the_extractors_details():
    offers = [*SHOWS[:1], {"name": "Damson", "time": "2027-04-20T15:00:00"}]
    step = talk(offers, marked("select", "the 3pm show", "3pm", "2027-04-14T15:00:00.000+00:00"))
    assert step.store.current["name"] == "Damson"


def test_a_span_of_time_is_written_where_the_offers_have_none():
    message = from_day("add", "book Alder from tomorrow", "from tomorrow", "04-15")
    assert cart(talk(UNDATED, message), "name", "time") == [("Alder", message.entities[0].value)]


@pytest.mark.parametrize(("text", "words"), [("a tea tomorrow", "tomorrow"), ("a tea before Thursday", "Thursday")])
def test_the_time_of_an_order_picks_nothing(text, words):
    message = on_day("order", text, words, "04-15")
    assert talk(SHOWS, message).store.current["time"] == midnight("04-15")


@pytest.mark.parametrize(
    ("text", "count"),
    [("a mocha with two sugars", 1), ("a mocha with 2 shots", 1), ("I'll go with two of the mocha", 2)],
)
def test_a_number_in_an_order_may_count_an_option(text, count):
    assert talk([], say("order", text, drink="mocha", quantity=2)).store.current["quantity"] == count


def test_those_two_are_no_count():
    step = talk(SHOWS[:2], say("add", "for those two, yes", quantity=2))
    assert cart(step, "name", "quantity") == [("Alder", 1), ("Beech", 1)]


def test_a_negated_comparison_turns_no_value_down():
    assert talk([], say("order", "I don't want more than a tea", drink="tea")).store.current["drink"] == "tea"


def test_a_buttons_words_pick_nothing():
    assert cart(talk(SHOWS, say("add", "Reserve this gem", frame_id=2)), "name") == [("Beech",)]


def test_a_removal_with_instead_of_is_no_swap():
    intents = [*DOMAIN["intents"], {"remove": {**PICK, "on_frame_ref_identified": "remove", "within": "cart"}}]
    messages = say("add", "add Alder and Beech"), say("remove", "remove Beech instead of Alder")
    assert cart(talk(SHOWS, *messages, intents=intents), "name") == [("Alder",)]


def test_one_entity_may_fill_two_slots():
    slots = DOMAIN["slots"] | {"cup": {"frame_slot": True, "mappings": [{"type": "from_entity", "entity": "size"}]}}
    current = talk([], say("order", "a large tea", size="large", drink="tea"), slots=slots).store.current
    assert current["size"] == current["cup"] == "large"


def test_the_role_new_stays_where_a_mapping_names_it():
    mapping = {"type": "from_entity", "entity": "person", "role": "new"}
    slots = DOMAIN["slots"] | {"engraving": {"frame_slot": True, "mappings": [mapping]}}
    message = marked("change", "put Ann on it", "Ann", "Ann", entity="person", role="new")
    assert cart(talk(SHOWS, say("add", "add Alder"), message, slots=slots), "name", "engraving") == [("Alder", "Ann")]


def test_the_mention_last_counts_in_any_language():
    step = talk(SHOWS, say("select", "ese", mention="LAST"), frames=DOMAIN["frames"] | {"words": "es"})
    assert step.store.current["name"] == "Cedar"


@pytest.mark.parametrize(
    ("entity", "text", "span"),
    [
        (Entity("city", "Goa", start=0, end=0), "to Goa", (3, 6)),
        (Entity("city", "Goa", start=0), "to Goa", (3, 6)),
        (Entity("city", "Goa", end=3), "to Goa", (3, 6)),
        (Entity("city", "東京"), "明日東京へ", (2, 4)),
        (Entity("city", ""), "to Goa", None),
    ],
)
def test_an_entity_without_offsets_is_looked_for(entity, text, span):
    assert entity_spans(Message("select", [entity], text)) == [span]


def test_a_message_with_too_many_items_adds_none():
    assert not cart(talk(SHOWS, say("add", "add " + " and ".join(["one Alder"] * 300))))


def test_without_a_collection_nothing_is_swapped():
    step = talk(
        SHOWS, say("select", "Alder"), say("again", "Beech instead"), intents=[{"select": PICK}, {"again": COPY}]
    )
    assert [frame["name"] for frame in step.store.frames[1:]] == ["Alder", "Beech", "Cedar", "Beech"]


def test_an_intent_that_cannot_ask_adds_nothing_for_a_lone_option():
    intents = [{"select": PICK}, {"add": {**COPY, "into": "cart", "on_frame_ambiguous": "most_recent"}}]
    assert not cart(talk(SHOWS, say("select", "Alder"), say("add", "add the mini one", size="mini"), intents=intents))


@pytest.mark.parametrize(
    ("message", "extras"),
    [
        (say("again", "another one, but large", size="large"), None),
        (say("again", "the large latte again", size="large", drink="latte"), ["honey"]),
        (say("again", "the large one", size="large"), ["honey"]),
        (say("again", "another large latte", size="large", drink="latte"), ["honey"]),
    ],
    ids=lambda each: getattr(each, "text", ""),
)
def test_without_offers_an_option_picks_unless_another_one_is_asked_for(message, extras):
    intents = [{"again": COPY | {"into": "cart", "within": "cart"}}, {"order": ORDER | {"into": "cart"}}]
    large = say("order", "a large latte with honey", size="large", drink="latte", extras="honey")
    small = say("order", "a small latte", size="small", drink="latte")
    current = talk([], large, small, message, intents=intents).store.current
    assert (current["size"], current.get("extras")) == ("large", extras)


def test_an_order_turns_down_an_extra_that_lacks_its_role():
    step = talk([], say("order", "a latte without sugar syrup", drink="latte", extras=["sugar", "syrup"]))
    assert not step.store.current.get("extras")


@pytest.mark.parametrize(("text", "count"), [("one tea", 1), ("another two teas", 2)])
def test_an_order_without_a_collection_keeps_its_count(text, count):
    slots = DOMAIN["slots"] | {"quantity": {"frame_slot": True}}
    orders = say("order", "three lattes", drink="latte"), say("order", text, drink="tea")
    assert talk([], *orders, slots=slots, intents=[{"order": ORDER}], frames={}).store.current["quantity"] == count


def test_a_policy_sees_only_the_part_of_an_update_that_picks():
    seen = []

    class Watching(RuleBasedFramePolicy):
        def predict(self, request):
            seen.append(request.message.text.split())
            return super().predict(request)

    talk(SHOWS, say("add", "add Alder"), say("change", "make Alder large", size="large"), policy=Watching())
    assert seen == [["add", "Alder"], ["make", "Alder"]]
