"""The app: Voilà with our own pages, standing alone or as an extension of Jupyter Server."""


def _jupyter_server_extension_points() -> list[dict[str, object]]:
    from mia_edu.server.extension import MiaEdu

    return [{"module": __name__, "app": MiaEdu}]
