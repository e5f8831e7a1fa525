import pytest
import yaml

from frames import FrameStore, FrameTracker, Message
from frames.domain.parser import load_settings
from frames.domain.yaml_writing import dump_for_rasa
from frames.model.errors import InputError
from frames.model.settings import FrameIntent
from frames.rasa.stock import load_stock_domain

DOMAIN = """\
version: "3.1"
intents: [search, add, {drop: {use_entities: []}}, greet]
entities: [product, quantity]
slots:
  product: {type: text, mappings: []}
  quantity: {type: any, initial_value: 1, mappings: [{type: from_entity, entity: quantity, intent: add}]}
  note: {type: text, mappings: [{type: from_text, intent: greet, conditions: [{active_loop: null}]}]}
"""
FILE = """\
version: 1
frame_slots: [product, quantity, note]
collections: {cart: {count: quantity}}
roles:
  search: search
  add: add
  drop: {role: remove, on_frame_ambiguous: most_recent}
"""


@pytest.fixture
def bot(tmp_path, monkeypatch):
    def write(files):
        for name, text in {"domain.yml": DOMAIN, "frames.yml": FILE, **files}.items():
            if text is not None:
                (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
                (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return tmp_path

    monkeypatch.chdir(tmp_path)
    return write


def test_a_role_stands_for_its_keys_and_a_key_overrides_it(bot):
    settings = load_settings(bot({}) / "domain.yml")
    assert settings.intent("search") == FrameIntent("search", True, searches=True)
    assert settings.intent("add") == FrameIntent("add", True, "stay", "copy", "ask", into="cart")
    assert settings.intent("drop") == FrameIntent("drop", True, "stay", "remove", "most_recent", within="cart")
    assert not settings.intent("greet").can_contain_frame_ref
    assert [slot.identifies for slot in settings.frame_slots.values()] == [True, False, True]
    assert {"drop": {"use_entities": []}} in load_stock_domain(bot({}) / "domain.yml")["intents"]


@pytest.mark.parametrize(
    ("files", "path"),
    [
        ({}, "frames.yml"),
        ({"config.yml": ""}, "."),
        ({"config.yml": "", "domain.yml": None, "parts/a.yml": DOMAIN.replace("\n", "\r")}, "frames.yml"),
        ({"domain.yml": None, "domain/a.yml": DOMAIN}, "domain"),
        ({"domain.yml": None, "domain/a.yml": DOMAIN, "frames.yml": None, "domain/frames.yml": FILE}, "domain"),
        ({"frames.yml": None, "frames.yaml": FILE}, "domain.yml"),
        ({"frames.yml": FILE.replace("\n", "\r\n").encode("utf-16")}, "domain.yml"),
        ({"frames.yml": FILE.replace("[product, quantity, note]", "{product: true, quantity: , note: {}}")}, "."),
    ],
)
def test_the_file_is_found_and_read_however_the_bot_is_laid_out(bot, frames_cli, files, path):
    bot(files)
    settings = load_settings(path)
    assert list(settings.frame_slots) == ["product", "quantity", "note"] and settings.intent("add").into == "cart"
    assert "add       add    = found: copy; not found: stay" in frames_cli("check", path).output


def test_a_part_of_a_domain_may_still_be_called_frames_yml(bot):
    bot({"frames.yml": "frames: {max_frames: 7}"})
    assert load_settings(".").max_frames == 7


@pytest.mark.parametrize("as_mapping", [False, True])
def test_the_file_serves_without_a_domain(bot, as_mapping):
    text = FILE.replace("quantity, note]", "quantity: {initial_value: 1}, tags: {type: list}]")
    bot({"domain.yml": None, "frames.yml": text})
    tracker = FrameTracker.from_domain(yaml.safe_load(text) if as_mapping else "frames.yml")
    store = tracker.bot_step(FrameStore(), create=[{"product": "Aria"}, {"product": "Borea"}]).store
    (line,) = tracker.step(store, Message("add", text="add the second one")).store.collection("cart")
    assert (line["product"], line["quantity"], tracker.settings.slots["tags"].is_list) == ("Borea", 1, True)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("version: 1", "version: 2", "line 1: the version is 2, and this release reads 'version: 1'"),
        ("add: add", "add: ad", "line 6: intent 'add' has the unknown role 'ad'. Did you mean 'add'"),
        ("add: add", "add:", "line 6: intent 'add' has no 'role'. Choose from: wish"),
        ("add: add", "add: [add]", "line 6: intent 'add' has the unknown role"),
        ("add: add", "ad: add", "line 6: the domain has no intent 'ad'. Did you mean 'add'"),
        ("add: add", "add: {role: add, int: cart}", "line 6: intent 'add' has the unknown key 'int'"),
        ("add: add", "add: {role: add, into: car}", "line 6: intent 'add': 'into' names 'car'"),
        ("add: add", "add: add\n  add: ask", "line 7, column 3: 'add' is given twice"),
        ("note]", "notes]", "line 2: the domain has no slot 'notes'. Did you mean 'note'"),
        ("note]", "note, note]", "line 2: frame slot 'note' is given twice"),
        ("note]", "note: {type: list}]", "line 2: slot 'note': 'type' belongs in the domain"),
        ("note]", "note: {fixd: true}]", "line 2: frame slot 'note' has the unknown key 'fixd'"),
        ("note]", "note: fixed]", "line 2: frame slot 'note' must hold 'key: value' pairs"),
        ("roles:", "intents:", "line 4: 'intents' belongs in the domain. Here, write 'roles'"),
        ("roles:", "role:", "line 4: frames.yml has the unknown key 'role'. Did you mean 'roles'"),
        ("{cart:", "{wishes: , cart:", "line 6: intent 'add' must say which collection it works on"),
        ("version: 1", "max_frames: 0", "line 1: 'max_frames' is 0"),
    ],
)
def test_a_mistake_is_named_with_its_place(bot, old, new, problem):
    bot({"frames.yml": FILE.replace(old, new)})
    with pytest.raises(InputError, match=f"frames.yml, {problem}"):
        load_settings("domain.yml")


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        (
            "add,",
            "{add: {searches: true}},",
            "line 6: the role of 'add' is given twice: here, and in domain.yml, line 2",
        ),
        ("text, mappings: []", "text, frame_slot: true", "frame slot 'product' is given twice: here, and in domain"),
        ("slots:", "frames: {collections: {}}\nslots:", "line 3: 'collections' is given twice"),
        ("slots:", "frames: {key: product}\nslots:", "domain.yml, line 4: 'key' belongs in frames.yml"),
    ],
)
def test_check_names_a_setting_that_the_domain_has_too(bot, frames_cli, old, new, problem):
    bot({"domain.yml": DOMAIN.replace(old, new, 1)})
    result = frames_cli("check")
    assert result.exit_code == 1 and problem in result.output


