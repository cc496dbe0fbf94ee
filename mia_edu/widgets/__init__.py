"""The ipywidget that carries messages between a board and its activity."""
