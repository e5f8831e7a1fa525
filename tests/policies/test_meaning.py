import shutil
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
import yaml

from frame_policies import MeaningFramePolicy, check_policy
from frame_policies.meaning import DEFAULT_MODEL
from frame_policies.meaning.cache import VectorCache
from frame_policies.meaning.encoder import CrossEncoder, Encoder, Vectors
from frame_policies.meaning.network import REVISIONS
from frames import FrameStore, FrameTracker, Message, PolicyError
from frames.evaluation.picks.reading import read_picks
from frames.evaluation.picks.scoring import Examiner

REFERS = {"can_contain_frame_ref": True, "on_frame_match_failed": "stay", "on_frame_ambiguous": "ask"}
DOMAIN = {
    "intents": [{"select": REFERS}, {"ask_about": {**REFERS, "on_frame_ref_identified": "populate"}}],
    "slots": {
        **{name: {"frame_slot": True} for name in ("name", "kind", "about", "price", "pets_allowed")},
        "features": {"type": "list", "frame_slot": True},
    },
}
RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
VAGUE = [
    "sounds good",
    "yes please, go ahead",
    "I'll take it",
    "whichever you recommend",
    "great, book that for me",
    "that would be lovely, thanks",
    "hmm let me think",
    "can you tell me more",
    "I want to buy it now",
    "the nice one",
    "the one my sister told me about",
    "perfect, that works for us",
]
HOTELS = [
    {"name": "Casa Verde", "features": ["pool"]},
    {"name": "The Meridian", "features": ["gym"]},
    {"name": "Aurora", "pets_allowed": True},
]


@pytest.fixture(scope="module")
def policy():
    pytest.importorskip("onnxruntime")
    return MeaningFramePolicy()


@pytest.fixture(scope="module")
def reranker(policy, tmp_path_factory):
    pytest.importorskip("onnx")
    from onnx_export import export

    return export(RERANKER, tmp_path_factory.mktemp("bot") / "reranker", REVISIONS[RERANKER])


def after(policy, offers, *texts, intent="select"):
    tracker = FrameTracker.from_domain(DOMAIN, policy)
    step = tracker.bot_step(FrameStore(), create=offers)
    for text in texts:
        step = tracker.step(step.store, Message(intent, text=text) if isinstance(text, str) else text)
    return step


@pytest.mark.parametrize(("name", "library"), [("meaning", "onnxruntime"), ("llm", "httpx")])
def test_without_its_extra_a_policy_names_the_command_that_installs_it(monkeypatch, name, library):
    for module in [library, *(module for module in sys.modules if module.startswith(f"{library}."))]:
        monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(PolicyError, match=rf'checkout .* pip install "\.\[{name}\]"'):
        FrameTracker.from_domain(DOMAIN, name)


def test_the_cache_is_bounded_and_drops_what_was_needed_longest_ago():
    encoded = []
    cache = VectorCache(lambda text: encoded.append(text) or Vectors(np.zeros(50), np.zeros((1, 50))), limit=2000)
    for text in "abacab":
        cache[text]
    assert encoded == list("abcb")


@pytest.mark.parametrize(
    ("files", "problem"), [([], "It needs tokenizer.json"), (["tokenizer.json", "model.onnx"], "can be run")]
)
def test_a_wrong_folder_fails_at_start_up(tmp_path, files, problem):
    pytest.importorskip("onnxruntime")
    for name in files:
        (tmp_path / name).write_text("version https://git-lfs")
    with pytest.raises(PolicyError, match=problem):
        MeaningFramePolicy(tmp_path)
    with pytest.raises(PolicyError, match="is not a folder"):
        MeaningFramePolicy(tmp_path / "missing")
    with pytest.raises(PolicyError, match="'reranker: True'. Give a model's name"):
        MeaningFramePolicy(reranker=True)


@pytest.mark.parametrize(
    ("model", "revision"), [(DEFAULT_MODEL, REVISIONS[DEFAULT_MODEL]), (f"{DEFAULT_MODEL}@v2", "v2"), ("my/own", None)]
)
def test_a_known_model_is_fetched_at_its_pinned_revision(monkeypatch, model, revision):
    hub, asked = pytest.importorskip("huggingface_hub"), []
    monkeypatch.setattr(hub, "try_to_load_from_cache", lambda *names, revision: None)
    monkeypatch.setattr(hub, "hf_hub_download", lambda name, file, revision: asked.append((name, revision)))
    with pytest.raises(PolicyError, match="cannot be fetched"):
        MeaningFramePolicy(model)
    assert asked == [(model.partition("@")[0], revision)]


