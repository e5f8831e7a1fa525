"""The models that each release trained, and the conversations that they were holding, go on with today's code."""

import importlib.util
import json
import os
import subprocess
import sys
from functools import cache
from pathlib import Path

import agents
import pytest

# Each release's commit, and the modes that it had.
RELEASES = {"1.0": ("adf7d9d", ["action_server"]), "1.1": ("25135ff", agents.MODES)}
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
held = {}
for mode in sys.argv[2:]:
    if mode == "rasa":
        pathlib.Path("domain/mode.yml").write_text("frames: {runs_in: rasa}")
    agent = agents.load(agents.train(pathlib.Path.cwd(), fixed_model_name=mode), own)
    for name, (messages, _, _) in json.loads(sys.argv[1]).items():
        chat = agents.Chat(agent)
        for message in messages:
            chat.say(message)
        held.setdefault(mode, {})[name] = chat.tracker["events"]
pathlib.Path("held.json").write_text(json.dumps(held))
"""


@pytest.fixture(scope="module")
def released_bot(tmp_path_factory):
    """Gives a release's test bot, trained by that release in each of its modes."""

    @cache
    def bot_of(release):
        commit, modes = RELEASES[release]
        archive = subprocess.run(["git", "archive", commit], cwd=HERE.parents[1], capture_output=True)
        if archive.returncode:
            pytest.skip("needs the released commit in the git history")
        root = tmp_path_factory.mktemp("released")
        subprocess.run(["tar", "-x"], input=archive.stdout, cwd=root, check=True)
        (root / "policies").rename(root / "frame_policies")
        bot, path = root / "tests" / "real_rasa" / "bot", os.pathsep.join([str(root), str(HERE)])
        command = [sys.executable, "-c", UNDER_THE_RELEASE, json.dumps(CONVERSATIONS), *modes]
        subprocess.run(command, cwd=bot, env={**os.environ, "PYTHONPATH": path}, check=True)
        return bot

    return bot_of


@pytest.fixture(
    scope="module",
    params=["1.0 action_server kept", "1.0 action_server retrained", "1.1 action_server kept", "1.1 rasa kept"],
)
def served(request, released_bot):
    """Today's code with the released model, or with a new one inside Rasa; and the conversations held."""
    release, mode, model = request.param.split()
    bot = released_bot(release)
    spec = importlib.util.spec_from_file_location("released_actions", bot / "actions" / "actions.py")
    spec.loader.exec_module(actions := importlib.util.module_from_spec(spec))
    own = [actions.ActionSearch, actions.ActionDescribe, actions.ValidateBookingForm]
    (bot / "domain" / "mode.yml").write_text("frames: {runs_in: rasa}")
    path = bot / "models" / f"{mode}.tar.gz" if model == "kept" else agents.train(bot)
    return agents.load(path, own), json.loads((bot / "held.json").read_text())[mode]


@pytest.mark.parametrize("name", CONVERSATIONS)
def test_a_running_conversation_goes_on(served, name):
    (agent, held), (_, messages, reply) = served, CONVERSATIONS[name]
    chat = agents.Chat(agent, held[name])
    assert [chat.say(message) for message in messages][-1] == reply
