"""Each test names a part of Voilà that we rely on, and fails when a new version moves it."""

import inspect
import json
import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from jupyter_client.manager import AsyncKernelManager
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.execute import VoilaExecutor
from voila.paths import collect_template_paths

from mia_edu.server.kernels import ThisPython
from mia_edu.server.voila_internals import BareVoila, front_end_config
from tests.browser.servers import SHARED


@pytest.fixture
def app(tmp_path, monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *_: None)  # Voilà would take pytest's SIGTERM
    app = BareVoila(root_dir=str(tmp_path))
    app.read_configuration(ThisPython)
    return app


def test_the_traits_that_we_set_exist():
    """Setting one that has gone raises nothing, and does nothing."""
    assert {"config_file_paths", "connection_dir", "root_dir", "base_url", "ip", "port"} <= set(
        Voila.class_trait_names()
    )
    wanted = {"kernel_spec_manager_class", "preheat_kernel"}
    assert wanted <= set(VoilaConfiguration.class_trait_names())


def test_the_kernel_manager_takes_our_python_and_our_folders(app, tmp_path):
    manager = app.web_settings(str(tmp_path / "sockets"))["kernel_manager"]
    assert isinstance(manager.kernel_spec_manager, ThisPython)
    assert (manager.connection_dir, manager.root_dir) == (str(tmp_path / "sockets"), str(tmp_path))
    assert str(Path.cwd()) not in app.config_file_paths


def test_the_routes_that_we_keep_are_these_and_no_others(app, tmp_path):
    app.web_settings(str(tmp_path))
    assert [re.sub(r"\(.*\)", "*", rule[0]) for rule in app.front_end_routes()] == [
        *("/api/kernels/*", "/api/kernels/*/channels", "/voila/templates/*", "/voila/static/*"),
        *("/voila/api/themes/*", "/voila/labextensions/*"),
    ]


def test_the_executor_runs_single_cells_and_keeps_widget_state():
    executor = VoilaExecutor(SimpleNamespace(), km=AsyncKernelManager(), timeout=1)
    assert (executor.kc, executor.widget_state, executor.timeout) == (None, {}, 1)
    assert inspect.iscoroutinefunction(executor.execute_cell)
    parameters = inspect.signature(executor.execute_cell).parameters
    assert list(parameters) == ["cell", "resources", "cell_index", "store_history"]


def test_the_front_end_is_told_its_kernel_and_its_extensions_and_no_other_host():
    config = front_end_config("/user/x/", SimpleNamespace(id="k"), ["IntSlider()"])
    assert (config["kernelId"], config["fullStaticUrl"]) == ("k", "/user/x/voila/static")
    assert "anywidget" in [extension["name"] for extension in config["federated_extensions"]]
    assert "https://cdn" not in json.dumps(config)


def test_the_blocks_of_our_template_are_voilas():
    """Jinja ignores a block that the parent no longer has."""
    folders = map(Path, collect_template_paths(["voila", "nbconvert"], "lab"))
    paths = (path for folder in folders for path in folder.glob("*.j2"))
    theirs = "".join(path.read_text(encoding="utf-8") for path in paths)
    block = re.compile(r"\{%-? block (\w+)")
    ours = set(
        block.findall((SHARED / "voila/templates/mia/index.html.j2").read_text(encoding="utf-8"))
    )
    assert ours
    assert ours <= set(block.findall(theirs))
