import pytest

from frames import FrameTracker, Message

HOTELS = [
    {"hotel": "Palm Court", "city": "Goa", "price": 900, "nights": 3, "opens": "9am", "extras": ["pool"]},
    {"hotel": "Reef Lodge", "city": "Bali", "price": 300, "nights": 7, "opens": "2pm", "extras": []},
    {"hotel": "Fern House", "city": "Leh", "price": 120, "nights": 5, "opens": "6pm", "extras": ["spa", "pool"]},
]
SLOTS = {name: {"frame_slot": True} for name in HOTELS[0]} | {"city": {"frame_slot": {"aliases": {"Goa": ["Panaji"]}}}}
TRACKER = FrameTracker.from_domain({"intents": [{"search": {"can_contain_frame_ref": True}}], "slots": SLOTS})
OFFERED = TRACKER.bot_step(TRACKER.start(), create=HOTELS).store


def read(text, entities=(), intent="search"):
    return TRACKER.read(OFFERED, Message(intent, entities, text))


@pytest.mark.parametrize(
    ("text", "ranges"),
    [
        ("hotels, nothing over 300", [(None, 300, "")]),
        ("I don't want anything over $300", [(None, 300, "$")]),
        ("I can't spend more than two thousand", [(None, 2000, "")]),
        ("none of us can spend more than 15k", [(None, 15000, "")]),
        ("between 100 and 1.5k", [(100, 1500, "")]),
        ("at least 5 nights, and 400 tops", [(5, None, "nights"), (None, 400, "")]),
        ("do you have anything under 300?", [(None, 300, "")]),
        ("for 2 people", []),
        ("is it under 300?", []),
        ("are there any hotels under 300?", [(None, 300, "")]),
        ("is there one under 300?", [(None, 300, "")]),
    ],
)
@pytest.mark.parametrize("intent", ["search", "without_settings"])
def test_ranges(text, ranges, intent):
    assert [(each.low, each.high, each.unit) for each in read(text, intent=intent).ranges] == ranges


@pytest.mark.parametrize(
    ("text", "entities", "fitting"),
    [
        ("nothing over 300", {}, "Reef Fern"),
        ("under 300", {"price": 300}, "Fern"),
        ("over 4 nights, but not Leh", {"city": "Leh"}, "Reef"),
        ("I prefer Bali to Leh", {"city": ["Bali", "Leh"]}, "Palm Reef"),
        ("not between 200 and 400", {}, "Palm Fern"),
        ("open before noon", {}, "Palm"),
        ("without a pool", {"extras": "pool"}, "Reef"),
        ("under 2 kg", {}, "Palm Reef Fern"),
        ("under 50", {}, ""),
    ],
)
def test_fitting(text, entities, fitting):
    assert [each["hotel"].split()[0] for each in read(text, entities).fitting(HOTELS)] == fitting.split()
    assert read(text, entities).fitting([]) == []


def test_an_entity_that_is_a_number_in_words_keeps_its_range():
    said = read("over fifteen thousand", {"price": "fifteen thousand"})
    assert [(each.low, each.high) for each in said.ranges] == [(15000, None)]


def test_the_manuals_example():
    cities = [{"entity": "city", "value": city} for city in ("Panaji", "Bali")]
    said = read("not Panaji, something cheaper in Bali, nothing over $700", cities)
    assert (said.values, said.excluded) == ({"city": ("Bali",)}, {"city": ("Goa",)})
    assert [(each.kind, each.slot) for each in said.pointers] == [("least", "price")]
    assert [(each.low, each.high, each.text) for each in said.ranges] == [(None, 700, "nothing over $700")]


def test_the_longer_of_two_entities_counts_with_either_role():
    short = {"entity": "month", "value": "May", "start": 7, "end": 10, "role": "not"}
    said = read("hmm, 5 May", [short, {"entity": "dates", "value": "5 May", "start": 5, "end": 10}])
    assert (said.values, said.excluded) == ({}, {"dates": ("5 May",)})


def test_a_pointers_number_is_no_value():
    assert read("the second one", [{"entity": "ordinal", "value": 2, "start": 4, "end": 10}]).values == {}


def test_a_payload_has_values_and_no_words():
    said = read('/search{"city": "under 300"}', {"city": "under 300"})
    assert (said.values, said.ranges) == ({"city": ("under 300",)}, ())


def test_a_payload_turns_a_value_down_by_its_role():
    assert read("/search", [{"entity": "city", "value": "Leh", "role": "not"}]).excluded == {"city": ("Leh",)}


def test_an_entity_without_a_value_is_left_out():
    assert read("anywhere", [{"entity": "city", "value": None}]).values == {}


def test_a_slot_that_an_action_fills_still_gives_the_main_name():
    city = {"frame_slot": {"aliases": {"Goa": ["Panaji"]}}, "mappings": [{"type": "custom"}]}
    tracker = FrameTracker.from_domain({"intents": ["search"], "slots": {"city": city}})
    assert tracker.read(tracker.start(), Message("search", {"city": "Panaji"}, "Panaji")).values == {"city": ("Goa",)}


@pytest.mark.parametrize(
    ("text", "entities", "values", "excluded"),
    [
        ("for 2 people", {"number": 2}, {"number": (2,)}, {}),
        ("not for 2 people", {"number": 2}, {}, {"number": (2,)}),
        ("not over 300", {"price": 300}, {"price": (300,)}, {}),
        ("the 2nd", {"time": "2027-05-02"}, {"time": ("2027-05-02",)}, {}),
    ],
)
def test_figures_as_values(text, entities, values, excluded):
    said = read(text, entities)
    assert (said.values, said.excluded) == (values, excluded)


def test_a_lone_figure_is_no_range():
    assert read("the $300 one").ranges == ()
