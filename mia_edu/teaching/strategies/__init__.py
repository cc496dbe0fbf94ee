"""The ways of working out a fact, and which of them suit it."""
