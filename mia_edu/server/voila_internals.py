"""All that we use of Voilà, none of which it promises to keep. No other module imports it.

`static/pages/stock_widgets.js` starts its front end, and the template in `share/` extends its own.
"""

import logging
import re
from collections.abc import Iterable
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_core.paths import jupyter_config_path
from nbformat import from_dict
from traitlets import default
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.execute import VoilaExecutor
from voila.utils import get_page_config

from mia_edu.reading import Json
from mia_edu.server.kernels import Kernel

_MAY_HAVE_FORMULA = re.compile(r"[$\\]|Math|Latex|sympy")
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


def front_end_config(base_url: str, kernel: Kernel, code: Iterable[str]) -> Json:
    """What Voilà's front end reads from its page. See `static/pages/stock_widgets.js`."""
    config: Json = get_page_config(base_url, {}, logging.getLogger(__name__), VoilaConfiguration())
    # With no address, it loads its own MathJax at once. With an empty one, it typesets nothing.
    mathjax = None if any(map(_MAY_HAVE_FORMULA.search, code)) else ""
    return config | {"kernelId": kernel.id, "fullMathjaxUrl": mathjax, "mathjaxConfig": None}
