from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from frames.cli.main import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).resolve().parent.parent


@pytest.fixture
def frames_cli():
    """Runs `frames ARGS...` in this process. An unexpected exception fails the test."""

    def run(*args, input=None):
        return CliRunner().invoke(main, [str(arg) for arg in args], input=input, catch_exceptions=False)

    return run


@pytest.fixture(scope="session")
def shared():
    """The folder beside the checkout with the data that the project may not hold."""
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("needs the corpus and the sample domains in ../shared")
    return folder


@pytest.fixture(scope="session")
def domains():
    return ROOT / "tests" / "conversations" / "domains"


@pytest.fixture(scope="session")
def formats():
    return ROOT / "tests" / "formats"
