"""Learns the bots' card play by self-play: ``python -m training``. See docs/bots.md."""
