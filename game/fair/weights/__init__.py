"""Each family's network, as written by `python -m tuning.train`."""
