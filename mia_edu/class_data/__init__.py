"""A teacher's classes: the store, rosters, reports and printing."""
