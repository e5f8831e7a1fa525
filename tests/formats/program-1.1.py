"""A program written against release 1.1. It reads messages through `Item`, `Pointer` and the toolkit, and prints
what it sees. program-1.1.json is what it printed then."""

import json
from pathlib import Path

from frame_policies import RuleBasedFramePolicy
from frames import FrameTracker, Item, Message, Pointer, toolkit

OFFERS = [
    {"sku": "a", "product": "Aria Kettle", "price": 40, "extras": ["timer"]},
    {"sku": "b", "product": "Borea Toaster", "price": 25, "extras": ["rack"]},
    {"sku": "c", "product": "Cirrus Blender", "price": 90, "extras": ["glass jug"]},
]
TEXTS = ["the second one", "the last one", "the first two", "not the first", "the cheapest", "all of them"]
TEXTS += ["the Borea Toaster", "Aria Kettle and Cirrus Blender", "not the Aria Kettle", "under 30", "with a timer"]
seen = {}


class Watching(RuleBasedFramePolicy):
    def predict(self, request):
        frames, item, evidence = request.frames, request.values, toolkit.Evidence(request)
        listed, named = list(frames.listed), evidence.named()
        scores = evidence.scores(listed)
        seen[request.text] = {
            "values": dict(item),
            "excluded": dict(item.excluded),
            "pointers": [[p.kind, p.slot, p.rank, p.size, p.negated] for p in item.pointers],
            "narrowed": toolkit.narrow(frames, listed, item.pointers),
            "named": named and sorted({*named.frames, *(seen.get(request.text, {}).get("named") or ())}),
            "allowed": evidence.allowed(listed),
            "leaders": toolkit.leaders(scores) if not named and toolkit.favours_some(scores) else None,
            "spans": toolkit.entity_spans(request.message),
        }
        if named:
            seen[request.text]["may be named"] = toolkit.may_be_named(frames, item.wording, listed)
        return super().predict(request)

    def read_answer(self, request):
        answer = toolkit.read_answer(request, self.weigh_words)
        seen[f"the answer {request.text}"] = answer.best
        return answer


tracker = FrameTracker.from_domain(Path(__file__).with_name("domain-1.1.yml"), Watching())
store = tracker.bot_step(tracker.start(), create=OFFERS).store
for text in TEXTS:
    tracker.step(store, Message("select", text=text))
tracker.step(store, Message("select", {"extras": "rack"}, "the one with a rack"))
tracker.step(store, Message("select", [{"entity": "extras", "value": "rack", "role": "not"}], "without a rack"))
tracker.step(tracker.step(store, Message("select", text="that one")).store, Message("select", text="Borea Toaster"))

seen["own pointers"] = [
    toolkit.narrow(store, [1, 2, 3], [p]) for p in (Pointer("most", "price"), Pointer("ordinal", rank=2))
]
seen["own item"] = [dict(own := Item(size="small").but({"size": "large"}, taken=frozenset([1]))), list(own.taken)]
seen["values"] = [
    toolkit.same("Café", "cafe"),
    toolkit.number("$1,200"),
    toolkit.show(2.0),
    toolkit.words_of("Dé Luxe"),
]
seen["words"] = ["en" in toolkit.languages(), "second" in json.dumps(toolkit.built_in("en"))]
seen["texts"] = toolkit.texts_of(store[3])
print(json.dumps(seen))
