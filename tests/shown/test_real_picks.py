"""The figures in docs/shown.md. Add `-s` to see them."""

import gzip
import json
from collections import Counter, defaultdict

import pytest

from frames import Shown


def checks(case):
    """The status for the right offer, and for each wrong one of the last list."""
    shown = Shown(key="id")
    for number, batch in enumerate(case["offers"]):
        offers = [{"id": f"k{number}x{at}", **offer} for at, offer in enumerate(batch)]
        shown.show(offers)
    for at, offer in enumerate(offers):
        yield "right" if at == case["gold"] else "wrong", shown.check(offer["id"], case["text"]).status


@pytest.mark.slow
def test_wrong_picks_are_stopped_and_right_ones_are_not(shared):
    with gzip.open(shared / "picks" / "cases.jsonl.gz", "rt", encoding="utf-8") as file:
        cases = [json.loads(line) for line in file]
    counts = defaultdict(Counter)
    for name in ("titles", "descriptions", "cinema", "it", "accept"):
        for at, case in enumerate(case for case in cases if case["set"] == name):
            for pick, status in checks(case):
                counts[name, pick, "all"][status] += 1
                counts[name, pick, "held out" if at % 2 else "developed on"][status] += 1
    for row, count in sorted(counts.items()):
        print(*row, count.total(), {status: round(100 * n / count.total(), 1) for status, n in sorted(count.items())})

    for half in ("all", "held out"):
        stopped = {row[:2]: 100 * c["contradicted"] / c.total() for row, c in counts.items() if row[2] == half}
        assert stopped["titles", "wrong"] >= 97
        assert stopped["titles", "right"] <= 0.5
        assert max(stopped[name, "right"] for name in ("descriptions", "it", "accept")) <= 1
