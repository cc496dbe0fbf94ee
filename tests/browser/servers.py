"""Real servers on free ports of 127.0.0.1, for tests and benchmarks.

with serve(tmp_path) as server:                  # or serve(tmp_path, "--classroom")
    page.goto(f"{server.url}solitaire?lang=es")
"""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit
from uuid import uuid4

import psutil

from mia_edu.server.library import notebooks_dir

PATIENCE = 180
# What an installation copies to the environment's `share/jupyter`.
SHARED = Path(__file__).parents[2] / "share" / "jupyter"
_ADDRESS = re.compile(r"http://127\.0\.0\.1:\d+/\S*(?=\s)")


def wait_until(condition, what="it", patience=PATIENCE):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Server:
    """A process that has printed its address and listens there. All its files are in `folder`.

    `url` is the root, `printed_url` the first address it printed, and `output` all it has said.
    """

    def __init__(self, command, folder, env=None, cwd=None, port=None):
        self.folder = folder = Path(folder)
        folder.mkdir(parents=True, exist_ok=True)
        self._log = folder / f"server-{uuid4().hex[:6]}.log"
        private = {
            "MIA_EDU_DATA_DIR": folder / "data",
            "XDG_DOCUMENTS_DIR": folder / "documents",
            "JUPYTER_CONFIG_DIR": folder / "jupyter-config",
            "JUPYTER_DATA_DIR": folder / "jupyter-data",
            "JUPYTER_RUNTIME_DIR": folder / "jupyter-runtime",
            "IPYTHONDIR": folder / "ipython",
            "PYTHONUNBUFFERED": 1,
        }
        environment = os.environ | private | (env or {})
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [str(part) for part in command],
                env={name: str(value) for name, value in environment.items()},
                cwd=cwd or folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        try:
            self.printed_url = (
                None if port else self._await(lambda: _ADDRESS.search(self.output))[0]
            )
            self.port = port or urlsplit(self.printed_url).port
            self._await(lambda: is_listening(self.port))
        except BaseException:
            self.stop()
            raise
        self.url = f"http://127.0.0.1:{self.port}/"

    def _await(self, condition):
        def met():
            assert self.process.poll() is None, self.output
            return condition()

        return wait_until(met, "the server to start")

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def descendants(self):
        with suppress(psutil.Error):
            return psutil.Process(self.process.pid).children(recursive=True)
        return []

    def running(self, program):
        """The processes under it that have this program or module on their command line."""
        found = []
        for child in self.descendants():
            with suppress(psutil.Error):
                found += [child] * any(Path(part).name == program for part in child.cmdline())
        return found

    def kernels(self):
        return self.running("ipykernel_launcher")

    def memory(self):
        """Resident bytes, kernels included."""
        total = 0
        for process in (psutil.Process(self.process.pid), *self.descendants()):
            with suppress(psutil.Error):
                total += process.memory_info().rss
        return total

    def stop(self, how=signal.SIGTERM):
        """Returns the processes that it left behind, having killed them."""
        children = self.descendants()
        self.process.send_signal(how)
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(30)
        self.process.kill()
        self.process.wait()
        left = []
        for child in children:
            with suppress(psutil.Error):
                left += [child] * (child.status() != psutil.STATUS_ZOMBIE)
                child.kill()
        return left

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def serve(folder, *arguments, port=0, python=sys.executable, env=None, **limits):
    """`mia-edu serve`, with its data in `folder/data`. `limits` are those of `KernelLimits`."""
    config = Path(folder) / "jupyter-config"
    config.mkdir(parents=True, exist_ok=True)
    (config / "voila.json").write_text(json.dumps({"KernelLimits": limits}), encoding="utf-8")
    options = ["--no-browser", "--ip", "127.0.0.1", "--port", port, *arguments]
    return Server([python, "-m", "mia_edu", "serve", *options], folder, env)


def lab(folder, *arguments, python=sys.executable, env=None):
    """`mia-edu lab`, with the lessons in `folder/lessons`. Open `printed_url` first, to log in."""
    options = ["--no-browser", "--port", free_port(), *arguments]
    return Server([python, "-m", "mia_edu", "lab", Path(folder) / "lessons", *options], folder, env)


def stock_voila(folder, notebooks=None, *arguments, **env):
    """Voilà as it comes, on a file or folder. With ours, open `voila/render/en/NAME.ipynb`."""
    options = ["--no-browser", "--Voila.ip=127.0.0.1", f"--port={free_port()}", *arguments]
    command = [sys.executable, "-m", "voila", notebooks or notebooks_dir(), *options]
    return Server(command, folder, {"JUPYTER_PATH": SHARED} | env)
