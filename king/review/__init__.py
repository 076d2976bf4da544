"""Looking back at finished hands, with every card known."""
