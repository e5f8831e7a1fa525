"""Amounts and times: how they are read, converted and compared."""
