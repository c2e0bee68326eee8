"""The table as a player meets it, with no browser in it: what shows, and what a tap means."""
