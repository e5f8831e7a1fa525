"""The shop's made-up backend. The NLU data holds none of these names."""

import csv
from pathlib import Path

from frame_policies import RuleBasedFramePolicy

with Path(__file__).with_name("products.csv").open(encoding="utf-8-sig", newline="") as file:
    rows = csv.DictReader(file, restval="")
    try:
        PRODUCTS = [{**row, "price": int(row["price"]), "stock": int(row["stock"])} for row in rows]
    except (KeyError, ValueError) as error:
        remedy = "start with the column names, and write price and stock as plain whole numbers"
        raise ValueError(f"products.csv, line {rows.line_num}: {remedy}") from error

# Stock changes while a customer chats, so it stays here and goes into no frame.
STOCK = {product["sku"]: product.pop("stock") for product in PRODUCTS}


class ShopPolicy(RuleBasedFramePolicy):
    """The rules, and a way to "add two Onyx" before any search has shown one. frames.yml names this class."""

    def find_unseen_offers(self, said):
        found = said.search(PRODUCTS)
        return found.records if found.matched else []
