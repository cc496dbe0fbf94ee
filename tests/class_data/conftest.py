from tests.class_data.fixtures import ana, answer, class_id, luis, now, store  # noqa: F401
