"""¡Mía! in its three modes."""
