"""Searching. Each result becomes a frame, so the user can pick it by name, description, price or position."""

import re

from rasa_sdk import Action
from rasa_sdk.events import SlotSet

from frames.rasa import FrameCreated, FramesShown, read_message

from .backend import PRODUCTS, STOCK, named_in, sharing_words, spoken_of

PAGE = 3
NOT_WANTED = re.compile(r"(?:\bnot|n't) [^,.]*", re.IGNORECASE)
NARROWS = re.compile(r"just|only", re.IGNORECASE)
WIDENS = re.compile(r"\b(?:everything|products?)\b", re.IGNORECASE)
EXTREME = re.compile(r"\b(?:cheapest|(?:most|least) expensive)\b(?!.*\b(?:cart|basket|these|those))", re.IGNORECASE)
PRICE_OR_STOCK = re.compile(r"much|many|cost|price|cheap|expensive|stock|left", re.IGNORECASE)
CLOSEST = "The closest that I have:"
NOT_ADDED = 'I have added nothing yet. For that, say "add" and a name.'
DETAILS = "The {product} costs ${price}: {about}. We have {left} in stock."


def search(tracker, said) -> list[dict]:
    """The products that the words or the category point to, within any limits, as in "nothing over 300"."""
    text = NOT_WANTED.sub("", tracker.latest_message["text"])
    orders = [pointer.kind for pointer in said.pointers if pointer.kind in ("least", "most")]
    pool = (NARROWS.match(text) and tracker.get_slot("found")) or PRODUCTS
    if kinds := [of_category(kind, pool) or of_category(kind, PRODUCTS) for kind in said.values.get("category", ())]:
        found = [each for kind in kinds for each in sharing_words(text, kind) or kind]
    else:  # "do you sell phones?" finds nothing
        near = pool if WIDENS.search(text) or pool is not PRODUCTS else of_category(tracker.get_slot("category"), pool)
        found = sharing_words(text, near) or sharing_words(text, PRODUCTS)
        found = found or ((said.fitting(near) or pool) if said.ranges or orders else [])
    unwanted = sharing_words(" ".join(NOT_WANTED.findall(tracker.latest_message["text"])), found)
    found = said.fitting([each for each in PRODUCTS if each in found and each not in unwanted])
    return sorted(found, key=lambda each: each["price"], reverse=orders[0] == "most") if orders else found


def of_category(category: str, products) -> list[dict]:
    return [each for each in products if each["category"] == category]


def offer(dispatcher, found: list[dict], seen: int = 0, heading: str = "") -> list:
    """Show the page after the `seen` first results."""
    page = found[seen : seen + PAGE]
    if not page:
        dispatcher.utter_message(response="utter_no_more" if seen else "utter_nothing_found")
        return [] if seen else [FramesShown([])]
    lines = [f"{n}. {each['product']}, ${each['price']}: {each['about']}" for n, each in enumerate(page, seen + 1)]
    more = f'Say "more" for the other {left}.' if (left := len(found) - seen - len(page)) else ""
    dispatcher.utter_message(text="\n".join(filter(None, [heading, *lines, more])))
    return [*map(FrameCreated, page), FramesShown(start=seen + 1), SlotSet("found", found)]


class ActionSearch(Action):
    def name(self):
        return "action_search"

    def run(self, dispatcher, tracker, domain):
        said, found = read_message(tracker), tracker.get_slot("found") or []
        is_same = found and not said.ranges and set(said.values.get("category", ())) <= {found[0]["category"]}
        text = tracker.latest_message["text"]
        if is_same and tracker.get_intent_of_latest_message() == "more" and not sharing_words(text, found):
            return offer(dispatcher, found, len(tracker.frames.lists[-1]))
        heading = "" if said.values or said.ranges or said.pointers else CLOSEST
        return offer(dispatcher, search(tracker, said), heading=NOT_ADDED if named_in(text) else heading)


class ActionDescribe(Action):
    def name(self):
        return "action_describe"

    def run(self, dispatcher, tracker, domain):
        frames, text = tracker.frames, tracker.latest_message["text"]
        if EXTREME.search(text) and len(tracker.get_slot("found") or []) > len(frames.listed):
            return offer(dispatcher, search(tracker, read_message(tracker))[:1])  # it may be on a later page
        meant = [frames[idx] for idx in frames.refs or [frames.current_idx] if frames[idx]["sku"] in STOCK]
        meant = max(meant, named_in(text), key=len)  # "is the Eira cheaper than the Gale?" is about both
        lines = [DETAILS.format(**each, left=STOCK[each["sku"]]) for each in meant]
        is_unclear = tracker.latest_message["intent"]["name"] == "nlu_fallback"
        if lines and not (is_unclear and frames.ref in (None, frames.current_idx)):
            dispatcher.utter_message(text="\n".join(lines))
            if tracker.get_intent_of_latest_message() == "ask_about" and not PRICE_OR_STOCK.search(text):
                dispatcher.utter_message(response="utter_no_more_details")
        elif found := spoken_of(text):
            return offer(dispatcher, found, heading=CLOSEST)
        else:
            dispatcher.utter_message(response="utter_default")
        return []
