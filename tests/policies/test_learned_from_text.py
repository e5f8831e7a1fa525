import json
import subprocess
import sys

import numpy as np
import pytest
from attrs import evolve
from made_up_data import small_networks, write_json, write_trips

from frame_policies import LearnedFramePolicy
from frame_policies.learned.text.features import Case
from frame_policies.learned.text.network_fitting import Ranking, fit_network
from frame_policies.learned.text.tagger import values_in
from frame_policies.learned.text.tagger_fitting import Lesson, fit_tagger
from frame_policies.learned.text.tokens import tokens
from frames import FrameTracker, InputError, Message
from frames.evaluation import read_conversations
from frames.evaluation.training import examples_of

OFFERS = [{"hotel": "Palm", "price": 900}, {"hotel": "Dune", "price": 700}, {"hotel": "Reef", "price": 800}]


@pytest.fixture(scope="module", autouse=True)
def quick():
    with small_networks():
        yield


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("from-text")


@pytest.fixture(scope="module")
def examples(folder):
    return list(examples_of(read_conversations(write_trips(folder, 50))))


@pytest.fixture(scope="module")
def policy(examples):
    return LearnedFramePolicy().fit(examples)


def said(folder, policy, message):
    """Frame 0 is Quito, 1 is Riga, and 2 to 4 are its offers."""
    tracker = FrameTracker.from_domain(folder / "domain.yml", policy)
    store = tracker.start()
    for city in ("Quito", "Riga"):
        store = tracker.step(store, Message("search", {"city": city}, f"what about {city}")).store
    return tracker.step(tracker.bot_step(store, create=OFFERS).store, message)


def test_on_a_bots_own_conversations_a_wrong_intent_changes_nothing(policy, tmp_path, frames_cli):
    model = tmp_path / "model.json"
    policy.save(model)
    for swapped in (False, True):
        unseen = write_trips(tmp_path, 15, seed=1, swapped=swapped)
        result = frames_cli("test", unseen, "--policy", f"learned={model}")
        assert result.exit_code == 0, result.output
        assert (
            frames_cli("test", write_trips(tmp_path, 15, seed=1, swapped=swapped, decides=False)).exit_code == swapped
        )


def test_the_probabilities_do_not_depend_on_the_intent(policy, folder):
    steps = [
        said(folder, policy, Message(intent, {"city": "Quito"}, "back to Quito")) for intent in ("search", "select")
    ]
    assert steps[0].decisions[0].prediction == steps[1].decisions[0].prediction
    assert steps[0].store.current_idx == 0 and "the learned ranker, from the text" in steps[0].explain()


@pytest.mark.parametrize(
    ("text", "active"), [("I will take the Dune", 3), ("what about Oslo", 5), ("back to quito", 0), ("thanks", 1)]
)
def test_it_finds_the_values_that_the_nlu_missed(policy, folder, text, active):
    assert said(folder, policy, Message("select", {}, text)).store.current_idx == active


def test_a_clear_pointer_is_left_to_the_rules_whatever_the_intent(policy, folder):
    assert said(folder, policy, Message("search", {}, "the third one")).store.current_idx == 4
    assert said(folder, policy, Message("select", {}, "the ninth one")).status == "no_match"


@pytest.mark.slow
def test_a_pointer_is_overruled_if_the_examples_show_that_it_misleads(examples, folder):
    stays = [each for each in examples if each.request.text == "thanks"]
    asked = said(folder, "rules", Message("select", {}, "the second one")).decisions[0].item
    message = Message("select", {}, "thanks, for the second time")
    misled = [evolve(each, request=evolve(each.request, values=asked, message=message)) for each in stays]
    policy = LearnedFramePolicy().fit(examples + misled)
    assert policy.decide(misled[0].request).best == misled[0].answer[0]


def test_messages_without_an_intent_are_decided_only_by_a_model_that_was_taught_them(policy, examples, folder):
    assert said(folder, policy, Message("nlu_fallback", {}, "back to Quito")).status == "none"
    bare = (
        evolve(each, request=evolve(each.request, message=Message(None, (), each.request.text))) for each in examples
    )
    assert said(folder, LearnedFramePolicy().fit(bare), Message(None, {}, "back to Quito")).store.current_idx == 0


def test_intents_without_the_setting_are_left_to_the_rules_by_a_model_that_saw_none(policy, folder):
    step = said(folder, policy, Message("cancel", {"hotel": "Dune"}, "drop the Dune"))
    assert len(step.store) == 4 and "the model saw too few such cases" in step.explain()


