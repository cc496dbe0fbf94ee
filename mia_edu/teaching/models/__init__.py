"""Things to move. Each model is a fold over its moves, and lays itself out as a scene."""
