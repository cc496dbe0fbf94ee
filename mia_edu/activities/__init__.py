"""One presenter per screen: plain Python that takes actions and returns views."""
