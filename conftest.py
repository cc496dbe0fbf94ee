def pytest_collectstart(collector):
    """nbval compares each output's text, which is all that the notebooks store of it."""
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html",)
