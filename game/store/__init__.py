"""What a player keeps: attempts, settings and notes. See docs/storage.md."""
