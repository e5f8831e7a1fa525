import re
from pathlib import Path

from frames import toolkit


def test_the_manual_describes_every_name():
    section = (
        (Path(__file__).parents[2] / "docs/policies.md").read_text(encoding="utf-8").partition("## The toolkit")[2]
    )
    assert set(toolkit.__all__) - set(re.findall(r"`(?:with )?(\w+)", section)) == set()
