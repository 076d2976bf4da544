"""Every timing of online play, in seconds."""

# Connecting to a relay.
RELAY_CONNECT_TIMEOUT = 10
RECONNECT_DELAYS = (1, 2, 5, 15, 60)
"""The delay grows with each failure in a row, and stays at the last."""
URGENT_RECONNECT_DELAY = 5
"""This is the longest delay while no relay at all is connected."""
STORED_EVENTS_TIMEOUT = 1
"""A relay that has no stored events to send may not say so."""
RELAY_CLOSE_TIMEOUT = 3
"""A socket stays open this long for an OK, since strfry drops a closed one's queued events."""

# Sending through relays.
ECHO_TIMEOUT = 3
RELAY_RESTS = (8, 16, 30, 60, 120)
"""A relay that fails an event is left alone for longer each time. noteguard, at 8 posts a minute,
allows the next one after 7.5 s."""
SINGLE_COPY_PERIOD = 600
"""After a relay has asked us to slow down, an event goes to one relay, not two, for this long."""
RATE_LIMIT_PATIENCE = 10
"""A rate limit counts as a fault only after this, which outlasts a relay's first rest."""

# Receiving.
MESSAGE_BURST = 3
"""A sender may use this many seconds' allowance at once, since a network bunches messages."""

# The connection check.
NOTABLE_CLOCK_ERROR = 10
