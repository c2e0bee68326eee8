"""The PyScript glue: it shows what `game` decides, and turns input into moves."""
