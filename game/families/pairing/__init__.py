"""The pairing family: remove two live cards whose ranks belong together."""
