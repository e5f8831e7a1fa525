"""Programs written against release 1.0 keep working, and the stores that it saved open whole.

That release wrote the files in tests/formats. The other formats are tested beside the code that reads them.
"""

import json
from pathlib import Path

import pytest
from public_api import public_api

from frames import FrameStore, FrameTracker, Message

FORMATS = Path(__file__).parent / "formats"


def test_every_released_name_takes_its_released_arguments():
    released, today = json.loads((FORMATS / "api-1.0.json").read_text()), public_api()
    assert released.keys() - today.keys() == set()
    for name, parameters in released.items():
        positional = [each[0] for each in parameters if each[1].startswith("POSITIONAL")]
        assert [each[0] for each in today[name]][: len(positional)] == positional, name
        assert {each[0] for each in parameters} <= {each[0] for each in today[name]}, name
        required = [
            {each[0] for each in side if each[2] and "VAR" not in each[1]} for side in (today[name], parameters)
        ]
        assert required[0] <= required[1], name


@pytest.mark.parametrize(
    "case", json.loads((FORMATS / "stores-1.json").read_text()), ids=lambda case: case["message"][2]
)
def test_a_released_store_goes_on_as_it_would_have(case, domains):
    store = FrameStore.from_json(case["state"])
    assert json.loads(store.to_json()) == json.loads(case["state"])
    step = FrameTracker.from_domain(domains / case["domain"]).step(store, Message(*case["message"]))
    assert [list(map(dict, step.store)), step.store.current_idx, list(step.store.refs), step.status] == case["then"]
