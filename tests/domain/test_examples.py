import pytest
import yaml

from frames import FrameTracker
from frames.domain.embedded import embedded_settings
from frames.evaluation.experiments.database import domain_snapshot
from frames.model import limits
from frames.model.errors import DomainError
from frames.rasa.loading import engine_for
from frames.rasa.stock import load_stock_domain

DOMAIN = "intents: [greet, {add: {can_contain_frame_ref: true}}]\nslots: {product: {frame_slot: true}}\n"
NLU = """
nlu:
- intent: add
  examples: |
    - Add [two](quantity) of the [Aria Air]{"entity": "product", "role": "new"}
    - add [3](quantity)  of the [Borea](product)
    - put the Calma Go in, and a notebook
    - the borea's case, not the boreal one
    - 我要拿铁吧
- intent: greet
  examples: |
    - hello
- lookup: product
  examples: |
    - calma
    - calma go
    - 拿铁
- synonym: laptops
  examples: |
    - notebook
"""
EXPECTED = {"add": ("add _ of the _", "put the _ in, and a _", "the _'s case, not the boreal one", "我要_吧")}


@pytest.fixture
def domain(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "nlu.yml").write_text(NLU, encoding="utf-8")
    (tmp_path / "domain.yml").write_text(DOMAIN)
    return tmp_path / "domain.yml"


def examples_of(domain):
    return FrameTracker.from_domain(domain).settings.examples


def written(examples):
    return examples_of({**yaml.safe_load(DOMAIN), "frames": {"examples": examples}})


def test_examples_come_from_the_data_beside_the_domain_without_their_names(domain):
    assert examples_of(domain) == EXPECTED


def test_data_that_cannot_be_read_is_left_out(domain):
    (domain.parent / "data" / "broken.yml").write_text("nlu: [")
    (domain.parent / "data" / "odd.yml").write_text("nlu: [{regex: a, examples: '- ('}, {intent: add, examples: 3}]")
    assert examples_of(domain) == EXPECTED


@pytest.mark.parametrize("given", [["Book a [table](thing)", "go on"], "- Book a [table](thing)\n- go on\n"])
def test_examples_may_be_written_as_a_setting(given):
    assert written({"add": given}) == {"add": ("book a _", "go on")}


@pytest.mark.parametrize(
    ("given", "problem"), [({"ad": ["x"]}, "Did you mean 'add'"), ({"add": ["[a]{b}"]}, "not JSON"), (["x"], "pairs")]
)
def test_a_mistake_in_the_setting_is_named(given, problem):
    with pytest.raises(DomainError, match=problem):
        written(given)


def test_past_the_limit_the_examples_with_new_words_are_kept(monkeypatch):
    monkeypatch.setattr(limits, "EXAMPLE_CHARACTERS", 20)
    assert written({"add": ["add it now", "now add it", "book it"]}) == {"add": ("add it now", "book it")}


def test_examples_travel_in_the_domain_and_in_no_slot(domain, frames_cli):
    out = domain.parent / "out"
    assert frames_cli("export", domain, "--out", out).exit_code == 0
    for stock in (load_stock_domain(domain), yaml.safe_load((out / "domain.yml").read_text(encoding="utf-8"))):
        assert engine_for(stock["slots"]["frame_settings"]["initial_value"], stock).settings.examples == EXPECTED
    with_examples = load_stock_domain(domain)["slots"]
    (domain.parent / "data" / "nlu.yml").unlink()
    assert load_stock_domain(domain)["slots"] == with_examples


def test_a_recorded_run_keeps_the_examples(domain):
    assert embedded_settings(yaml.safe_load(domain_snapshot(domain)), "a run").examples == EXPECTED


def test_fixed_starts_item_and_label_travel_and_are_shown(tmp_path, frames_cli):
    (tmp_path / "domain.yml").write_text(
        "frames: {key: sku, label: '{dish} at {price}'}\n"
        "slots: {sku: {frame_slot: true}, price: {frame_slot: {fixed: true}}, dish: {frame_slot: {starts_item: true}}}"
    )
    settings = engine_for(
        load_stock_domain(tmp_path / "domain.yml")["slots"]["frame_settings"]["initial_value"]
    ).settings
    assert [(s.fixed, s.starts_item) for s in settings.slots.values()] == [(True, False), (True, False), (False, True)]
    assert settings.label == "{dish} at {price}"
    shown = frames_cli("check", tmp_path / "domain.yml").output
    assert all(part in shown for part in ("sku    any; fixed", "starts an item", "Label: {dish} at {price}"))
