from tests.server.live_class.fixtures import room  # noqa: F401
