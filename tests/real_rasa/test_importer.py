from pathlib import Path

import pytest

BOT = Path(__file__).parent / "bot"


@pytest.fixture
def importer():
    from frames.rasa.importer import FramesImporter

    return FramesImporter


def test_rasa_accepts_every_sample_domain_through_the_importer(importer, shared):
    # The others are written for Botfront and Rasa Pro, whose own keys Rasa 3.6 rejects.
    for folder in (shared / "rasa-domains").glob("v[123]-*"):
        if "alias" not in folder.name:
            assert "frame_state" in [slot.name for slot in importer(None, str(folder)).get_domain().slots], folder


def test_a_mistake_stops_training_with_its_place(importer, tmp_path):
    from rasa.shared.exceptions import RasaException

    (tmp_path / "domain.yml").write_text("slots:\n  city: {type: text, frame_slots: true}")
    with pytest.raises(RasaException, match="line 2.*Did you mean 'frame_slot'"):
        importer(None, str(tmp_path / "domain.yml")).get_domain()


def test_a_config_without_rule_policy_gets_one(importer, tmp_path):
    (tmp_path / "config.yml").write_text("language: en\npolicies: [{name: MemoizationPolicy}]")
    assert importer(str(tmp_path / "config.yml")).get_config()["policies"][-1]["name"] == "RulePolicy"


def test_unchanged_data_keeps_its_fingerprint(importer):
    first, second = (importer(None, str(BOT / "domain"), str(BOT / "data")).get_stories() for _ in range(2))
    assert first.fingerprint() == second.fingerprint()


def test_an_entity_in_a_story_still_sets_its_frame_slot(importer, tmp_path):
    domain, stories = tmp_path / "domain.yml", tmp_path / "stories.yml"
    domain.write_text("intents: [inform]\nentities: [city]\nslots: {city: {type: text, frame_slot: true}}")
    stories.write_text("version: '3.1'\nstories:\n- story: s\n  steps: [{intent: inform, entities: [{city: Goa}]}]")
    bot = importer(None, str(domain), str(stories))
    (step,) = (each for each in bot.get_stories().story_steps if each.block_name == "s")
    assert "SlotSet(key: city, value: Goa)" in map(repr, step.explicit_events(bot.get_domain()))


def rasas_and_ours(importer, path):
    from rasa.shared.importers.rasa import RasaFileImporter

    return [each(None, str(path)).get_domain() for each in (RasaFileImporter, importer)]


@pytest.mark.parametrize("text", ['"That is ${price}"', '"Welcome to ${SHOP}"', r'"Hi \ud83d\ude00"', r"caf\u00e9"])
def test_a_response_is_read_as_rasa_reads_it(importer, tmp_path, monkeypatch, text):
    monkeypatch.setenv("SHOP", "Acme")
    (tmp_path / "domain.yml").write_text(f"responses:\n  utter_a:\n  - text: {text}\n")
    rasas, ours = rasas_and_ours(importer, tmp_path / "domain.yml")
    assert ours.responses["utter_a"] == rasas.responses["utter_a"]


def test_a_split_domain_is_merged_as_rasa_merges_it(importer, tmp_path):
    for name, minutes in (("a", 60), ("b", 5), ("c", 60)):
        (tmp_path / f"{name}.yml").write_text(
            f"entities: [{{city: {{roles: [{name}]}}}}]\nresponses: {{utter_a: [{{text: {name}}}]}}\n"
            f"session_config: {{session_expiration_time: {minutes}, carry_over_slots_to_new_session: true}}"
        )
    rasas, ours = (
        (d.session_config, d.entity_properties.roles, d.responses["utter_a"])
        for d in rasas_and_ours(importer, tmp_path)
    )
    assert ours == rasas


@pytest.mark.parametrize("names", ["ab", "ba"])
def test_an_intent_that_two_files_list_keeps_its_frame_settings(importer, tmp_path, names):
    (tmp_path / f"{names[0]}.yml").write_text("intents: [inform]")
    (tmp_path / f"{names[1]}.yml").write_text("intents: [{inform: {can_contain_frame_ref: true}}]")
    assert engine_of(importer(None, str(tmp_path))).settings.intent("inform").can_contain_frame_ref


