"""A test module here names its Rasa project as PROJECT, and takes `chat` for a new conversation with it."""

import importlib.util
import os
import sys

import pytest
import servers

# Set FRAMES_NEWEST_PYTHON to also run the actions in another environment, on its rasa-sdk.
PYTHONS = {"sdk-3.6": sys.executable}
if os.environ.get("FRAMES_NEWEST_PYTHON"):
    PYTHONS["sdk-newest"] = os.environ["FRAMES_NEWEST_PYTHON"]


@pytest.fixture(scope="session", autouse=True)
def needs_rasa():
    if importlib.util.find_spec("rasa") is None:
        pytest.skip("needs Rasa 3.6 in this environment")


@pytest.fixture(scope="session")
def trained(tmp_path_factory):
    """Gives a trained copy of a project, training each once."""
    copies = {}

    def copy_of(project):
        if project not in copies:
            copies[project] = servers.trained_copy(project, tmp_path_factory.mktemp(project.name))
        return copies[project]

    return copy_of


@pytest.fixture(scope="module")
def action_port():
    return servers.free_port()


@pytest.fixture(scope="module")
def rasa_server(request, trained, action_port):
    with servers.rasa_server(trained(request.module.PROJECT), action_port) as server:
        yield server


@pytest.fixture(scope="module", params=PYTHONS)
def action_server(request, rasa_server, action_port):
    with servers.action_server(rasa_server.folder, action_port, PYTHONS[request.param]) as server:
        yield server


@pytest.fixture
def chat(rasa_server, action_server):
    return servers.Chat(rasa_server)
