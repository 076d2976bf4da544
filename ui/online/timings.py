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

# Our own clock.
TICK = 1
SLEEP = 5
"""A longer gap between two ticks means that the page was frozen."""
CLAIM_PAUSE = 0.02
"""A claim is judged a little at a time, with this between, so that the page keeps responding."""

# Repeating what may have been lost.
REPEAT = 4
RATE_LIMIT_SLOWDOWN = 3
"""Under a rate limit, repeats, reminders and silences take so many times as long, since the answer
may need the very allowance that a repeat would use up."""
ANSWER_GAP = 2
"""However many ask, and however often, the same answer is not given twice within this."""
DISPUTE_GAP = 10
"""Two logs that have parted are compared no more often than this."""
REMINDER = 12
"""Whoever is awaited speaks before the others would ask, so that one message serves all."""
IDLE_REMINDER = 60

# Silence.
NO_CONNECTION = 8
NO_ANSWER = 6
QUIET = 15
"""After this, we ask whether someone is still there."""
SILENT = 30
"""After this, the table may go on without them."""
STRANGER_GONE = 60
"""Among strangers, nobody needs to press anything after this."""
GONE = 180
"""After this, we ask only at each idle reminder."""

# A lobby.
FRIEND_HELLO = 20
STRANGER_HELLO = 10
FRIEND_AWAY = 45
FRIENDS_START = 6
STRANGERS_START = 15
"""A start waits longer for a stranger, who loses the seat, than for a friend, who loses a hand."""
SEAT_REQUEST = 40
"""A latecomer's request lapses unless it is repeated within this."""

# Finding strangers.
ADVERT = 5
FRESH_ADVERT = 7
JOIN = 7
OFFER_BOTS = 60
AGREE_TO_BOTS = 15
LEAVE_FOR_BOTS = AGREE_TO_BOTS + 3
"""A guest who wants bots then leaves a host who does not."""

# A turn.
TURN = 45
ASSISTED_TURN = 90
READING = 30
"""The timer waits this long for a player who has yet to move on from the last hand's result."""
TURN_WARNING = 15
WORK = 30
"""A browser has this long for what needs no player, and after a player's time is up."""

# What the table shows for a while.
REACTION = 4
"""This is also the least time between two reactions from one seat."""
NEWS = 15
