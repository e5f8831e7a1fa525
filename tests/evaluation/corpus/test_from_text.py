import copy
import json
import random

import pytest
from made_up_data import act, all_of, dialogue, small_networks, trip, turn, write_json

from frame_policies import FramePolicy, LearnedFramePolicy, RuleBasedFramePolicy
from frames import FrameIntent, Message
from frames.evaluation.corpus.dialogues import read_corpus
from frames.evaluation.corpus.protocol import Benchmark
from frames.evaluation.experiments.database import read_runs

CITIES = ["Goa", "Oslo", "Riga", "Lima", "Bern"]
OTHER_FOLDS = [trip(f"other {number}", 2 + number % 2, CITIES[number % 5]) for number in range(20)]
ANSWERS = {"a:0": 1, "a:2": 1, "a:4": "new", "a:6": 2, "a:8": 2, "a:10": 2}


@pytest.fixture(scope="module", autouse=True)
def quick():
    with small_networks():
        yield


@pytest.fixture
def corpus(tmp_path):
    return write_json(tmp_path / "frames.json", [trip("a", 1, "Kobe"), *OTHER_FOLDS])


@pytest.fixture
def scored(frames_cli):
    def run(*args):
        result = frames_cli("benchmark", *args, "--from-text", "--json")
        assert result.exit_code == 0, result.output
        return [json.loads(line) for line in result.stdout.splitlines()]

    return run


@pytest.fixture(scope="module")
def learned(tmp_path_factory):
    path = write_json(tmp_path_factory.mktemp("from-text") / "frames.json", OTHER_FOLDS)
    policy = LearnedFramePolicy()
    return policy.fit(Benchmark(read_corpus(path), from_text=True).examples_for_a_bot(policy))


def run(path, policy, train=False):
    return Benchmark(read_corpus(path), from_text=True).run(lambda: policy, [1], train)


class Spy(FramePolicy):
    def __init__(self, policy):
        self.policy, self.fallback_intent, self.seen = policy, policy.fallback_intent, []

    def predict(self, request):
        prediction = self.policy.decide(request)
        frames, values = request.frames, request.values
        self.seen.append((request.message, frames.to_json(), frames.history, all_of(values), prediction))
        return prediction


def test_learned_is_reported_beside_staying_and_the_rules_and_its_answers_are_written(corpus, scored, tmp_path):
    stay, rules, learned = scored(corpus, "--fold", 1, "--errors", "--predictions", tmp_path / "out.json")
    assert [report["policy"] for report in (stay, rules, learned)] == ["stay", "rules", "learned"]
    assert stay["pooled"] == {"turns": 6, "accuracy": 4 / 6, "stay": 1, "switch": 0, "new": 0, "mean_of_three": 1 / 3}
    assert [(each["expected"], each["predicted"]) for each in stay["errors"]] == [
        ("a new frame", "stay in 1"),
        ("switch to 2", "stay in 4"),
    ]
    assert stay["own_frames"]["pooled"]["accuracy"] == 2 / 6
    assert rules["against"] == {"policy": "stay", "active": {"difference": 2 / 6, "low": 2 / 6, "high": 2 / 6}}
    assert rules["own_frames"]["against"]["active"]["difference"] > rules["against"]["active"]["difference"]
    assert (
        rules["pooled"]["accuracy"] == learned["pooled"]["accuracy"] == learned["own_frames"]["pooled"]["accuracy"] == 1
    )
    assert json.loads((tmp_path / "out.json").read_text()) == ANSWERS


def test_errors_predictions_and_probabilities_can_come_from_the_trackers_own_frames(corpus, scored, tmp_path):
    out, chances = tmp_path / "out.json", tmp_path / "chances.jsonl"
    files = ("--predictions", out, "--probabilities", chances)
    (stay,) = scored(corpus, "--policy", "stay", "--fold", 1, "--on-own-frames", "--errors", *files)
    assert [each["turn"] for each in stay["errors"]] == [4, 6, 8, 10]
    assert json.loads(out.read_text()) == dict.fromkeys(ANSWERS, 1)
    rows = [json.loads(line) for line in chances.read_text().splitlines()]
    assert [row["expected"] for row in rows] == list(ANSWERS.values())
    assert (rows[3]["predicted"], rows[3]["confidence"], rows[3]["probabilities"]) == (1, 1, [{"1": 1}])


@pytest.mark.slow
def test_the_seed_changes_what_learned_fits(corpus, learned):
    other = LearnedFramePolicy(seed=1)
    other.fit(Benchmark(read_corpus(corpus)[1:], from_text=True).examples_for_a_bot(other))
    first, second = ([guess.probabilities for guess in run(corpus, each).standard] for each in (learned, other))
    assert first != second and max(first[2][0], key=first[2][0].get) == max(second[2][0], key=second[2][0].get)


