"""The Klondike family: build down in alternate colours, and up by suit from the Aces."""