@pytest.mark.parametrize("text", ["", "slots: [product]", "frames: {runs_in: rasa}"])
def test_a_file_without_settings_is_not_passed_over_in_silence(bot, frames_cli, text):
    bot({"frames.yml": text})
    with pytest.raises(InputError, match="frames.yml: is not read"):
        load_settings("domain.yml")
    bot({"frames.yml": text, "domain.yml": f"{DOMAIN}frames: {{max_frames: 5}}"})
    assert "Warning: frames.yml: is not read" in frames_cli("check").output


def test_the_files_sections_are_not_passed_over_in_a_domain(bot):
    with pytest.raises(InputError, match="domain.yml, line 9: 'frame_slots' belongs in frames.yml"):
        load_settings(bot({"domain.yml": DOMAIN + FILE.replace("version: 1", ""), "frames.yml": None}) / "domain.yml")


def test_the_commands_take_the_file_without_a_domain(bot, frames_cli):
    bot({"domain.yml": None})
    assert "No mistakes" in frames_cli("check").output and "already" in frames_cli("migrate").output
    assert "Aria" in frames_cli("shell", input='/search{"product": "Aria"}\n').output
    assert frames_cli("simulate", "frames.yml", "--conversations", "3", "--out", "made.yml").exit_code == 0
    assert "3 passed" in frames_cli("test", "made.yml").output


