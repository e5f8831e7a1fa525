"""The blind rounds that have been run. Their faults were mended, so these scores say nothing of new messages."""

from collections import Counter

import pytest
from rounds import FILES, Round


@pytest.mark.slow
def test_what_the_rounds_showed_stays_mended():
    verdicts = Counter(verdict for path in FILES for *_, verdict in Round(path).played())
    assert verdicts.total() == 100 * len(FILES) > 0
    assert verdicts["right"] >= 0.9 * verdicts.total()
    assert verdicts["wrong"] <= 0.01 * verdicts.total()
