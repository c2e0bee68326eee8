"""One module for each dialog of markup/dialogs.html that has anything to do."""
