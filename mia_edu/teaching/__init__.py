"""Why a play is right, why it was wrong, and what to ask next."""
