"""Decks and links in; the coach's and the climb's sentences out."""