@pytest.mark.slow
class TestWithTheModel:
    @pytest.mark.parametrize(
        ("text", "meant"),
        [("somewhere to swim", 1), ("the one where I can work out", 2), ("I'm bringing my dog", 3)],
    )
    def test_a_description_needs_no_word_of_the_offer(self, policy, text, meant):
        assert after("rules", HOTELS, text).status == "ambiguous"
        assert after(policy, HOTELS, text).store.current_idx == meant

    def test_a_negation_counts_against(self, policy):
        assert after(policy, HOTELS[:2], "not the one for swimming").store.current_idx == 2

    def test_it_reads_the_reply_to_a_question_and_no_other_message(self, policy):
        step = after(policy, HOTELS, "that one", Message(None, text="somewhere to swim"), intent="ask_about")
        assert step.resumed and step.store.refs == (1,)
        assert not after(policy, HOTELS, "that one", Message("chat", text="tell me a joke")).resumed

    @pytest.mark.parametrize("text", ["great, book that for me", "can I swim there?", "is it good for swimming?"])
    def test_talk_about_the_chosen_offer_stays_with_it(self, policy, text):
        assert after(policy, HOTELS, "the second", Message("ask_about", text=text)).store.refs == (2,)

    def test_short_offers_are_picked_or_asked_about_and_vague_words_pick_none(self, policy):
        picks, _ = read_picks(Path(__file__).parents[2] / "benchmarks/picks.jsonl")
        outcomes = Counter(Examiner(policy).answer(pick).outcome for pick in picks if pick.gold is not None)
        assert outcomes["right"] > outcomes["asks"] and outcomes["wrong"] <= 1
        assert sum(Examiner(policy).answer(pick).outcome == "wrong" for pick in picks if pick.gold is None) <= 1
        for offers in {str(pick.lists): pick.lists[0] for pick in picks}.values():
            assert [text for text in VAGUE if after(policy, offers, text).status != "ambiguous"] == []

    def test_each_text_of_a_frame_is_embedded_once(self, policy, monkeypatch):
        encoded, encode = [], Encoder.encode
        monkeypatch.setattr(Encoder, "encode", lambda self, text: encoded.append(text) or encode(self, text))
        fresh = MeaningFramePolicy()
        for text in ("somewhere to swim", "somewhere to exercise"):
            after(fresh, HOTELS, text)
        assert encoded.count("pool") == 1

    def test_a_bot_that_reads_no_text_gets_no_pick(self, policy):
        tracker = FrameTracker.from_domain({**DOMAIN, "frames": {"read_text": False}}, policy)
        store = tracker.bot_step(FrameStore(), create=HOTELS).store
        assert tracker.step(store, Message("select", text="somewhere to swim")).status == "ambiguous"

    def test_odd_texts_do_no_harm(self, policy):
        offers = [{"name": "\u200b\u200b"}, {"name": "東京 \ud800"}, {"about": "long " * 15000}, {"features": ["pool"]}]
        assert after(policy, offers, "somewhere to swim \ud800").decisions[0].prediction.best == 4

    def test_a_domain_names_a_model_on_the_hub_or_a_folder_beside_it(self, policy, tmp_path):
        from huggingface_hub import try_to_load_from_cache

        (tmp_path / "encoder").mkdir()
        for name in ("onnx/model.onnx", "tokenizer.json"):
            shutil.copy(
                try_to_load_from_cache(DEFAULT_MODEL, name, revision=REVISIONS[DEFAULT_MODEL]), tmp_path / "encoder"
            )
        for model in ("encoder", DEFAULT_MODEL):
            section = {"frames": {"policy": "meaning", "policy_options": {"model": model}}}
            (tmp_path / "domain.yml").write_text(yaml.safe_dump({**DOMAIN, **section}))
            loaded = FrameTracker.from_domain(tmp_path / "domain.yml").policy
            assert after(loaded, HOTELS, "somewhere to swim").store.current_idx == 1

    def test_it_keeps_the_contract(self, policy):
        check_policy(policy)

    @pytest.mark.parametrize("topic", ["description", "name", "negation", "number"])
    def test_it_does_what_the_rules_are_tested_for(self, frames_cli, domains, topic):
        result = frames_cli("test", domains.parent / f"picks_by_{topic}.yml", "--policy", "meaning")
        assert result.exit_code == 0, result.output

    def test_turning_one_frame_down_picks_none_of_the_others(self, policy):
        assert after(policy, HOTELS, "not the one for swimming").status == "ambiguous"

    def test_a_figure_is_left_to_the_rules(self, policy):
        assert after(policy, [{"name": "After"}, {"name": "Dumbo"}], "after 2 is perfect").status == "ambiguous"


@pytest.mark.slow
class TestWithTheReranker:
    def test_the_export_gives_the_models_known_score(self, reranker):
        relevance, question = CrossEncoder(reranker, 1).relevance, "How many people live in Berlin?"
        assert relevance(question, "Berlin is well known for its museums.") == pytest.approx(-4.320078, abs=1e-3)

    def test_it_reads_only_the_best_few_and_lies_beside_the_domain(self, policy, reranker, monkeypatch):
        section = {"frames": {"policy": "meaning", "policy_options": {"reranker": reranker.name}}}
        (reranker.parent / "domain.yml").write_text(yaml.safe_dump({**DOMAIN, **section}))
        loaded, read, relevance = (
            FrameTracker.from_domain(reranker.parent / "domain.yml").policy,
            [],
            CrossEncoder.relevance,
        )
        monkeypatch.setattr(CrossEncoder, "relevance", lambda self, *pair: read.append(pair) or relevance(self, *pair))
        offers = [*({"name": f"Hotel {name}"} for name in "ABCDEFG"), {"about": "Guests like the heated pool."}]
        plain, reranked = (
            after(each, offers, "the one for swimming").decisions[0].prediction for each in (policy, loaded)
        )
        assert plain.best == reranked.best == 8 and len(read) == 3
        assert reranked.probabilities[8] >= plain.probabilities[8]
        check_policy(loaded)

    def test_the_two_kinds_of_model_are_not_mixed_up(self, reranker):
        with pytest.raises(PolicyError, match="is not a cross-encoder"):
            MeaningFramePolicy(reranker=DEFAULT_MODEL)
        with pytest.raises(PolicyError, match="is not a sentence-embedding model"):
            MeaningFramePolicy(reranker)
