from mia_edu.teaching.course import LESSONS

# A kernel for each lesson would take minutes. tests/test_course.py compares all their outputs.
_IN_A_KERNEL = ("3-making-ten", "whole-tens", "tens-with-tens")
collect_ignore_glob = [f"notebooks/*/{name}.ipynb" for name in LESSONS if name not in _IN_A_KERNEL]


def pytest_collectstart(collector):
    """nbval compares each output's text, which is all that the notebooks store of it."""
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html", "image/svg+xml")
