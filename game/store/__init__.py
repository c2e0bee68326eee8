"""What a player keeps: games in progress, results and settings. See docs/storage.md."""
