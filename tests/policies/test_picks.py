"""What conversation files cannot show about picks. The picks themselves are in tests/conversations/picks_*.yml."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frame_policies.rules import RuleBasedFramePolicy
from frames import DomainError, FrameStore, FrameTracker, Message
from frames.toolkit import built_in

REFERS = {"can_contain_frame_ref": True, "on_frame_match_failed": "stay"}
ASKS = {**REFERS, "on_frame_ambiguous": "ask"}
DOMAIN = {
    "intents": [
        {"inform": {"can_contain_frame_ref": True}},
        {"select": ASKS},
        {"take": REFERS},
        {"drop": {**REFERS, "on_frame_ref_identified": "remove"}},
    ],
    "slots": {
        **dict.fromkeys(("name", "about", "date"), {"frame_slot": True}),
        "city": {"frame_slot": {"carry_over": True}},
        "price": {"frame_slot": {"least": ["cheapest"]}},
    },
}
INNS = [{"name": "Harbour View", "about": "Faces the marina."}, {"name": "Old Mill", "about": "Has a sauna."}]


def hear(text, intent="select", entities=None, offers=INNS, policy=None, **bot):
    tracker = FrameTracker.from_domain({**DOMAIN, "frames": bot}, policy)
    return tracker.step(tracker.bot_step(FrameStore(), create=offers).store, Message(intent, entities, text))


def test_the_explanation_names_the_words_that_matched():
    explanation = hear("the one with a sauna, not the marina").explain()
    assert 'words "sauna"' in explanation and 'words not "marina"' in explanation
    assert 'rule: the name "harbor view"' in hear("harbor view").explain()


def test_the_explanation_says_why_a_frame_that_matches_as_well_is_no_candidate():
    tracker = FrameTracker.from_domain(DOMAIN)
    store = tracker.step(FrameStore(), Message("inform", {"city": "Vigo"})).store
    store = tracker.bot_step(store, create=INNS[:1]).store
    search, offer = tracker.step(store, Message("select", {"city": "Vigo"})).explain().splitlines()[2:4]
    assert "p=0.00" in search and search.endswith("matches city; but its own offers match too, and come first")
    assert "p=1.00" in offer and offer.endswith("matches city")


@pytest.mark.parametrize("text", ["Old Mill", "the one with a sauna"])
def test_read_text_false_turns_matching_off_and_keeps_pointers(text):
    assert hear(text).store.current_idx == 2
    assert hear(text, read_text=False).status == "ambiguous"
    assert hear(text, "inform", read_text=False).store.current_idx == 0
    assert hear("the second", read_text=False).store.current_idx == 2


def test_a_subclass_adds_evidence_where_no_word_matches():
    class Synonyms(RuleBasedFramePolicy):
        def weigh_words(self, request, scores):
            boats = "boats" in request.values.wording.wanted
            return {idx: s + 3 * (boats and "marina" in request.frames[idx]["about"]) for idx, s in scores.items()}

    assert hear("the one near the boats").status == "ambiguous"
    assert hear("the one near the boats", policy=Synonyms()).store.current_idx == 1


@pytest.mark.parametrize("prices", [("$10 - $20", "$15"), ("$900", "€800"), ("500 GB", "2 kg")])
def test_a_comparison_asks_when_a_value_cannot_be_read_or_compared(prices):
    assert hear("the cheapest", offers=[{"price": price} for price in prices]).status == "ambiguous"


@pytest.mark.parametrize(("other", "current"), [("on request", 1), ("Free", 2)])
def test_a_price_without_digits(other, current):
    assert hear("the cheapest", offers=[{"price": "$5"}, {"price": other}]).store.current_idx == current


def test_a_day_picks_an_offer_and_leaves_its_time():
    offers = [{"date": "2027-05-05T09:00:00"}, {"date": "6 May 2027, 14:00"}]
    for at, day in enumerate(("2027-05-05", "2027-05-06")):
        step = hear("that day", "inform", {"date": f"{day}T00:00:00.000-07:00"}, offers)
        assert step.store.current == offers[at]


def test_an_intent_that_cannot_ask_misses_where_the_evidence_is_weak_or_conflicts():
    assert (
        hear("the second in Vigo", "take", {"city": "Vigo"}, [{"city": "Vigo"}, {"city": "Lugo"}]).status == "no_match"
    )
    for text in ("not Old Mill", "the one with a helipad", "the noisy cramped damp dreary smelly sauna"):
        assert hear(text, "drop").status == "no_match"


def test_an_ordinal_keeps_its_number_when_offers_are_evicted():
    offers = [{"price": number} for number in range(1, 41)]
    assert hear("option 3", offers=offers, max_frames=30).store.current["price"] == 3
    assert hear("the 25th", offers=offers, max_frames=30).store.current["price"] == 25
    assert hear("the last", offers=offers, max_frames=30).status == "no_match"


def test_word_lists_that_replace_only_some_of_ours():
    words = {"ordinals": [["erste"], ["zweite"]], "not": ["nicht"], "fillers": ["der", "die", "das"], "ignore": []}
    for text, current in (("das zweite", 2), ("nicht das zweite", 1), ("Old Mill bitte", 2), ("nicht Old Mill", 1)):
        assert hear(text, words=words).store.current_idx == current


def test_an_unknown_stemmer_is_a_mistake_in_the_domain():
    with pytest.raises(DomainError, match="Did you mean 'german'"):
        hear("", words={"stemmer": "germann"})


def test_every_language_has_every_list():
    assert built_in("es").keys() == built_in("en").keys()


KNOWN = [str(row[0] if isinstance(row, list) else row) for rows in built_in("en").values() for row in rows[:3] if row]
PIECES = [*KNOWN, "Old", "mill", "sauna", "2", "20th", "5pm", "1,200", "$", "?", ".", "'", "\u200b", "東"]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=8), st.sampled_from(["inform", "select", "take"]))
def test_words_alone_never_write_a_value(pieces, intent):
    step = hear(" ".join(pieces), intent)
    assert [dict(frame) for frame in step.store] == [{}, *INNS] and step.explain()
