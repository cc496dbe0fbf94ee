"""The solitaire: its rules, an exact solver and a dealer."""
