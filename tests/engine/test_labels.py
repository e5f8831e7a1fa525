"""How frames are named in questions and confirmations."""

import pytest
from cart_talk import TRAINS, Talk

from frames import DomainError
from frames.engine.asking import confirmation
from frames.model.labels import name_of


def named(values, label=None):
    talk = Talk([values], **{"label": label} if label else {})
    return name_of(talk.tracker.settings, talk.store[1])


def asked(offers, say="", **settings):
    return Talk(**settings).bot(create=offers, say=say).user("add", "add it").step.question


@pytest.mark.parametrize(
    ("label", "values", "name"),
    [
        ("{departs:%H:%M} {train}", TRAINS[0], "06:13 Heron"),
        ("{departs:%H.%M}", {"departs": "07:33:00"}, "07.33"),
        ("{departs:%H:%M}", {"departs": "on request"}, "on request"),
        ("{id} at £{price:.2f}", TRAINS[0], "007 at £38.50"),
        ("{price:.2f}", {"price": "free"}, "free"),
        ("{{{train}}}", {"train": "{price.__class__} %H"}, "{{price.__class__} %H}"),
        ("{train} to {town}", TRAINS[0], "Heron"),
        (None, TRAINS[2], "Osprey"),
        (None, {"id": "ab", "takes": "2h 11m", "departs": "2027-01-15T06:13:00"}, "2027-01-15 06:13"),
        (None, {"id": "Palm Court", "price": 900}, "Palm Court"),
    ],
)
def test_a_frames_name(label, values, name):
    assert named(values, label) == name


@pytest.mark.parametrize(
    ("label", "problem"),
    [
        ("{trian}", "Did you mean 'train'"),
        ("{train.__class__}", "no frame slot"),
        ("{train[0]}", "no frame slot"),
        ("{}", "no frame slot"),
        ("{train!r}", "Remove it"),
        ("{train", "brace"),
        ("train", "names no slot"),
        ("{price:{id}}", "format"),
        ("{price:9999999}", "format"),
        ("{departs:HH:MM}", "format"),
    ],
)
def test_a_bad_label_is_named(label, problem):
    with pytest.raises(DomainError, match=f"'label' .*{problem}"):
        Talk(label=label)


def test_a_question_offers_the_labels():
    question = asked(TRAINS, label="{departs:%H:%M} train")
    assert (question.slot, question.options) == ("departs", ["06:13 train", "07:33 train", "08:13 train"])


def test_where_the_labels_are_equal_a_slot_tells_the_frames_apart():
    offers = [{"id": seat[0], "train": "Heron", "seat": seat} for seat in ("aisle", "window")]
    assert asked(offers, label="{train}").options == ["aisle", "window"]


@pytest.mark.parametrize("say", ["", "They take 2h 11m, 3h 19m and 58 min."])
def test_without_a_label_a_name_comes_before_a_duration(say):
    assert asked(TRAINS, say).options == ["Heron", "Kestrel", "Osprey"]


@pytest.mark.parametrize("empty", ["", " ", []])
def test_an_empty_value_is_no_option(empty):
    question = asked([{"train": "Heron"}, {"train": empty}])
    assert (question.options, question.has_something_else) == (["Heron"], True)


def test_a_confirmation_has_one_option_for_all_its_frames():
    talk = Talk([*TRAINS, {"train": "Swift"}, {"train": "Tern"}])
    two, five = (confirmation(talk.tracker.settings, talk.store, range(1, end)) for end in (3, 6))
    assert (two.options, two.frame_ids, two.has_something_else) == (["Heron, Kestrel"], ((1, 2),), False)
    assert five.options == ["Heron, Kestrel, Osprey, +2"]
