"""One module of values for each way of playing."""

from king.traditions import italian, turkish

TRADITIONS = {game.name: game for game in (italian.ITALIAN, turkish.FULL, turkish.QUICK)}
