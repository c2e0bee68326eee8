"""Everything that is told to a player on the strength of a proof."""
