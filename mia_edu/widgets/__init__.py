"""The ipywidgets: thin carriers between a board and its activity."""
