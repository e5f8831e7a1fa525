"""Searching. Each result becomes a frame, so the user can pick it by name, description, price or position."""

from rasa_sdk import Action

from frames.rasa import FrameCreated, FramesShown

from .backend import find

PAGE = 3


class ActionSearch(Action):
    def name(self):
        return "action_search"

    def run(self, dispatcher, tracker, domain):
        found = find(tracker.get_slot("category"), tracker.get_slot("max_price"))
        paging = tracker.get_intent_of_latest_message() == "more" and tracker.frames.lists
        seen = len(tracker.frames.lists[-1]) if paging else 0
        page = found[seen : seen + PAGE]
        if not page:
            dispatcher.utter_message(response="utter_no_more" if seen and found else "utter_nothing_found")
            return []
        lines = [f"{n}. {each['product']}, ${each['price']}: {each['about']}" for n, each in enumerate(page, seen + 1)]
        more = [f'Say "more" for the other {left}.'] if (left := len(found) - seen - len(page)) else []
        dispatcher.utter_message(text="\n".join(lines + more))
        return [*map(FrameCreated, page), FramesShown(start=seen + 1)]


class ActionDescribe(Action):
    def name(self):
        return "action_describe"

    def run(self, dispatcher, tracker, domain):
        frames = tracker.frames
        meant = [frames[idx] for idx in frames.refs] or [frames.current]
        lines = [f"The {each['product']} costs ${each['price']}: {each['about']}." for each in meant if each["sku"]]
        unclear = tracker.latest_message["intent"]["name"] == "nlu_fallback" and frames.ref in (
            None,
            frames.current_idx,
        )
        if unclear or not lines:
            dispatcher.utter_message(response="utter_default")
        else:
            dispatcher.utter_message(text="\n".join(lines))
        return []