@pytest.mark.parametrize(
    ("slot", "mappings", "warns"),
    [
        ("price", "[{type: from_entity, entity: quantity}]", True),
        ("unit_cost", "[{type: from_text, intent: add}]", True),
        ("price: {fixed: true}", "[{type: from_entity, entity: quantity}]", False),
        ("price", "[{type: from_entity, entity: quantity, intent: [search, drop]}]", False),
        ("price", "[]", False),
        ("max_price", "[{type: from_entity, entity: quantity}]", False),
        ("coffee", "[{type: from_entity, entity: quantity}]", False),
    ],
)
def test_check_warns_of_a_price_that_a_message_could_overwrite(bot, frames_cli, slot, mappings, warns):
    domain = f"{DOMAIN}  {slot.partition(':')[0]}: {{type: any, mappings: {mappings}}}"
    bot({"domain.yml": domain, "frames.yml": FILE.replace("note]", f"note, {slot}]")})
    assert ("Warning: frames.yml, line 2: a message could overwrite" in frames_cli("check").output) == warns


def test_files_that_are_no_part_of_the_domain_are_skipped_in_a_bots_folder(bot, frames_cli):
    others = {
        "config.yml": "importers: [{name: frames.rasa.importer.FramesImporter}]",
        "credentials.yml": "slack:\n  slack_token: ${NOT_SET}",
        "chart/templates/pod.yaml": "{{- if .Values.on }}\nkind: Pod\nspec:\n  actions: {{ .Values.a }}\n{{- end }}",
        "chart/values.yaml": "config: {debug: true}\ntemplates: [a]",
        "deploy.yml": "kind: Pod\n---\nkind: Service",
        "latin.yml": "name: café".encode("latin-1"),
        "data/odd.yml": "a: 1\n---\nb: 2",
        "menu.yml": "{by: product, items: {tea: }}",
        "frames.yml": f"{FILE}catalogue: menu.yml\nruns_in: rasa",
    }
    folder = bot(others)
    (folder / "gone.yml").symlink_to("nowhere.yml")
    assert load_settings(".").catalogue.by == "product" and "config" not in load_stock_domain(folder)
    assert frames_cli("export", ".", "--out", f"{folder}-out").exit_code == 0
    assert "No mistakes" in frames_cli("check", ".").output
    with pytest.raises(InputError, match="more.yml, line 2"):
        load_settings(bot({"more.yml": "intents: [a\nslots: {}"}))


def test_a_domain_that_the_models_was_written_over_means_what_it_did(bot, frames_cli):
    domain = bot({"data/nlu.yml": "nlu: [{intent: add, examples: '- buy it'}]", "config.yml": ""}) / "domain.yml"
    stock, settings = load_stock_domain(domain), load_settings(domain)
    domain.write_text(dump_for_rasa(stock))
    assert load_settings(domain).slots == settings.slots
    assert {**load_stock_domain(domain), "slots": None} == {**stock, "slots": None}
    assert "`frames migrate` takes them out" in frames_cli("check").output
    assert frames_cli("migrate").exit_code == 0
    assert yaml.safe_load(domain.read_text())["slots"] == yaml.safe_load(DOMAIN)["slots"]


def test_later_edits_of_such_a_domain_count(bot):
    domain = bot({}) / "domain.yml"
    stock = load_stock_domain(domain)
    stock["slots"]["quantity"]["mappings"][0]["intent"] = "search"
    stock["slots"]["note"]["mappings"].append({"type": "from_entity", "entity": "product"})
    domain.write_text(dump_for_rasa(stock))
    slots = load_settings(domain).slots
    assert slots["quantity"].mappings[0].intents == ("search",)
    assert [mapping.type for mapping in slots["note"].mappings] == ["from_text", "from_entity"]
