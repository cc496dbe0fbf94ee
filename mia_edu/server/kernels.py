"""The kernels behind the app's pages: a few kept warm, and never more than a cap."""

import asyncio
import os
from collections.abc import Callable, Coroutine, Mapping
from pathlib import Path
from typing import Any, TypeVar

import zmq
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_core.utils import ensure_async
from traitlets import Float, Integer
from traitlets.config import LoggingConfigurable

_Result = TypeVar("_Result")

_ATTEMPTS = 3
_PULSE_SECONDS = 0.5
# A warm kernel has done the slow imports and run no notebook, so it suits any page and language.
_WARM_UP = """\
def warm_up():
    import gc, mia_edu
    from mia_edu.presenting.activity import activity_class
    from mia_edu.registry import ACTIVITIES
    for name in mia_edu.__all__:
        getattr(mia_edu, name)
    for name in ACTIVITIES:
        activity_class(name)
    gc.freeze()
warm_up()
del warm_up
"""


def kernel_environment(data_dir: Path | None) -> dict[str, str]:
    """Kernels keep progress in a data folder only if the server is the user's own, on loopback."""
    inherited = {name: value for name, value in os.environ.items() if name != "MIA_EDU_LOCAL"}
    local = {"MIA_EDU_LOCAL": "1", "MIA_EDU_DATA_DIR": str(data_dir)} if data_dir else {}
    return inherited | local


class ThisPython(KernelSpecManager):
    """Ignores the kernels that a user has installed, which may not have this package."""

    def _kernel_dirs_default(self) -> list[str]:
        return []

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        # Or each one warns the teacher that its loopback traffic is not encrypted.
        spec.argv = [*spec.argv, "--IPKernelApp.log_level=ERROR"]
        return spec


class KernelLimits(LoggingConfigurable):
    """A kernel takes about 80 MB, so the defaults keep 160 MB warm and stay under 1.3 GB."""

    warm = Integer(2, min=0, help="Kernels kept ready for the next page.").tag(config=True)
    most = Integer(16, min=1, help="Kernels alive at once, warm ones included.").tag(config=True)
    without_kernel = Integer(100, min=0, help="Pages run by the server itself.").tag(config=True)
    abandoned_seconds = Float(60, help="How long a kernel waits for its page.").tag(config=True)
    idle_seconds = Float(1800, help="How long an unused kernel lives.").tag(config=True)
    yield_seconds = Float(300, help="The same, while others are waiting.").tag(config=True)
    start_seconds = Float(60, help="How long a kernel may take to start.").tag(config=True)


def listen_after_sending(channel: Any) -> None:
    """A send can swallow ZeroMQ's one signal that a reply has come, which is then never read.

    nbclient sends while it waits, for each `Output` or `interact`.
    """
    send = channel.send

    def send_and_look(message: Any) -> None:
        send(message)
        channel.socket.get(zmq.EVENTS)

    channel.send = send_and_look


class Kernel:
    """A running kernel, with our own connection to it."""

    def __init__(self, kernel_id: str, manager: Any) -> None:
        self.id = kernel_id
        self.manager = manager
        self.client = manager.client()
        # Jupyter interrupts a kernel before stopping it. A signal would make one that is still
        # starting print a traceback.
        manager.kernel_spec.interrupt_mode = "message"
        # The pool replaces a kernel that dies. One that Jupyter restarted would have run no
        # notebook, and could not be shut down halfway through the restart.
        manager.stop_restarter()

    async def is_alive(self) -> bool:
        return bool(await ensure_async(self.manager.is_alive()))

    async def run(self, code: str) -> None:
        """Jupyter's client alone would wait for a dead kernel's reply for ever."""
        reply = asyncio.ensure_future(
            self.client.execute_interactive(
                code, silent=True, allow_stdin=False, output_hook=lambda _: None
            )
        )
        try:
            while not reply.done():
                if not await self.is_alive():
                    raise RuntimeError("The kernel died")
                await asyncio.wait([reply], timeout=_PULSE_SECONDS)
            reply.result()
        finally:
            reply.cancel()


