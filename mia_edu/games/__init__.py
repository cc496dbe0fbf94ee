"""The rules. No clock, no prose and no Jupyter; chance comes in as a move."""
