"""The app: Voilà with our own pages, standing alone or as an extension of Jupyter Server."""

from pathlib import Path

# A folder of Jupyter configuration that keeps JupyterLab from asking other hosts for anything.
LAB_CONFIG = Path(__file__).parent / "lab_config"


def _jupyter_server_extension_points() -> list[dict[str, object]]:
    from mia_edu.server.extension import MiaEdu

    return [{"module": __name__, "app": MiaEdu}]
