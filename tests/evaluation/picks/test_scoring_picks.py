import gzip
import json
import random
from pathlib import Path

import pytest
from fake_llm import FakeLlm, choosing

from frames import FramePolicy
from frames.evaluation.experiments.database import read_runs
from frames.evaluation.uncertainty import calibration_error, paired_difference

OFFERS = [{"name": "Alder House", "features": ["gym"]}, {"name": "Béech Lodge", "features": ["pool", "spa"]}]
VAGUE = {"text": "whichever you recommend", "offers": OFFERS}


class Fixed(FramePolicy):
    def __init__(self, chances=()):
        self._chances = chances

    def predict(self, request):
        return dict(zip(request.frames.listed, self._chances))


class Guessing(FramePolicy):
    def __init__(self, seed):
        self._seed = seed

    def predict(self, request):
        return {1: random.random() / 2, 2: self._seed / 100}


def fixed(*chances):
    return f"{__name__}:Fixed {{chances: {list(chances)}}}"


@pytest.fixture
def file(tmp_path):
    def write(*picks):
        lines = (pick if isinstance(pick, str) else json.dumps(pick, ensure_ascii=False) for pick in picks)
        (tmp_path / "picks.jsonl").write_text("\n".join(lines), encoding="utf-8")
        return tmp_path / "picks.jsonl"

    return write


@pytest.fixture
def scored(frames_cli):
    def run(*args):
        result = frames_cli("benchmark", *args, "--json")
        assert result.exit_code == 0, result.output
        return [json.loads(line) for line in result.output.splitlines() if line.startswith("{")]

    return run


@pytest.mark.parametrize(
    ("chances", "expected"),
    [
        ((0.9, 0.1), {"right": 0.5, "wrong": 0.5, "best_is_right": 2 / 3, "calibration_error": 0.4}),
        ((0.45, 0.55), {"asks": 1, "wrong": 0, "best_is_right": 1 / 3, "calibration_error": 0.3}),
        ((), {"right": 0.25, "misses": 0.75, "best_is_right": 0, "calibration_error": None}),
    ],
)
def test_each_outcome_is_counted(file, scored, chances, expected):
    picks = file(*({**VAGUE, "gold": gold} for gold in (0, "alder house", 1, None)))
    *others, report = scored(picks, "--policy", fixed(*chances))
    assert [each["policy"] for each in others] == ["shared words", "rules"] and report["against"]["policy"] == "rules"
    assert {name: report["pooled"][name] for name in expected} == pytest.approx(expected)


def test_sets_earlier_lists_and_the_offer_in_focus(file, scored, tmp_path):
    picks = file(
        {"set": "names", "text": "Beech Lodge", "offers": [[{"name": "Cedar"}], OFFERS], "gold": 1},
        {"set": "it", "text": "how much is it?", "intent": "ask_about", "offers": OFFERS, "focus": 0, "gold": 0},
        {"text": "two pizzas", "offers": [], "gold": [{"size": "large"}]},
    )
    words, rules = scored(picks, "--probabilities", tmp_path / "out", "--db", tmp_path / "runs.db", "--seed", 3)
    assert [[report["sets"][name]["right"] for name in ("names", "it")] for report in (words, rules)] == [
        [1, 0],
        [1, 1],
    ]
    rows = [json.loads(line) for line in (tmp_path / "out").read_text().splitlines()]
    assert [row["probabilities"] for row in rows[:2]] == [{"1": 1}, {"0": 0.5, "1": 0.5}] and len(rows) == 4
    assert [(run.metrics["picks: right"], run.seed) for run in read_runs(tmp_path / "runs.db")] == [(0.5, 3), (1, 3)]


@pytest.mark.parametrize(
    ("gold", "verdict"), [(0, "beats 'rules'"), (1, "does not beat 'rules': it chooses worse, and is silently wrong")]
)
def test_one_command_tells_whether_a_model_beats_the_rules(file, frames_cli, gold, verdict):
    pytest.importorskip("httpx")
    picks = file({"text": "Alder House", "offers": OFFERS, "gold": 0}, *[{**VAGUE, "gold": gold}] * 31)
    with FakeLlm() as server:
        server.reply = choosing("c1")
        policy = f"llm {{url: '{server.url}', model: m, timeout: 60}}"
        output = frames_cli("benchmark", picks, "--policy", policy, "--unsure", 30).output
    assert verdict in output and "percent of 30 picks" in output and len(server.requests) == 30


def test_a_few_picks_give_no_verdict_and_mistakes_are_shown_as_text(file, frames_cli):
    output = frames_cli("benchmark", file({**VAGUE, "text": "[red]hm\x1b[31m", "gold": 0}), "--errors").output
    assert "at least 30 picks" in output and "rules, line 1: [red]hm\\x1b[31m\n  expected:  0 (Alder House" in output


