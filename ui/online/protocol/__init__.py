"""What the host and the guests say to each other."""
