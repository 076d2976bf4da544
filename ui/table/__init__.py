"""A match at one player's pace: the session, input, speech and sounds."""