def test_a_seed_reaches_the_policy_and_repeats_the_run(file, scored, tmp_path):
    def chances(seed):
        policy, out = f"{__name__}:Guessing", tmp_path / "out"
        scored(file({**VAGUE, "gold": 0}), "--policy", policy, "--seed", seed, "--probabilities", out)
        return json.loads(out.read_text().splitlines()[-1])["probabilities"]

    assert chances(7) == chances(7) and chances(7)["0"] != chances(8)["0"] and chances(7)["1"] == 0.07


def test_a_bots_domain_gives_the_intents_and_the_policy(file, scored, tmp_path):
    domain = {
        "intents": [{"take": {"can_contain_frame_ref": True, "on_frame_match_failed": "stay"}}],
        "slots": {name: {"type": "any", "frame_slot": True} for name in OFFERS[0]},
        "frames": {"policy": f"{__name__}:Fixed", "policy_options": {"chances": [0.6, 0.4]}},
    }
    (tmp_path / "domain.yml").write_text(json.dumps(domain))
    *_, own = scored(file({**VAGUE, "intent": "take", "gold": 1}), "--domain", tmp_path / "domain.yml")
    assert own["pooled"]["wrong"] == 1  # that intent never asks


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_reads_the_same_however_it_was_saved(scored, tmp_path, encoding):
    line = json.dumps({"text": "béech\u2028lodge", "offers": OFFERS, "gold": "Béech Lodge"}, ensure_ascii=False)
    data = f"{line}\r\n\r\n{line}\r\n".encode(encoding)
    for name, content in (("PICKS.JSONL", data), ("picks.jsonl.gz", gzip.compress(data))):
        (tmp_path / name).write_bytes(content)
        assert {"picks": 2, "right": 1}.items() <= scored(tmp_path / name)[-1]["pooled"].items()


@pytest.mark.parametrize(
    ("pick", "problem"),
    [
        ('{"text": "cut', "not valid JSON"),
        (VAGUE, "needs 'text', 'offers' and 'gold'"),
        ({**VAGUE, "gold": 2}, "a number from 0 to 1"),
        ({**VAGUE, "gold": True}, "'gold' is True"),
        ({**VAGUE, "gold": "Cedar"}, "just one of the last offers"),
        ({**VAGUE, "gold": 0, "offers": ["Alder"]}, "each a mapping"),
        ({**VAGUE, "gold": 0, "text": 3}, "must be text"),
        ({**VAGUE, "gold": 0, "intent": "selct"}, "Did you mean 'select'?"),
        ({**VAGUE, "gold": 0, "slots": {"name": {"frame_slot": True}}}, "features"),
        ({"version": 2}, "has version 2"),
    ],
)
def test_a_wrong_line_is_named(file, frames_cli, pick, problem):
    result = frames_cli("benchmark", file({**VAGUE, "gold": 0}, pick))
    assert result.exit_code == 1 and "line 2" in result.output and problem in result.output


def test_wrong_options_get_clear_errors(file, frames_cli, tmp_path):
    picks = file({"text": "Alder House", "offers": OFFERS, "gold": 0})
    (tmp_path / "cut.jsonl.gz").write_bytes(gzip.compress(picks.read_bytes())[:30])
    for args, problem in [
        ((picks, "--fold", 1), "--fold is for the Frames corpus"),
        ((tmp_path / "frames.json", "--unsure", 1), "--unsure is for a file of picks"),
        ((picks, "--probabilities", picks), "would overwrite the picks"),
        ((picks, "--unsure", 5), "sure of every pick"),
        ((picks, "--policy", "rules {prefer: 1}"), "unexpected keyword argument 'prefer'"),
        ((picks, "--policy", "rules {a: [}"), "The options of the policy 'rules'"),
        ((tmp_path / "cut.jsonl.gz",), "cannot be unpacked"),
    ]:
        result = frames_cli("benchmark", *args)
        assert result.exit_code and problem in result.output


def test_the_interval_is_paired_and_draws_whole_dialogues():
    marks = [(n % 2, 1) for n in range(400)]
    assert paired_difference(marks, marks, seed=0) == {"difference": 0, "low": 0, "high": 0}
    by_turn = paired_difference([(0, 1)] * 400, marks, seed=0)
    assert by_turn == pytest.approx({"difference": 0.5, "low": 0.451, "high": 0.549}, abs=0.006)  # ± 1.96 × 0.025
    by_dialogue = paired_difference([(0, 25)] * 16, [(25 * (n % 2), 25) for n in range(16)], seed=0)
    assert by_dialogue == pytest.approx({"difference": 0.5, "low": 0.255, "high": 0.745}, abs=0.06)


def test_errors_of_confidence_in_different_bins_do_not_cancel():
    assert calibration_error([(0.25, True), (0.75, False)]) == 0.75
    assert calibration_error([(0.5, True), (0.5, False)]) == 0


def test_the_manuals_example_is_read(file, scored):
    page = (Path(__file__).parents[3] / "docs/scoring-picks.md").read_text(encoding="utf-8")
    *_, rules = scored(file(page.partition("```json")[2].partition("```")[0]))
    assert {"picks": 2, "wrong": 0}.items() <= rules["pooled"].items()