class KernelPool:
    """Lends out the kernels of Voilà's or Jupyter Server's kernel manager, each only once."""

    def __init__(self, manager: Any, limits: KernelLimits, environment: Mapping[str, str]) -> None:
        self.manager, self.limits = manager, limits
        self.environment = {**environment, "MIA_EDU_NO_PICTURES": "1"}
        self._warm: list[asyncio.Task[Kernel]] = []
        self._lent = 0
        self._turns = asyncio.Lock()
        self._freed = asyncio.Event()
        # Starting many at once only makes every one of them late.
        self._starting = asyncio.Semaphore(os.cpu_count() or 1)
        self._tasks: set[asyncio.Task[Any]] = set()
        self._finishing: set[asyncio.Task[Any]] = set()
        self._live: set[Kernel] = set()
        self._closed = False
        self.waiting = 0

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        """Do something in the background, until the pool closes."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        if self._closed:
            task.cancel()
        return task

    @property
    def has_warm(self) -> bool:
        """Whether `borrow` would not have to wait."""
        return bool(self._warm) and self._warm[0].done() and not self.waiting

    def keep_warm(self, count: int) -> None:
        """Start or stop kernels until this many are warm, as far as the cap allows."""
        while len(self._warm) > count:
            self._lent += 1
            self.spawn(self._discard(self._warm.pop()))
        while len(self._warm) < min(count, self.limits.most - self._lent):
            self._warm.append(self.spawn(self._start()))

    async def borrow(self, on_full: Callable[[], None]) -> Kernel:
        """A kernel that has run no notebook. At the cap, callers wait and are served in order."""
        while True:
            await self._take_place(on_full)
            starting = self._warm.pop(0) if self._warm else self.spawn(self._start())
            try:
                kernel: Kernel = await asyncio.shield(starting)
                if await kernel.is_alive():
                    return kernel
            except asyncio.CancelledError:
                # The visitor left while it was starting: it will do for the next one.
                self._warm.insert(0, starting)
                self._free_place()
                raise
            except Exception:
                self._free_place()
                raise
            await asyncio.shield(self.give_back(kernel))

    def give_back(self, kernel: Kernel) -> asyncio.Task[None]:
        """Stop a kernel. Its place is free once its process has gone."""
        task = self.spawn(self._stop(kernel))
        task.add_done_callback(lambda _: self._free_place())
        return task

    async def close(self) -> None:
        """Stop the background work. The manager's owner shuts down whatever kernels are left."""
        self._closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await asyncio.gather(*self._finishing, return_exceptions=True)
        for kernel in self._live:
            kernel.client.stop_channels()

    async def _to_the_end(self, work: Coroutine[Any, Any, _Result]) -> _Result:
        """Jupyter loses track of a kernel whose launch or shutdown is cancelled halfway."""
        task = asyncio.create_task(work)
        self._finishing.add(task)
        task.add_done_callback(self._finishing.discard)
        return await asyncio.shield(task)

    async def _take_place(self, on_full: Callable[[], None]) -> None:
        self.waiting += 1
        try:
            if self._lent + self.waiting > self.limits.most:
                on_full()
            async with self._turns:
                while self._lent >= self.limits.most:
                    self._freed.clear()
                    await self._freed.wait()
                self._lent += 1
        finally:
            self.waiting -= 1

    def _free_place(self) -> None:
        self._lent -= 1
        self._freed.set()

    async def _discard(self, starting: asyncio.Task[Kernel]) -> None:
        try:
            await self._stop(await starting)
        finally:
            self._free_place()

    async def _start(self) -> Kernel:
        """Two kernels can pick the same TCP port, and one then dies or hangs: try again."""
        async with self._starting:
            for _ in range(_ATTEMPTS):
                kernel = await self._to_the_end(self._launch())
                self._live.add(kernel)
                kernel.client.start_channels(stdin=False, hb=False, control=False)
                listen_after_sending(kernel.client.shell_channel)
                try:
                    async with asyncio.timeout(self.limits.start_seconds):
                        await kernel.client.wait_for_ready()
                        await kernel.run(_WARM_UP)
                    return kernel
                except (RuntimeError, TimeoutError) as error:
                    self.limits.log.warning("A kernel did not start: %r", error)
                    await self._stop(kernel)
        raise RuntimeError("No kernel would start")

    async def _launch(self) -> Kernel:
        kernel_id = await self.manager.start_kernel(
            env=self.environment, extra_arguments=["--HistoryManager.enabled=False"]
        )
        return Kernel(kernel_id, self.manager.get_kernel(kernel_id))

    async def _stop(self, kernel: Kernel) -> None:
        self._live.discard(kernel)
        kernel.client.stop_channels()
        if kernel.id in self.manager:
            # It holds nothing that is not already saved.
            await self._to_the_end(self.manager.shutdown_kernel(kernel.id, now=True))
