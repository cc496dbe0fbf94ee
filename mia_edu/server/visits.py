"""A visit is one browser tab. It has at most one kernel, however often it reloads."""

import asyncio
import math
import time
from typing import Any, Protocol

from mia_edu.reading import Json
from mia_edu.server.kernels import Kernel, KernelPool
from mia_edu.server.library import Page
from mia_edu.server.outputs import WIDGET, output_html
from mia_edu.server.voila_internals import CellRunner, front_end_config
from mia_edu.server.without_kernel import RunWithoutKernel, is_plain, warm_up

CELL_SECONDS = 120
_SWEEP_SECONDS = 0.5
# A tab that has only just gone is probably reloading.
_RELOAD_SECONDS = 3
# Warming a kernel would take the processor from a page that is being drawn on the same laptop.
_OPENING_SECONDS = 2


class Tab(Protocol):
    def send_json(self, message: Json) -> None: ...


class Visit:
    """A notebook running for one tab, which the messages of its boards pass through."""

    def __init__(self, page: Page, link: str, visits: "Visits") -> None:
        self.page, self.link = page, link
        self.tab: Tab | None = None
        self.kernel: Kernel | None = None
        self.without_kernel: RunWithoutKernel | None = None
        self.touch()
        self._visits, self._pool = visits, visits.pool
        self._state: Json = {"type": "loading"}
        self._comm_ids: list[str] = []
        self._task: asyncio.Task[Any] | None = None

    @property
    def is_running(self) -> bool:
        return bool(self.kernel or self.without_kernel)

    @property
    def is_playable(self) -> bool:
        return self.is_running and self._state["type"] == "outputs"

    def touch(self) -> None:
        self.used_at = time.monotonic()

    def attach(self, tab: Tab) -> None:
        self.start()
        self.tab = tab
        tab.send_json(self._state)

    def detach(self) -> None:
        self.tab = None
        self.touch()
        if not self.is_running:
            self.stop()  # it gives up its place in the queue

    def start(self) -> None:
        if self._task is None:
            self._announce({"type": "loading"})
            self._task = self._pool.spawn(self._run())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        if self.kernel:
            self._pool.give_back(self.kernel)
        if self.without_kernel:
            self.without_kernel.close()
        self._task, self.kernel, self.without_kernel, self._comm_ids = None, None, None, []

    async def _borrow(self) -> Kernel:
        """A kernel for this visit, in the notebook's folder."""
        self.kernel = kernel = await self._pool.borrow(lambda: self._announce({"type": "full"}))
        await kernel.run(f"__import__('os').chdir({str(self.page.folder)!r})")
        return kernel

    def recover(self) -> None:
        """The kernel has died. Get another, unless it was running the notebook that killed it."""
        if not self.is_playable:
            self._fail("its kernel died")
            return
        self.stop()
        if self.tab:
            self.start()

    def forward(self, board: object, message: object) -> None:
        """Pass a message to a board. Nothing else that a browser sends can reach the kernel."""
        if not isinstance(board, int) or board < 0:
            return
        if self.without_kernel:
            self.without_kernel.forward(board, message)
        elif self.kernel and board < len(self._comm_ids):
            data = {"method": "custom", "content": message}
            content = {"comm_id": self._comm_ids[board], "data": data}
            client = self.kernel.client
            client.shell_channel.send(client.session.msg("comm_msg", content))

    def _reply(self, board: int, message: Json) -> None:
        if self.tab:
            self.tab.send_json({"type": "reply", "board": board, "message": message})

    def _announce(self, state: Json) -> None:
        self._state = state
        self.touch()
        if self.tab:
            self.tab.send_json(state)

    def _fail(self, cause: object) -> None:
        self._pool.limits.log.error("%s did not run: %s", self.page.path.name, cause)
        self._announce({"type": "failed"})
        self.stop()

    def _run_without_kernel(self) -> bool:
        if self._pool.has_warm or not self._visits.has_room or not is_plain(self.page):
            return False
        try:
            self.without_kernel = RunWithoutKernel(self.page, self._pool.environment, self._reply)
        except Exception:
            return False  # a kernel may do better, or else will give the cause
        run = self.without_kernel
        self._announce({"type": "outputs", "outputs": run.outputs, "scripts": run.scripts})
        return True

    async def _run(self) -> None:
        if self._run_without_kernel():
            return
        try:
            kernel = await self._borrow()
            self._announce({"type": "loading"})
            self._announce(await self._execute(kernel))
        except Exception as error:
            # nbclient reports a cell that we cancelled as a dead kernel.
            if not (task := asyncio.current_task()) or not task.cancelling():
                self._fail(error)
            return
        if self.is_playable:
            await self._relay(kernel)

    async def _execute(self, kernel: Kernel) -> Json:
        """Have Voilà run the notebook, and return what the page is to show."""
        runner = CellRunner(self.page.cells, kernel, CELL_SECONDS)
        shown, comm_ids = [], list[str]()
        for index in range(len(self.page.cells)):
            for output in await runner.outputs(index):
                comm_id = output.get("data", {}).get(WIDGET, {}).get("model_id")
                if comm_id is None:
                    shown.append({"cell": index, "html": output_html(output)})
                elif "_fingerprint" in runner.widget_state(comm_id):
                    shown.append({"cell": index, "board": len(comm_ids)})
                    comm_ids.append(comm_id)
                else:
                    shown.append({"cell": index, "widget": comm_id})
        self._comm_ids = comm_ids
        scripts = [runner.widget_state(comm_id).get("_script") for comm_id in comm_ids]
        state: Json = {"type": "outputs", "outputs": shown, "scripts": scripts}
        if any("widget" in output for output in shown):
            state["front_end"] = front_end_config(self._visits.base_url, kernel, self.page.code)
        return state

    async def _relay(self, kernel: Kernel) -> None:
        while True:
            message = await kernel.client.get_iopub_msg()
            content = message["content"]
            # What a page with other widgets prints is for an `Output` among them.
            if message["msg_type"] == "stream" and (
                content["name"] == "stderr" or "front_end" not in self._state
            ):
                self._pool.limits.log.warning("%s: %s", self.page.path.name, content["text"])
            elif message["msg_type"] == "comm_msg" and content["data"].get("method") == "custom":
                for board, comm_id in enumerate(self._comm_ids):
                    if comm_id == content["comm_id"]:
                        self._reply(board, content["data"]["content"])


