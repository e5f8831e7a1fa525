"""Programs written against releases 1.0 and 1.1 keep working, and the stores that they saved open whole.

Those releases wrote the files in tests/formats. The other formats are tested beside the code that reads them.
"""

import json
import runpy
from pathlib import Path

import pytest
from public_api import public_api
from rasa_actions.sdk_bot import SdkBot

from frame_policies import PhrasesFramePolicy
from frames import FrameStore, FrameTracker, Message

FORMATS = Path(__file__).parent / "formats"


def sample(name):
    return json.loads((FORMATS / name).read_text(encoding="utf-8"))


@pytest.mark.parametrize("release", ["1.0", "1.1"])
def test_every_released_name_takes_its_released_arguments(release):
    released, today = sample(f"api-{release}.json"), public_api()
    assert released.keys() - today.keys() == set()
    for name, parameters in released.items():
        positional = [each[0] for each in parameters if each[1].startswith("POSITIONAL")]
        assert [each[0] for each in today[name]][: len(positional)] == positional, name
        assert {each[0] for each in parameters} <= {each[0] for each in today[name]}, name
        required = [
            {each[0] for each in side if each[2] and "VAR" not in each[1]} for side in (today[name], parameters)
        ]
        assert required[0] <= required[1], name


def test_a_program_on_the_toolkit_sees_what_it_saw(capsys):
    runpy.run_path(FORMATS / "program-1.1.py")
    assert json.loads(capsys.readouterr().out) == sample("program-1.1.json")


@pytest.mark.parametrize(
    "case", sample("stores-1.json") + sample("stores-1.1.json"), ids=lambda case: case.get("name", case["message"][2])
)
def test_a_released_store_goes_on_as_it_would_have(case, domains):
    store = FrameStore.from_json(case["state"])
    assert json.loads(store.to_json()) == json.loads(case["state"])
    folder = FORMATS if (FORMATS / case["domain"]).exists() else domains
    step = FrameTracker.from_domain(folder / case["domain"]).step(store, Message(*case["message"]))
    assert [list(map(dict, step.store)), step.store.current_idx, list(step.store.refs), step.status] == case["then"]


@pytest.mark.parametrize("case", sample("rasa-slots-1.1.json")["conversations"], ids=lambda case: case["name"])
def test_released_rasa_slots_go_on_under_the_released_settings(case):
    bot, settings = SdkBot({"slots": {"any": {"frame_slot": True}}}), sample("rasa-slots-1.1.json")["frame_settings"]
    bot.domain["slots"]["frame_settings"] = settings
    bot.slots = {**case["slots"], "frame_settings": settings["initial_value"]}
    bot.say(*case["message"])
    assert [bot.shown, bot.frames.current_idx, bot.slots["frame_status"]] == case["then"]


@pytest.mark.parametrize(("text", "meant"), [("the one for sleepyheads", 3), ("the one that won't break the bank", 2)])
def test_a_released_phrase_file_with_values_opens(text, meant):
    tracker = FrameTracker.from_domain(FORMATS / "domain-1.1.yml", PhrasesFramePolicy(FORMATS / "phrases-2.yml"))
    offers = [{"price": 70, "extras": ["lid"]}, {"price": 40, "extras": ["rack"]}, {"price": 90, "extras": ["timer"]}]
    store = tracker.bot_step(tracker.start(), create=offers).store
    assert tracker.step(store, Message("select", text=text)).store.current_idx == meant
