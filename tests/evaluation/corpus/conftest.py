import runpy
import zipfile
from types import SimpleNamespace

import pytest


@pytest.fixture
def real_corpus(shared, tmp_path):
    with zipfile.ZipFile(shared / "corpus" / "frames-folds-1-8.zip") as archive:
        return archive.extract("frames.json", tmp_path)


@pytest.fixture
def independent_scorer(shared):
    return lambda name: SimpleNamespace(**runpy.run_path(str(shared / "corpus" / name)))
