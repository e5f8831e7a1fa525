"""The docs' code runs: each page's Python blocks in order, after writing its `# file:` blocks."""

import doctest
import importlib
import re
import runpy
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
WITH_EXAMPLES = sorted(
    ".".join(path.relative_to(ROOT).with_suffix("").parts)
    .replace("policies", "frame_policies", 1)
    .removesuffix(".__init__")
    for folder in ("frames", "policies")
    for path in (ROOT / folder).rglob("*.py")
    if re.search(r"^ *>>> ", path.read_text(encoding="utf-8"), re.MULTILINE)
)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for name in ("examples", "tests/conversations"):
        shutil.copytree(ROOT / name, tmp_path / name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    yield tmp_path
    for name, module in list(sys.modules.items()):
        if str(tmp_path) in repr(module):
            del sys.modules[name]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_code_runs_and_the_links_lead_somewhere(page, folder):
    text = page.read_text(encoding="utf-8")
    namespace = {"__name__": "docs"}
    for language, code in BLOCK.findall(text):
        if name := re.match(r"# file: (\S+)", code):
            (folder / name[1]).parent.mkdir(parents=True, exist_ok=True)
            (folder / name[1]).write_text(code, encoding="utf-8")
            importlib.invalidate_caches()
        if language == "python" and ("pydantic_ai" not in code or find_spec("pydantic_ai")):  # not beside Rasa
            exec(compile(code, str(page), "exec"), namespace)
    for name, test in namespace.items():
        if name.startswith("test_") and callable(test) and not test.__code__.co_argcount:
            test()
    links = re.findall(r"\]\((?!https?:)([^)#]+)", BLOCK.sub("", text))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_api_reference_is_current():
    script = runpy.run_path(str(ROOT / "docs/api.py"))
    assert script["PAGE"].read_text(encoding="utf-8") == script["page"](), "Run `python docs/api.py`."


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_the_docstrings_examples_hold(module):
    result = doctest.testmod(importlib.import_module(module))
    assert result.attempted and not result.failed
