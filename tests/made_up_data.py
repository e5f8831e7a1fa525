"""Made-up dialogues in the corpus's format, and made-up conversations to train on."""

import json
import random
from contextlib import contextmanager
from unittest.mock import patch

from frames.evaluation.corpus.dialogues import FOLD_OF_USER

CITIES = ["Goa", "Oslo", "Riga", "Lima", "Bern", "Kobe", "Quito", "Perth"]
HOTELS = ["Palm", "Dune", "Reef", "Lodge", "Plaza", "Astor", "Birch", "Coral", "Tower", "Haven"]


def act(name, refs=None, id=None, **slots):
    """`refs` maps a frame's number to the slots that refer to it."""

    def args(values):
        return [{"key": key, "val": value} for key, value in values.items()]

    pointers = [{"frame": frame, "annotations": args(values)} for frame, values in (refs or {}).items()]
    extra = [{"key": "ref", "val": pointers}] * bool(refs) + [{"key": "id", "val": id}] * bool(id)
    plain = args(slots) + [slot for pointer in pointers for slot in pointer["annotations"]]
    return {"name": name, "args": args(slots) + extra}, {"name": name, "args": plain}


def turn(author, text, active, frames, *acts):
    infos = [{name: [{"val": value, "negated": False}] for name, value in frame.items()} for frame in frames]
    labels = {
        "active_frame": active,
        "frames": [{"frame_id": number, "info": info} for number, info in enumerate(infos, 1)],
        "acts": [each[0] for each in acts],
        "acts_without_refs": [each[1] for each in acts],
    }
    return {"author": author, "text": text, "labels": labels}


def dialogue(id, fold, turns):
    user = next(user for user in FOLD_OF_USER if FOLD_OF_USER[user] == fold)
    return {"id": id, "user_id": user, "turns": turns}


def trip(id, fold, city="Goa"):
    """Six user turns, with 7 acts and 8 slots. One turn creates a frame, and one switches."""
    wish = {"dst_city": city, "budget": "1900.0"}
    palm, dune = {**wish, "name": "Palm", "price": "900.0"}, {**wish, "name": "Dune", "price": "700.0"}
    three = [wish, palm, dune]
    four = [*three, {**wish, "dst_city": "Leh"}]
    turns = [
        turn("user", f"{city} for $1,900", 1, [wish], act("greeting"), act("inform", dst_city=city, budget="$1,900")),
        turn("wizard", "Palm or Dune?", 1, three, act("offer", id=2), act("offer", id=3)),
        turn("user", "Prices?", 1, three, act("request_compare", {2: {}, 3: {}}, price=None)),
        turn("wizard", "900 and 700.", 1, three, act("inform")),
        turn("user", "Leh, same budget", 4, four, act("inform", {1: {"budget": None}}, dst_city="Leh")),
        turn("wizard", "Nothing.", 4, four, act("no_result")),
        turn("user", "The $900 one then", 2, four, act("switch_frame", {2: {"price": "$900"}})),
        turn("wizard", "Book it?", 2, four, act("suggest", action="book")),
        turn("user", "Yes", 2, four, act("affirm", {2: {"action": "book"}})),
        turn("wizard", "Done.", 2, four, act("inform")),
        turn("user", "Is there wifi?", 2, four, act("request", wifi=None)),
    ]
    return dialogue(id, fold, turns)


@contextmanager
def small_networks():
    """A context in which the learned policy's text ranker is fitted in a fraction of the time."""
    with (
        patch.multiple("frame_policies.learned.text.network_fitting", MEMBERS=2, HIDDEN=24, MIN_STEPS=120),
        patch("frame_policies.learned.text.review_fitting.MODELS", 1),
    ):
        yield


def write_json(path, data):
    path.write_text(json.dumps(data), encoding="utf-8")
    return path


def write_oldest_wins(folder, count, seed=0, slot="city", wish="inform", back="go_back"):
    """Conversations in which a city named again means its oldest offer. The rules take the newest."""
    refers = {"can_contain_frame_ref": True, "on_frame_match_failed": "stay"}
    domain = {
        "intents": [
            {wish: {"can_contain_frame_ref": True}},
            {back: refers},
            {"choose": {**refers, "on_frame_ambiguous": "ask"}},
            {"cancel": {**refers, "on_frame_ref_identified": "remove"}},
        ],
        "slots": {slot: {"frame_slot": True}, "price": {"frame_slot": True}},
    }
    write_json(folder / "domain.yml", domain)
    chance, conversations = random.Random(seed), []
    for number in range(count):
        home, *others = chance.sample(CITIES, 4)
        cities = chance.choices(others, k=chance.randint(3, 6))
        wanted = chance.choice(cities)
        turns = [
            {"user": home, "intent": wish, "entities": {slot: home}, "expect": {"current": 0}},
            {"bot": {"create": [{slot: city, "price": chance.randrange(500, 900)} for city in cities]}},
            {"user": wanted, "intent": back, "entities": {slot: wanted}},
        ]
        turns[2]["expect"] = {"current": 1 + cities.index(wanted)}
        conversations.append({"name": f"trip {number}", "turns": turns})
    return write_json(folder / f"trips-{seed}.yml", {"domain": "domain.yml", "conversations": conversations})


def write_trips(folder, count, seed=0, swapped=False, decides=True):
    """Conversations of searches and picks. With `swapped`, the NLU takes every search for a pick, and the reverse."""
    framed = {"can_contain_frame_ref": True, "policy_decides": decides}
    refers = {"can_contain_frame_ref": True, "on_frame_match_failed": "stay"}
    domain = {
        "intents": [
            {"search": framed},
            {"select": {**framed, **refers}},
            {"cancel": {**refers, "on_frame_ref_identified": "remove"}},
        ],
        "slots": {
            "city": {"frame_slot": {"carry_over": True}},
            "hotel": {"frame_slot": True},
            "price": {"frame_slot": True},
        },
    }
    write_json(folder / "domain.yml", domain)
    search, select = ("select", "search") if swapped else ("search", "select")
    chance, conversations = random.Random(seed), []

    def user(intent, wordings, current, **entities):
        text = chance.choice(wordings).format(*entities.values())
        return {"user": text, "intent": intent, "entities": entities, "expect": {"current": current}}

    for number in range(count):
        cities, turns, frames = chance.sample(CITIES, 3), [], []
        for city in cities:
            turns.append(user(search, ["what about {}", "anything in {}?", "try {}"], len(frames), city=city))
            frames.append(city)
            if city == cities[0] and chance.random() < 0.5:
                continue
            hotels = chance.sample(HOTELS, chance.randint(2, 3))
            turns.append({"bot": {"create": [{"hotel": h, "price": chance.randrange(500, 900)} for h in hotels]}})
            at, frames = len(frames) - 1, frames + hotels
            if chance.random() < 0.5:
                turns.append(user(search, ["thanks"], at))
            if chance.random() < 0.6 and frames.count(hotel := chance.choice(hotels)) == 1:
                turns.append(user(select, ["I will take the {}", "the {} please"], frames.index(hotel), hotel=hotel))
        if frames[1] == cities[1]:
            turns.append(user(select, ["back to {}", "{} after all"], 0, city=cities[0]))
        conversations.append({"name": f"trip {number}", "turns": turns})
    return write_json(folder / f"trips-{seed}.yml", {"domain": "domain.yml", "conversations": conversations})


def all_of(item):
    """An item's values and attributes, in a form that compares equal when they are the same."""
    return {**vars(item), "values": dict(item), "_wording": item.wording.text}
