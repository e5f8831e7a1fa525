from pathlib import Path

import pytest
from attrs import evolve
from made_up_data import write_json

from frames import FrameTracker, InputError
from frames.evaluation.conversations.examples import examples_of
from frames.evaluation.conversations.reading import read_conversations
from frames.evaluation.conversations.replay import observe, replay

CONVERSATIONS = Path(__file__).parents[2] / "conversations"
OFFERS = {"bot": {"create": [{"hotel": "Palm", "price": 900}, {"hotel": "Dune", "price": 700}]}}


def said(intent, text, entities=None, **expect):
    return {"user": text, "intent": intent, "entities": entities, "expect": expect}


@pytest.fixture
def examples(tmp_path):
    def of(*turns):
        data = {"domain": str(CONVERSATIONS / "domains/travel.yml"), "conversations": [{"name": "a", "turns": turns}]}
        return list(examples_of(read_conversations(write_json(tmp_path / "c.yml", data))))

    return of


def test_the_answer_is_the_expected_one_and_later_turns_build_on_it(examples):
    found = examples(
        said("inform", "Goa", {"place": "Goa"}),
        said("inform", "no, Leh", {"place": "Leh"}, current=0, frames=[{"city": "Leh"}]),
        OFFERS,
        said("select", "the second", current=1),
        said("compare", "them", refs=[2, 0]),
        said("select", "Palm", {"hotel": "Palm"}, status="no_match"),
    )
    assert [example.answer for example in found] == [(0,), (1,), (2, 0), ()]
    assert [frame["city"] for frame in found[-1].request.frames] == ["Leh"] * 3
    assert found[-1].request.frames.current_idx == 1


def test_a_misheard_value_keeps_the_answer_and_is_put_right(examples):
    found = examples(
        said("inform", "Goa", {"place": "Goa"}),
        said("inform", "Leh", {"place": "Lee"}, current=1, frames=[{"city": "Goa"}, {"city": "Leh"}]),
        said("switch_frame", "back", current=0),
    )
    assert found[0].answer == (1,) and found[1].request.frames[1]["city"] == "Leh"


def test_an_expectation_that_leaves_the_answer_open_gives_no_example(examples):
    assert examples(OFFERS, said("compare", "it", current=0), said("switch_frame", "it", status="matched")) == []


def test_a_question_is_labelled_by_its_reply(examples):
    (example,) = examples(
        OFFERS, said("select", "book it", status="ambiguous"), said("inform", "Palm", {"hotel": "Palm"}, current=1)
    )
    assert (example.request.text, example.answer, example.asked) == ("book it", (1,), True)


def test_an_expectation_outside_the_domain_names_its_place(examples):
    with pytest.raises(InputError, match=r"c.yml, line 1: 'expect' does not fit.*Did you mean 'city'"):
        examples(said("inform", "Goa", {"place": "Goa"}, frames=[{"citty": "Goa"}]))


@pytest.mark.parametrize("name", ["basics.yml", "order.yml", "travel.yml"])
def test_fully_recorded_conversations_give_an_example_for_each_decision(name):
    source = read_conversations(CONVERSATIONS / name)
    tracker = FrameTracker.from_domain(source.domain)
    for conversation in source.conversations:
        steps = list(replay(tracker, conversation))
        if any(step.question or "frame_id" in str(turn) for turn, step in steps):
            continue
        recorded = evolve(conversation, turns=tuple(evolve(turn, expect=observe(step)) for turn, step in steps))
        found = list(examples_of(evolve(source, conversations=(recorded,))))
        decisions = [decision for _, step in steps for decision in step.decisions]
        assert [list(example.request.frames) for example in found] == [list(each.frames) for each in decisions]
