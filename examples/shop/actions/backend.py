"""The shop's made-up backend. The NLU data holds none of these names."""

import csv
from pathlib import Path

with Path(__file__).with_name("products.csv").open(encoding="utf-8-sig", newline="") as file:
    PRODUCTS = [{**row, "price": int(row["price"])} for row in csv.DictReader(file)]

# Stock changes while a customer chats, so it stays here and goes into no frame.
STOCK = {product["sku"]: int(product.pop("stock")) for product in PRODUCTS}
