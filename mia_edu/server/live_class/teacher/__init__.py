"""The teacher's page and the projector."""
