"""The sweets market: a trading game with no turns."""
