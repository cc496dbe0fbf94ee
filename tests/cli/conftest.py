from tests.class_data.fixtures import ana, answer, class_id, luis, store  # noqa: F401
