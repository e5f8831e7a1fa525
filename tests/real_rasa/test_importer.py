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
