"""Searching. Each result becomes a frame, so the user can pick it by name, description, price or position."""

from rasa_sdk import Action
from rasa_sdk.events import SlotSet

from frames.rasa import FrameCreated, FramesShown, read_message

from .backend import PRODUCTS, STOCK

PAGE = 3
DETAILS = "The {product} costs ${price}: {about}. We have {left} in stock."


def search(tracker) -> list[dict]:
    """The category's products within any limits that the user gave, as in "nothing over 300"."""
    said = read_message(tracker)
    orders = [pointer.kind for pointer in said.pointers if pointer.kind in ("least", "most")]
    if not (said.values or said.ranges or orders):  # "do you sell phones?"
        return []
    found = said.fitting(each for each in PRODUCTS if each["category"] == tracker.get_slot("category"))
    return sorted(found, key=lambda each: each["price"], reverse=orders[0] == "most") if orders else found


class ActionSearch(Action):
    def name(self):
        return "action_search"

    def run(self, dispatcher, tracker, domain):
        found = tracker.get_slot("found") or []
        is_same = found and found[0]["category"] == tracker.get_slot("category") and not read_message(tracker).ranges
        paging = is_same and tracker.get_intent_of_latest_message() == "more"
        found, seen = (found, len(tracker.frames.lists[-1])) if paging else (search(tracker), 0)
        page = found[seen : seen + PAGE]
        if not page:
            dispatcher.utter_message(response="utter_no_more" if seen and found else "utter_nothing_found")
            return []
        lines = [f"{n}. {each['product']}, ${each['price']}: {each['about']}" for n, each in enumerate(page, seen + 1)]
        more = [f'Say "more" for the other {left}.'] if (left := len(found) - seen - len(page)) else []
        dispatcher.utter_message(text="\n".join(lines + more))
        return [*map(FrameCreated, page), FramesShown(start=seen + 1), SlotSet("found", found)]


class ActionDescribe(Action):
    def name(self):
        return "action_describe"

    def run(self, dispatcher, tracker, domain):
        frames = tracker.frames
        meant = [frames[idx] for idx in frames.refs or [frames.current_idx] if frames[idx]["sku"] in STOCK]
        lines = [DETAILS.format(**each, left=STOCK[each["sku"]]) for each in meant]
        is_unclear = tracker.latest_message["intent"]["name"] == "nlu_fallback"
        if not lines or (is_unclear and frames.ref in (None, frames.current_idx)):
            dispatcher.utter_message(response="utter_default")
        else:
            dispatcher.utter_message(text="\n".join(lines))
        return []
