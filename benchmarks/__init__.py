"""Measurements of speed and size. `python -m benchmarks --help` lists them."""
