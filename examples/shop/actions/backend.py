"""The shop's made-up backend. The NLU data holds none of these names."""

import csv
from difflib import get_close_matches
from pathlib import Path

from frame_policies import RuleBasedFramePolicy
from frames.toolkit import built_in, words_of

with Path(__file__).with_name("products.csv").open(encoding="utf-8-sig", newline="") as file:
    PRODUCTS = [{**row, "price": int(row["price"])} for row in csv.DictReader(file)]

# Stock changes while a customer chats, so it stays here and goes into no frame.
STOCK = {product["sku"]: int(product.pop("stock")) for product in PRODUCTS}
KEYWORDS = {product["sku"]: product.pop("keywords") for product in PRODUCTS}
EVERYDAY = {word for name in ("common", "links", "fillers", "separators") for word in built_in("en")[name]}


def stems(text: str) -> set[str]:
    """Five letters, so that "photographer" finds "photo"."""
    return {word.removesuffix("s")[:5] for word in words_of(text) if word not in EVERYDAY}


def sharing_words(text: str, products) -> list[dict]:
    """The products that have most of the text's words, if any has one."""
    words = stems(text)
    counts = [len(words & stems(f"{each['product']} {each['about']} {KEYWORDS[each['sku']]}")) for each in products]
    return [each for each, count in zip(products, counts) if count == max(counts) > 0]


def named_in(text: str) -> list[dict]:
    """The products whose own name is in the text, perhaps misspelt."""
    words = [word.removesuffix("s") for word in words_of(text) if word not in EVERYDAY]
    return [each for each in PRODUCTS if get_close_matches(each["product"].split()[-1].lower(), words, cutoff=0.8)]


def spoken_of(text: str) -> list[dict]:
    return named_in(text) or sharing_words(text, PRODUCTS)


class ShopPolicy(RuleBasedFramePolicy):
    """The rules, and a way to "add two Onyx" before any search has shown one. frames.yml names this class."""

    def find_unseen_offers(self, message):
        return spoken_of(message.text)
