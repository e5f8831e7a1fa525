import json
import os
import re
import shutil
import subprocess
from html import unescape

import pytest

from frames.evaluation.experiments.database import Point, Run, record

MARKUP = (
    "</p></details><script>document.title='run'</script><img src=x onerror=\"document.title='run'\"> <b>{{ 1 }} &amp;"
)

# The report allows no script, so this page holds it in a frame, and clicks and measures from outside.
PROBE = """<meta charset=utf-8><iframe src="report.html" width=1100 height=800></iframe><pre></pre><script>
onload = () => {
  const page = frames[0].document, conversation = page.querySelector(".conversation");
  const said = conversation.querySelector(".user"), table = conversation.querySelector(".frames");
  const width = shape => shape.getBBox().width;
  const shownAtFirst = said.checkVisibility();
  conversation.querySelector("summary").click();
  const [text, cells] = [said, table].map(element => element.getBoundingClientRect());
  document.querySelector("pre").textContent = JSON.stringify({
    shownAtFirst, shown: said.checkVisibility(), said: said.innerText, title: page.title,
    cell: table.querySelector("td").innerText, beside: text.right <= cells.left && text.top < cells.bottom,
    injected: page.querySelectorAll("script, img, .said *, td b").length,
    bars: [...page.querySelectorAll(".bar")].map(bar => Math.round(100 * width(bar) / width(bar.previousSibling))),
  });
};
</script>"""


@pytest.fixture
def db(frames_cli, domains, tmp_path):
    def wish(city, **expect):
        return {"user": city, "intent": "inform", "entities": {"city": city}, "expect": expect}

    conversations = [
        {"name": "passes", "turns": [wish("Goa", current=0)]},
        {"name": "cheap", "turns": [wish("Goa", frames=[{"city": "Leh"}])]},
        {"name": MARKUP, "tags": [MARKUP], "turns": [wish(MARKUP, frames=[{"city": "Leh"}, {"budget": MARKUP}])]},
        {"name": "passes too", "turns": [wish("Goa", current=0)]},
    ]
    file = tmp_path / "tests.yml"
    file.write_text(json.dumps({"domain": str(domains / "plain.yml"), "conversations": conversations}))
    frames_cli("test", file, "--db", tmp_path / "runs.db", "--name", MARKUP)
    return tmp_path / "runs.db"


@pytest.fixture
def report(frames_cli, db, tmp_path):
    def write(*options):
        result = frames_cli("report", "--db", db, "--out", tmp_path / "report.html", *options)
        assert result.exit_code == 0, result.output
        return (tmp_path / "report.html").read_text("utf-8")

    return write


def test_the_worst_conversations_come_first_with_their_repairs(report):
    page = report()
    assert [unescape(name) for name in re.findall("<b>(.*)</b>", page)] == [MARKUP, "cheap"]
    assert "set city to Leh" in page


def test_the_page_needs_nothing_else(report):
    assert not re.search(r"<(script|link|img|iframe)|url\(|@import|https?:", report())


def test_benchmarks_are_charted_and_the_best_on_the_same_data_is_marked(report, db):
    runs = (("rules", "a", 1, 0.9), ("learned", "a", 1, 0.95), ("stay", "b", 1, 0.99), ("stay", "a", 2, 0.98))
    for policy, data, fold, accuracy in runs:
        curve = [Point(0, 0, 0.1), Point(0.8, 0.2, 0.02)]
        record(
            db, Run("corpus", "benchmark", policy, data, {"slot accuracy": accuracy}, {"folds": [fold]}, curve=curve)
        )
    page = report("--name", "corpus")
    assert re.findall(r'best">(.*?)<', page) == ["95.0%"]
    assert "learned, threshold 0.8: 20.0% questions, 2.0% errors" in page
    assert "The data differs" in page and "Worst" not in page


def test_the_page_says_which_runs_are_simulated(frames_cli, report, db, domains):
    assert ">simulated<" not in report()
    frames_cli("simulate", domains / "plain.yml", "--conversations", 5, "--policy", "stay", "--db", db)
    page = report("--name", "simulate")
    assert ">simulated<" in page and "Worst simulated conversations" in page


def test_mistakes_are_explained_and_no_file_is_lost(frames_cli, db, tmp_path):
    assert "no such database" in frames_cli("report", "--db", tmp_path / "none.db").output
    assert not (tmp_path / "none.db").exists()
    assert "has no experiment 'x'" in frames_cli("report", "--db", db, "--name", "x").output
    assert "did not write it" in frames_cli("report", "--db", db, "--out", db).output
    record(db, Run("corpus", "benchmark", "rules", "a", {"slot accuracy": 0.9}))
    assert "kept no conversations" in frames_cli("report", "--db", db, "--name", "corpus", "--policy", "stay").output


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium on PATH")
def test_in_chromium_a_conversation_opens_beside_its_frames_and_markup_stays_text(report, tmp_path):
    report()
    (tmp_path / "probe.html").write_text(PROBE)
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update "
    flags += "disable-sync allow-file-access-from-files dump-dom"
    flags += " no-sandbox" * (hasattr(os, "geteuid") and os.geteuid() == 0)  # Chromium refuses root without it
    command = ["chromium", *(f"--{flag}" for flag in flags.split()), f"--user-data-dir={tmp_path / 'profile'}"]
    dom = subprocess.run([*command, (tmp_path / "probe.html").as_uri()], capture_output=True, text=True, timeout=120)
    assert json.loads(unescape(re.search("<pre>(.*?)</pre>", dom.stdout)[1])) == {
        "shownAtFirst": False,
        "shown": True,
        "said": MARKUP,
        "cell": MARKUP,
        "beside": True,
        "title": "Frames report: runs.db",
        "injected": 0,
        "bars": [50, 50, 50],
    }
