from pathlib import Path

import pytest

TESTS = Path(__file__).resolve().parent.parent


@pytest.fixture(scope="session")
def domains():
    return TESTS / "conversations" / "domains"


@pytest.fixture(scope="session")
def formats():
    return TESTS / "formats"
