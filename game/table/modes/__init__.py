"""What the board is being used for: play, a review, a line of moves to step through, a puzzle."""