def engine_of(bot):
    from frames.rasa.loading import engine_for

    return engine_for(bot.get_domain().as_dict()["slots"]["frame_settings"]["initial_value"])


def test_a_variable_gives_every_frame_its_initial_value(importer, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME_CITY", "Pune")
    (tmp_path / "domain.yml").write_text("slots:\n  city:\n    frame_slot: true\n    initial_value: ${HOME_CITY}\n")
    assert engine_of(importer(None, str(tmp_path / "domain.yml"))).start().current["city"] == "Pune"


def test_a_bots_own_ref_slot_keeps_its_mapping(importer, tmp_path):
    (tmp_path / "domain.yml").write_text("slots: {ref: {type: text, mappings: [{type: custom, action: action_ref}]}}")
    rasas, ours = (domain.as_dict()["slots"]["ref"] for domain in rasas_and_ours(importer, tmp_path / "domain.yml"))
    assert ours == rasas


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_domain_may_be_saved_as_windows_does(importer, tmp_path, encoding):
    (tmp_path / "domain.yml").write_bytes("intents:\r\n- café\r\n".encode(encoding))
    assert "café" in importer(None, str(tmp_path / "domain.yml")).get_domain().intents


BOMB = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))


@pytest.mark.parametrize(
    ("text", "problem"), [(BOMB, "aliases expand past the limit"), ("slots: [a", "line 3, column 1")]
)
def test_a_file_that_cannot_be_read_stops_training_with_the_cause(importer, tmp_path, text, problem):
    from rasa.shared.exceptions import RasaException

    (tmp_path / "domain.yml").write_text(f"intents: [greet]\n{text}")
    with pytest.raises(RasaException, match=problem):
        importer(None, str(tmp_path / "domain.yml")).get_domain()


def test_nlu_examples_travel_without_changing_what_the_policies_train_on(importer, tmp_path):
    from rasa.graph_components.providers.domain_for_core_training_provider import DomainForCoreTrainingProvider

    from frames.rasa.loading import engine_for

    (tmp_path / "domain.yml").write_text("intents: [{add: {can_contain_frame_ref: true}}]")
    (tmp_path / "data").mkdir()
    before = importer(None, str(tmp_path / "domain.yml"), str(tmp_path / "data")).get_domain()
    (tmp_path / "data" / "a.yml").write_text("nlu:\n- intent: add\n  examples: |\n    - Add the [Aria](product)")
    (tmp_path / "data" / "b.json").write_text(
        '{"rasa_nlu_data": {"common_examples": [{"text": "buy", "intent": "add"}]}}'
    )
    after = importer(None, str(tmp_path / "domain.yml"), str(tmp_path / "data")).get_domain()
    engine = engine_for(after.as_dict()["slots"]["frame_settings"]["initial_value"], after.as_dict())
    assert sorted(engine.settings.examples["add"]) == ["add the _", "buy"]
    pruned = DomainForCoreTrainingProvider.create_pruned_version
    assert pruned(before).fingerprint() == pruned(after).fingerprint()


def test_the_bots_folder_as_the_domain_may_hold_files_that_rasa_skips(importer, tmp_path, monkeypatch):
    files = {
        "config.yml": "language: en",
        "domain.yml": "intents: [pick]\nslots: {city: {type: text, mappings: []}}",
        "frames.yml": "frame_slots: [city]\nroles: {pick: select}\npolicy_options:\n  name: ${CITY_POLICY}",
        "credentials.yml": "slack:\n  slack_token: ${NOT_SET}",
        "pod.yaml": "{{- if .Values.on }}\nkind: Pod\n{{- end }}",
        "deploy.yml": "kind: Pod\n---\nkind: Service",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CITY_POLICY", "mine")
    rasas, ours = rasas_and_ours(importer, ".")
    assert ours.intents == rasas.intents
    settings = engine_of(importer(None, ".")).settings
    assert settings.intent("pick").on_frame_ambiguous == "ask" and settings.policy_options == {"name": "mine"}
