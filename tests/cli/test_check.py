from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SLOTS = "slots: {item: {frame_slot: {least: [best]}}, size: {frame_slot: true, type: categorical, values: [s]}}\n"
IMPORTER = "importers: [{name: frames.rasa.importer.FramesImporter}]"
INSIDE = f"{SLOTS}intents: [{{pick: {{can_contain_frame_ref: true}}}}]\nframes: {{runs_in: rasa}}"
BOT = {
    "domain.yml": INSIDE.replace("rasa", "action_server"),
    "config.yml": IMPORTER,
    "endpoints.yml": "action_endpoint:\n  url: ${ACTIONS}/webhook",
    "actions/__init__.py": "import frames.rasa",
    "data/nlu.yml": "nlu: [{intent: pick, examples: '- that one'}]",
    "data/rules.yml": "rules: [{rule: a, steps: [{or: [{intent: pick}]}]}]",
}


@pytest.fixture
def check(frames_cli, tmp_path, monkeypatch):
    def run(files, *arguments):
        for name, text in files.items():
            if text is not None:
                (tmp_path / name).parent.mkdir(exist_ok=True)
                (tmp_path / name).write_text(text)
        monkeypatch.chdir(tmp_path)
        return frames_cli("check", *arguments)

    return run


@pytest.mark.parametrize("arguments", [(), (".",), ("domain.yml",)])
def test_the_whole_folder_is_checked_however_it_is_named(check, arguments):
    assert check(BOT, *arguments).output.endswith("No mistakes found.\n")
    result = check({"config.yml": "language: en"}, *arguments)
    assert result.exit_code == 1 and "config.yml: lacks our importer" in result.output


@pytest.mark.parametrize(
    ("changes", "finding"),
    [
        ({"config.yml": IMPORTER.replace(".importer", "")}, "Mistake: config.yml: lacks our importer"),
        ({"config.yml": IMPORTER.replace("]", ", {name: RasaFileImporter}]")}, "Mistake: config.yml, line 1: RasaF"),
        ({"config.yml": "importers: [FramesImporter]"}, "Mistake: config.yml, line 1: an importer needs a 'name'"),
        ({"config.yml": "importers: [{name: mine.Importer}]"}, "Warning: config.yml: names the importer"),
        ({"config.yml": "", "exported/domain.yml": ""}, "Warning: config.yml: lacks our importer"),
        ({"endpoints.yml": "# action_endpoint:"}, "Mistake: endpoints.yml: has no 'action_endpoint'"),
        ({"actions/__init__.py": "# import frames.rasa"}, "Mistake: actions: nothing here imports"),
        ({"actions/a.py": "from frames.rasa import *\nFrameRemoved(f)"}, "uses FrameRemoved"),
        ({"domain.yml": INSIDE, "actions/__init__.py": "x = tracker.frames"}, "Mistake: actions: nothing here"),
        ({"domain.yml": INSIDE, "actions/__init__.py": None, "endpoints.yml": None}, "No mistakes found."),
        ({"domain.yml": INSIDE.replace("pick", "nlu_fallback")}, "No mistakes found."),
        ({"data/nlu.yml": "nlu: [{intent: greet}]"}, "Warning: data: has no NLU examples for pick"),
        ({"data/rules.yml": "stories: [{steps: [{intent: greet}]}]"}, "Warning: data: has no rule or story for pick"),
    ],
)
def test_what_a_newcomer_forgets(check, changes, finding):
    result = check({**BOT, **changes})
    assert finding in result.output
    assert result.exit_code == ("Mistake: " in result.output)
    assert ("No mistakes found" in result.output) == finding.startswith("No")


@pytest.mark.parametrize(
    ("intent", "section", "finding"),
    [
        ("colour: blue", "", "Mistake: domain.yml, line 2: intent 'a': neither frames nor Rasa knows the key 'colour'"),
        ("use_entities: []", "", "No mistakes found"),
        ("on_frame_ref_identified: update, on_frame_match_failed: create_new", "", "no effect with 'update'"),
        ("searches: true, on_frame_match_failed: stay", "", "states no wish"),
        ("searches: true, into: cart", "collections: {cart: }", "a search looks outside"),
        ("into: cart, within: cart", "collections: {cart: }", "can use both"),
        ("within: cart, on_frame_match_failed: stay", "collections: {cart: }", "can never get a frame"),
        ("into: cart", "collections: {cart: {words: [best]}}", "and under 'least' of slot 'item'"),
        ("into: cart", "collections: {cart: {count: size}}", "Give that slot 'identifies: false'"),
        ("", "policy_timeout: 2", "the policy 'rules' never waits"),
        ("", "key: item, collections: {people: {slots: [item]}}", "'key' has no effect"),
        ("", "catalogue: {by: item, items: {tea: {size: [s, xl]}}}", "The catalogue allows ['xl']"),
        ("", "collections: {c: {slots: [size]}}, catalogue: {by: item, items: {t: {size: [s]}}}", "no frame has both"),
    ],
)
def test_settings_that_can_have_no_effect(check, intent, section, finding):
    domain = f"{SLOTS}intents: [{{a: {{can_contain_frame_ref: true, {intent}}}}}]\nframes: {{{section}}}"
    assert finding in check({"domain.yml": domain}).output


def test_the_settings_of_collections_and_the_catalogue_are_shown(frames_cli):
    shop, counter = (frames_cli("check", ROOT / f"tests/conversations/domains/{n}.yml") for n in ("shop", "counter"))
    assert "Collection: cart; words: cart, basket; count: quantity" in shop.output
    assert "found: copy; not found: stay; ambiguous: ask; into: cart" in shop.output
    assert "Catalogue: 3 items by drink; with size, extras" in counter.output


@pytest.mark.parametrize("config", sorted(ROOT.glob("examples/*/config.yml")), ids=lambda path: path.parent.name)
def test_the_example_bots_are_clean(frames_cli, config):
    assert frames_cli("check", config.parent).output.endswith("No mistakes found.\n")
