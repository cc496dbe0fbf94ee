"""All that we use of Voilà, none of which it promises to keep. No other module imports it.

`templates/voila/index.html.j2` extends Voilà's own template, and is held by the same tests.
"""

import logging
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_core.paths import jupyter_config_path
from jupyter_server.services.contents.filemanager import FileContentsManager
from nbformat import from_dict
from traitlets import default
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.execute import VoilaExecutor
from voila.handler import VoilaHandler
from voila.paths import collect_template_paths

from mia_edu.reading import Json
from mia_edu.server.kernels import Kernel

TEMPLATE = Path(__file__).parent / "templates" / "voila"
# What Voilà's full front end needs of Voilà's routes. The rest list or serve files.
_FRONT_END_ROUTES = re.compile(r"/(api/kernels|voila/(templates|static|labextensions|api/themes))/")


class BareVoila(Voila):  # type: ignore[misc]
    """Voilà's settings, kernel manager and routes, for a server that somebody else runs."""

    @default("config_file_paths")
    def _config_file_paths_default(self) -> list[str]:
        # Not the current folder, where a `voila.py` would be run.
        return jupyter_config_path()

    @default("log_level")
    def _default_log_level(self) -> int:
        return logging.WARNING

    def read_configuration(self, kernel_specs: type[KernelSpecManager]) -> None:
        self.initialize([])
        self.voila_configuration.kernel_spec_manager_class = kernel_specs
        # KernelPool does this for all notebooks at once.
        self.voila_configuration.preheat_kernel = False

    def web_settings(self, connection_dir: str) -> dict[str, Any]:
        """For a Tornado application. They hold a new "kernel_manager"."""
        self.connection_dir = connection_dir
        settings: dict[str, Any] = self.init_settings()
        settings["kernel_manager"].root_dir = self.root_dir
        return settings

    def front_end_routes(self) -> list[Any]:
        return [rule for rule in self.init_handlers() if _FRONT_END_ROUTES.search(rule[0])]


class CellRunner:
    """Runs a notebook's cells one by one, in a kernel that has already started."""

    def __init__(self, cells: Iterable[Json], kernel: Kernel, timeout: int) -> None:
        blank: list[Json] = [cell | {"metadata": {}, "outputs": []} for cell in cells]
        self._notebook = from_dict({"cells": blank, "metadata": {}})  # type: ignore[no-untyped-call]
        self._executor = VoilaExecutor(self._notebook, km=kernel.manager, timeout=timeout)
        self._executor.kc = kernel.client

    async def outputs(self, index: int) -> list[Json]:
        cell = self._notebook.cells[index]
        await self._executor.execute_cell(cell, None, index, store_history=False)
        return list(cell["outputs"])

    def widget_state(self, comm_id: str) -> Json:
        return dict(self._executor.widget_state.get(comm_id, {}))


class _OneKernel:
    """Stands in for the kernel manager, so that Voilà uses a kernel of our pool."""

    def __init__(self, kernel: Kernel) -> None:
        self._kernel = kernel

    def start_kernel(self, **_: Any) -> str:
        return self._kernel.id

    def get_kernel(self, _kernel_id: str) -> Any:
        return self._kernel.manager


class VoilaPageHandler(VoilaHandler):  # type: ignore[misc]
    # Jupyter's are read-only, and the whole server's.
    kernel_manager: Any = None
    contents_manager: Any = None

    async def send_notebook(
        self, folder: Path, path: str, kernel: Kernel, frame: Mapping[str, str]
    ) -> None:
        """Run the notebook at `path` in `folder`. `frame` is the HTML that our template adds."""
        self.kernel_manager = _OneKernel(kernel)
        self.contents_manager = FileContentsManager(root_dir=str(folder))
        configuration = VoilaConfiguration(
            allow_template_override="NO",
            allow_theme_override="NO",
            page_config_hook=lambda config, **_: config | {"fullMathjaxUrl": "", "mia": frame},
        )
        VoilaHandler.initialize(
            self,
            voila_configuration=configuration,
            template_paths=[str(TEMPLATE), *collect_template_paths(["voila", "nbconvert"], "lab")],
        )
        async for html in self.get_generator(path):
            self.write(html)
            await self.flush()
