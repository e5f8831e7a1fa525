"""A model that release 1.0.0 trained, and the conversations that it was holding, go on with today's code."""

import importlib.util
import json
import os
import subprocess
import sys
from pathlib import Path

import agents
import pytest

RELEASE = "adf7d9d"
HERE = Path(__file__).parent
SEARCH = '/search{"city": "Goa"}'
# What was said under the release, what is said now, and the bot's last reply.
CONVERSATIONS = {
    "unsaved offers": ([SEARCH], ["the second"], 'Selected The "Reef" {Lodge}'),
    "an open question": ([SEARCH, "/ask_about"], ['/inform{"hotel": "Dune House"}'], "It costs 1200"),
    "an old button": ([SEARCH, "/select"], ['/select{"frame_id": "1"}'], "Selected Palm Court"),
    "a new question": ([SEARCH], ["/ask_about", '/inform{"hotel": "Palm Court"}'], "It costs 900"),
    "a question in a form": (
        [SEARCH, "/book", '/ask_about{"city": "Goa"}'],
        ['/inform{"hotel": "Palm Court"}', '/inform{"adults": 2}', "Sam"],
        "Booked Goa for 2, Sam",
    ),
    "a rejected value": (['/inform{"city": "Goa"}', '/book{"city": "Atlantis"}'], ["/stop", "/inform"], "Noted Goa"),
    "going back": (['/inform{"city": "Goa"}', '/inform{"city": "Bali"}'], ["/back", "/inform"], "Noted Goa"),
}
UNDER_THE_RELEASE = """
import json, pathlib, sys
import agents, frames
from actions import actions

assert pathlib.Path(frames.__file__).is_relative_to(pathlib.Path.cwd().parents[2])
own = [each for each in vars(actions).values() if getattr(each, "__module__", None) == actions.__name__]
agent, held = agents.load(agents.train(pathlib.Path.cwd()), own), {}
for name, (messages, _, _) in json.loads(sys.argv[1]).items():
    chat = agents.Chat(agent)
    for message in messages:
        chat.say(message)
    held[name] = chat.tracker["events"]
pathlib.Path("held.json").write_text(json.dumps(held))
"""


@pytest.fixture(scope="module")
def released_bot(tmp_path_factory):
    archive = subprocess.run(["git", "archive", RELEASE], cwd=HERE.parents[1], capture_output=True)
    if archive.returncode:
        pytest.skip("needs the released commit in the git history")
    root = tmp_path_factory.mktemp("released")
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=root, check=True)
    (root / "policies").rename(root / "frame_policies")
    bot, path = root / "tests" / "real_rasa" / "bot", os.pathsep.join([str(root), str(HERE)])
    command = [sys.executable, "-c", UNDER_THE_RELEASE, json.dumps(CONVERSATIONS)]
    subprocess.run(command, cwd=bot, env={**os.environ, "PYTHONPATH": path}, check=True)
    return bot


@pytest.fixture(scope="module", params=["the released model", "a new model inside Rasa"])
def agent(request, released_bot):
    spec = importlib.util.spec_from_file_location("released_actions", released_bot / "actions" / "actions.py")
    spec.loader.exec_module(actions := importlib.util.module_from_spec(spec))
    own = [actions.ActionSearch, actions.ActionDescribe, actions.ValidateBookingForm]
    if request.param == "the released model":
        return agents.load(min((released_bot / "models").iterdir()), own)
    (released_bot / "domain" / "mode.yml").write_text("frames: {runs_in: rasa}")
    return agents.load(agents.train(released_bot), own)


@pytest.mark.parametrize("name", CONVERSATIONS)
def test_a_running_conversation_goes_on(released_bot, agent, name):
    _, messages, reply = CONVERSATIONS[name]
    chat = agents.Chat(agent, json.loads((released_bot / "held.json").read_text())[name])
    assert [chat.say(message) for message in messages][-1] == reply