def test_a_policy_that_reads_gets_the_bare_text_and_any_other_the_nlus_guess(corpus, learned):
    reader, other = Spy(learned), Spy(RuleBasedFramePolicy())
    run(corpus, reader), run(corpus, other)
    assert reader.seen[2][0] == Message(None, (), "Leh, same budget")
    assert Message("inform", {"dst_city": "leh"}, "Leh, same budget") in [seen[0] for seen in other.seen]


@pytest.mark.parametrize("reads", [True, False])
@pytest.mark.parametrize("at", [0, 4, 6, 10])
def test_scrambling_all_but_the_text_of_a_turn_changes_nothing_that_is_seen_or_predicted(tmp_path, learned, reads, at):
    honest = trip("a", 1)
    del honest["turns"][at + 1 :]
    scrambled, dice = copy.deepcopy(honest), random.Random(at)
    acts = [act(name, {dice.randint(1, 6): {"name": "Dune"}}, budget="7") for name in ("switch_frame", "negate")]
    scrambled["turns"][at] = turn("user", honest["turns"][at]["text"], 7, [{"name": f"x{n}"} for n in range(7)], *acts)
    scrambled["labels"] = {"userSurveyRating": 1}
    outcomes = []
    for data in (honest, scrambled):
        spy = Spy(learned if reads else RuleBasedFramePolicy())
        result = run(write_json(tmp_path / "f.json", [data, *OTHER_FOLDS[:5]]), spy)
        outcomes.append((spy.seen, [(g.active, g.confidence) for g in result.standard + result.own_frames]))
    assert outcomes[0] == outcomes[1] and outcomes[0][0]


def test_neither_the_policy_nor_the_nlu_is_fitted_on_the_tested_fold(tmp_path):
    class Learner(FramePolicy):
        fallback_intent = FrameIntent(can_contain_frame_ref=True, policy_decides=True)

        def fit(self, examples):
            self.texts = {example.request.text for example in examples}

        def predict(self, request):
            return request.frames.current_idx

    frames = [{"dst_city": "Goa"}, {"dst_city": "Leh"}]
    odd = [dialogue(str(n), 1, [turn("user", "Goa xyzzy", 2, frames, act("switch_frame"))]) for n in range(30)]
    path, learner, spy = write_json(tmp_path / "f.json", odd + OTHER_FOLDS), Learner(), Spy(RuleBasedFramePolicy())
    run(path, learner, train=True), run(path, spy)
    assert "Prices?" in learner.texts and "Goa xyzzy" not in learner.texts
    assert {seen[0].intent for seen in spy.seen} == {"inform"}


def test_on_its_own_frames_a_reader_has_only_what_the_nlu_found(tmp_path, learned):
    data = trip("a", 1)
    data["turns"][4]["labels"]["acts_without_refs"][0]["args"][0]["val"] = "Atlantis"
    spy = Spy(learned)
    run(write_json(tmp_path / "f.json", [data, *OTHER_FOLDS]), spy)
    gold, own = spy.seen[5], spy.seen[11]
    assert "Atlantis" in str(gold[2]) and "Atlantis" not in str(own) and '"leh"' in own[1]


def test_a_wizard_who_moves_to_another_frame_is_followed(tmp_path, scored):
    frames = [{"dst_city": "Goa"}, {"price": "900"}]
    turns = [turn("wizard", "900", 2, frames, act("offer", id=2)), turn("user", "Yes", 2, frames, act("affirm"))]
    path = write_json(tmp_path / "f.json", [dialogue("a", 1, turns), *OTHER_FOLDS[:2]])
    assert scored(path, "--policy", "stay", "--fold", 1)[0]["pooled"]["stay"] == 1


@pytest.mark.parametrize("task", [(), ("--from-text",)])
def test_the_own_frames_pass_can_be_skipped(corpus, frames_cli, tmp_path, task):
    args = ("benchmark", corpus, "--policy", "rules", "--fold", 1, "--db", tmp_path / "runs.db", *task)
    assert "own frames" in frames_cli(*args).stdout
    skipped = frames_cli(*args, "--no-own-frames").stdout
    assert "gold earlier frames" in skipped and "own frames" not in skipped
    both, one = read_runs(tmp_path / "runs.db")
    assert set(both.metrics) == {prefix + name for name in one.metrics for prefix in ("", "own-frames ")}


def test_one_fold_leaves_nothing_to_fit_an_nlu_on(tmp_path, frames_cli):
    result = frames_cli("benchmark", write_json(tmp_path / "f.json", [trip("a", 1)]), "--from-text")
    assert result.exit_code == 1 and "no other is left to fit an NLU on" in result.output
