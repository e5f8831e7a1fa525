"""The cart is a collection of frames. Adding, changing and removing a line are settings in frames.yml."""

from rasa_sdk import Action
from rasa_sdk.events import SlotSet

from frames.rasa import ChangeRefused, FrameRemoved, FramesShown, read_message

from .backend import STOCK
from .results import offer_what_fits, search


def cost(line) -> int:
    return line["price"] * int(line["quantity"])


def is_in_the_cart(words: str, tracker) -> bool:
    names = (f"{line['product']} {line['category']}".lower() for line in tracker.frames.collection("cart"))
    return any(words.lower() in name for name in names)


class ActionCheckStock(Action):
    """The backend has the last word. A refusal takes back the whole message, and ends the rule."""

    def name(self):
        return "action_check_stock"

    def run(self, dispatcher, tracker, domain):
        if not tracker.frames.changes:
            return [ChangeRefused('That changes nothing in your cart. Try "make it 3" or "remove it".')]
        for line in (change.after for change in tracker.frames.changes if change.after):
            if line["sku"] not in STOCK or not str(line["quantity"]).isdecimal():
                return [ChangeRefused("Pick a product from a search, and a whole number of it.")]
            if int(line["quantity"]) > (left := STOCK[line["sku"]]):
                return [ChangeRefused(f"We have only {left} of the {line['product']}, so your cart is as it was.")]
        return []


class ActionExplainMiss(Action):
    def name(self):
        return "action_explain_miss"

    def run(self, dispatcher, tracker, domain):
        intent = tracker.get_intent_of_latest_message()
        what = " or ".join(f'"{words}"' for words in tracker.frames.failed)
        if intent in ("add", "select", "ask_about") and what and "category" in read_message(tracker).values:
            dispatcher.utter_message(response="utter_choose_first")
            return offer_what_fits(dispatcher, search(tracker))
        if tracker.frames.declined:
            response = "utter_unchanged"
        elif what and not all(is_in_the_cart(words, tracker) for words in tracker.frames.failed):
            response = "utter_not_in_cart" if intent in ("change", "remove") else "utter_not_shown"
        else:
            response = "utter_nothing_to_undo" if intent == "undo" else "utter_not_sure"
        dispatcher.utter_message(response=response, what=what)
        return []


class ActionShowCart(Action):
    def name(self):
        return "action_show_cart"

    def run(self, dispatcher, tracker, domain):
        cart = tracker.frames.collection("cart")
        lines = [f"  {line['quantity']} x {line['product']}: ${cost(line)}" for line in cart]
        text = "\n".join(["Your cart:", *lines, f"Total: ${sum(map(cost, cart))}"])
        dispatcher.utter_message(text=text if cart else "Your cart is empty.")
        return [FramesShown(cart)] if tracker.get_intent_of_latest_message() != "add" else []


class ActionPlaceOrder(Action):
    def name(self):
        return "action_place_order"

    def run(self, dispatcher, tracker, domain):
        cart = tracker.frames.collection("cart")
        if not (cart and tracker.get_slot("confirmed")):
            dispatcher.utter_message(response="utter_not_ordered")
            return [SlotSet("confirmed", None)]
        dispatcher.utter_message(response="utter_ordered", total=sum(map(cost, cart)))
        return [*map(FrameRemoved, cart), SlotSet("confirmed", None)]
