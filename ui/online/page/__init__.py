"""The screens of online play, and the player's seat."""
