"""Functions from the state of the page to trees of nodes."""
