"""The shop's made-up backend. The NLU data holds none of these names."""

import csv
from pathlib import Path

from frames.toolkit import built_in, words_of

with Path(__file__).with_name("products.csv").open(encoding="utf-8-sig", newline="") as file:
    PRODUCTS = [{**row, "price": int(row["price"])} for row in csv.DictReader(file)]

# Stock changes while a customer chats, so it stays here and goes into no frame.
STOCK = {product["sku"]: int(product.pop("stock")) for product in PRODUCTS}
EVERYDAY = {word for name in ("common", "links", "fillers", "separators") for word in built_in("en")[name]}


def stems(text: str) -> set[str]:
    return {word.removesuffix("s") for word in words_of(text) if word not in EVERYDAY}


def sharing_words(text: str, products, *fields: str) -> list[dict]:
    """The products whose fields have most of the text's words, if any has one."""
    words = stems(text)
    counts = [len(words & stems(" ".join(each[field] for field in fields))) for each in products]
    return [each for each, count in zip(products, counts) if count == max(counts) > 0]