class Visits:
    """Every tab's visit. Games are saved in the browser, so taking a kernel away loses nothing."""

    def __init__(self, pool: KernelPool, base_url: str) -> None:
        self.pool, self.base_url = pool, base_url
        self._visits: dict[str, Visit] = {}
        self._expected_at = time.monotonic()
        self._opened_at = -math.inf
        self._sweeper: asyncio.Task[None] | None = None

    def expect(self) -> None:
        """Somebody is likely to open a notebook soon."""
        self._expected_at = time.monotonic()
        if not self._sweeper:
            self._sweeper = self.pool.spawn(self._keep_sweeping())
            self.pool.spawn(warm_up())

    def open(self, tab_id: str, page: Page, link: str) -> Visit:
        """The tab's visit if it has come back to the same page and link, or else a new one."""
        self.expect()
        self._opened_at = time.monotonic()
        visit = self._visits.get(tab_id)
        if visit and visit.tab:
            # A duplicated tab has the same id as its original, which now picks another.
            visit.tab.send_json({"type": "replaced"})
            visit.tab = None
        if visit and (visit.page, visit.link) != (page, link):
            visit.stop()
            visit = None
        self._visits[tab_id] = visit = visit or Visit(page, link, self)
        visit.touch()
        return visit

    @property
    def has_room(self) -> bool:
        """For one more notebook in the server itself."""
        here = sum(bool(visit.without_kernel) for visit in self._visits.values())
        return here < self.pool.limits.without_kernel

    async def _keep_sweeping(self) -> None:
        while True:
            await self.sweep()
            await asyncio.sleep(_SWEEP_SECONDS)

    async def sweep(self) -> None:
        for visit in list(self._visits.values()):
            kernel = visit.kernel
            if kernel and not await kernel.is_alive() and visit.kernel is kernel:
                visit.recover()
        self._cull()
        self._refill()

    def _cull(self) -> None:
        limits, now, needed = self.pool.limits, time.monotonic(), self.pool.waiting
        for tab_id, visit in sorted(self._visits.items(), key=lambda item: item[1].used_at):
            if visit.tab:
                patience = limits.yield_seconds if needed > 0 else limits.idle_seconds
            elif needed > 0:
                patience = _RELOAD_SECONDS
            else:
                patience = limits.abandoned_seconds
            if now - visit.used_at < patience or (visit.tab and not visit.is_playable):
                continue
            needed -= visit.kernel is not None
            visit.stop()
            if not visit.tab:
                del self._visits[tab_id]

    def _refill(self) -> None:
        limits, now = self.pool.limits, time.monotonic()
        if now - self._opened_at > _OPENING_SECONDS:
            wanted = now - self._expected_at < limits.idle_seconds
            self.pool.keep_warm(limits.warm if wanted else 0)
