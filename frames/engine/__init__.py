"""Message + store -> events and a new store. No I/O and no clock."""
