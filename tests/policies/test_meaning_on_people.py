"""Real people's descriptions, among more offers and among the wrong ones. With -s, this prints the figures."""

import gzip
import json
import random
import runpy

import pytest

SETS = {
    "description: as it is": "among 2",
    "description: among 10": "among 10",
    "description: fits neither": "none of 2",
}


def harder_picks(shared):
    harder = runpy.run_path(str(shared / "picks/harder.py"))
    cases = list(map(json.loads, gzip.decompress((shared / "picks/cases.jsonl.gz").read_bytes()).splitlines()))
    pool, dice = [case for case in cases if case["set"] == "descriptions"], random.Random(1)
    for row, case in harder["situations"](cases):
        if row in SETS:
            yield {**case, "set": SETS[row]}
        if SETS.get(row) == "among 2":
            own = case
        elif SETS.get(row) == "among 10":
            yield {**harder["among"](own, harder["strangers"](own, pool, 18, dice), dice), "set": "among 20"}


@pytest.mark.slow
def test_meaning_keeps_to_its_targets_and_is_not_behind_the_rules(shared, frames_cli, tmp_path):
    pytest.importorskip("onnxruntime")
    (tmp_path / "picks.jsonl").write_text("\n".join(map(json.dumps, harder_picks(shared))))
    result = frames_cli("benchmark", tmp_path / "picks.jsonl", "--policy", "meaning {cache_mb: 500}", "--json")
    print(result.stdout)
    _, rules, meaning = (json.loads(line)["sets"] for line in result.stdout.splitlines())
    assert meaning["none of 2"]["wrong"] <= 0.10
    assert meaning["among 10"]["wrong"] <= 0.05 and meaning["among 10"]["right"] >= 0.63
    for name in ("among 2", "among 10", "among 20"):
        assert meaning[name]["right"] >= rules[name]["right"]
        assert meaning[name]["best_is_right"] >= rules[name]["best_is_right"]
        assert meaning[name]["calibration_error"] <= 0.08
    assert all(meaning[name]["wrong"] <= rules[name]["wrong"] + 0.01 for name in rules)