@pytest.mark.parametrize("text", ["", "?", "東京 ٣٠٠ ²²² 🙂", "9" * 900, "Palm " * 400, "1,2,3.4.5k $ nan inf İ\x00"])
def test_any_text_gets_valid_probabilities(policy, folder, text):
    prediction = said(folder, policy, Message("select", {}, text)).decisions[0].prediction
    assert 0.5 < sum(prediction.probabilities.values()) <= 1.0001


def test_a_saved_model_predicts_the_same_without_scikit_learn_or_scipy(policy, examples, folder, tmp_path):
    policy.save(tmp_path / "model.json")
    loaded = LearnedFramePolicy(tmp_path / "model.json")
    assert all(loaded.decide(each.request) == policy.decide(each.request) for each in examples[:40])
    code = f"""
import sys, frames
tracker = frames.FrameTracker.from_domain({str(folder / "domain.yml")!r}, {f"learned={tmp_path / 'model.json'}"!r})
tracker.step(tracker.start(), frames.Message("search", {{}}, "what about Goa"))
print(sorted({{"sklearn", "scipy"}} & set(sys.modules)))
"""
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"


@pytest.mark.parametrize(
    "damage",
    [
        lambda part: part.pop("taggers"),
        lambda part: part["taggers"]["slots"]["slots"].append("colour"),
        lambda part: part["network"]["output"].pop(),
        lambda part: part["network"]["cues"].update(x=["a"]),
        lambda part: part["network"].update(output=[None] * len(part["network"]["output"])),
        lambda part: part.update(network=[]),
        lambda part: part["review"].update(trees=[[9999, 0.5, 1, 2]]),
    ],
)
def test_a_damaged_text_part_is_refused(formats, tmp_path, damage):
    data = json.loads((formats / "learned-2.json").read_text())
    damage(data["from_text"])
    with pytest.raises(InputError, match="damaged"):
        LearnedFramePolicy(write_json(tmp_path / "m.json", data))


def test_the_saved_sample_still_decides(formats, examples, folder):
    sample = LearnedFramePolicy(formats / "learned-2.json")
    texts = ("back to Quito", "thanks", "I will take the Dune", "what about Oslo")
    assert [said(folder, sample, Message("search", {}, text)).store.current_idx for text in texts] == [0, 1, 3, 5]


def test_too_few_examples_of_either_sort_are_refused(examples):
    with pytest.raises(InputError, match="there are 99 with policy_decides and 0 without"):
        LearnedFramePolicy().fit(examples[:99])


def test_it_warns_of_a_sort_of_intent_with_too_few_examples(examples, tmp_path):
    plain = list(examples_of(read_conversations(write_trips(tmp_path, 5, decides=False))))[:7]
    (warning,) = LearnedFramePolicy().fit(examples[:100] + plain).warnings
    assert warning == "Intents without policy_decides are left to the rules: they have 7 examples, and need 100."


def test_the_networks_probabilities_are_calibrated(monkeypatch):
    monkeypatch.setattr("frame_policies.learned.text.network_fitting.MIN_STEPS", 400)
    dice, cases, targets = np.random.default_rng(0), [], []
    for word, chance in [("sure", 0.95), ("likely", 0.7), ("unlikely", 0.2)] * 400:
        cases.append(Case([word], {}, [{"first": 1}, {"second": 1}]))
        targets.append([1.0, 0.0] if dice.random() < chance else [0.0, 1.0])
    network, _ = fit_network(list(map(Ranking, cases, targets)))
    assert [network.probabilities(case)[0] for case in cases[:3]] == pytest.approx([0.95, 0.7, 0.2], abs=0.07)


def test_the_tagger_finds_values_that_it_never_saw_by_the_words_around_them():
    lessons = [
        Lesson(None, f"from x{a} to y{a} for {n} people", [("origin", f"x{a}"), ("city", f"y{a}"), ("people", n)])
        for n, a in enumerate("abcdefghijklmnopqrst", 1)
    ]
    found = values_in(fit_tagger(lessons).tag("from Rome to Goa for 44 people", None))
    assert [(slot, run[0].text) for slot, run in found] == [("origin", "rome"), ("city", "goa"), ("people", "44")]


def test_numbers_have_one_spelling():
    assert [token.text for token in tokens("$2.5k 2,500 2500.00 Three São")] == [
        "$",
        "2500",
        "2500",
        "2500",
        "3",
        "sao",
    ]
