"""The rules on what real people said, by the data's own scorers. With -s, this prints the figures."""

import gzip
import json
import runpy
from pprint import pprint

import pytest

MOST_WRONG = {
    "name: not on offer": 2,
    "name: not on offer, spoken": 4,
    "name: sequel not on offer": 3,
    "takes the offer": 0.3,
    "description: other in focus": 8,
    "description: among 10": 5,
    "description: fits neither": 10,
}
LEAST_RIGHT = {"name: sequel on offer": 97, "takes the offer": 90, "description: among 10": 66.7}


def scored(shared, script, cases="cases.jsonl.gz"):
    table = runpy.run_path(str(shared / script))["score"](str((shared / script).with_name(cases)))
    pprint({row: {name: round(value, 1) for name, value in figures.items()} for row, figures in table.items()})
    return table


@pytest.mark.slow
def test_picks_lose_at_most_half_a_point_on_the_last_release(shared):
    table = scored(shared, "picks/score.py")
    least_right = {"titles": 99.5, "it": 99.4, "accept": 99.2, "cinema": 99.5, "descriptions": 88.6, "orders": 98.2}
    for name, right in least_right.items():
        assert table[name]["right"] >= right, name
        assert table[name]["ask: wrong"] <= {"descriptions": 4.3, "orders": 1.7}.get(name, 0.5), name
    assert table["titles"]["ask: ambiguous"] <= 5 and table["descriptions"]["ask: ambiguous"] <= 25


@pytest.mark.slow
def test_harder_picks(shared):
    table = scored(shared, "picks/harder.py")
    for row, wrong in MOST_WRONG.items():
        assert table[row]["wrong"] <= wrong, row
    for row, right in LEAST_RIGHT.items():
        assert table[row]["right"] >= right, row


def test_ducklings_entities_never_turn_a_right_pick_into_another(shared):
    outcome = runpy.run_path(str(shared / "picks/harder.py"))["outcome"]
    cases = list(map(json.loads, gzip.decompress((shared / "picks/duckling.jsonl.gz").read_bytes()).splitlines()))
    pairs = [(outcome(case | {"entities": []}, "rules"), outcome(case, "rules")) for case in cases]
    assert all(with_entities == "right" for without, with_entities in pairs if without == "right")
    assert all(with_entities != "wrong" for _, with_entities in pairs)
    assert sum(with_entities == "right" for _, with_entities in pairs) >= 0.92 * len(pairs)


@pytest.mark.slow
def test_orders(shared):
    for name, figures in scored(shared, "orders/score.py").items():
        assert figures["right"] >= {"food": 90, "food_kinds": 87}.get(name, 97.5), name
