"""What the coach finds out: facts, not words."""
