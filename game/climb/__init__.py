"""The daily climb: its stages, and the progress that a player's attempts add up to."""
