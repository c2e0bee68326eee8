"""The ladder family: play a card one rank from the waste's top."""
