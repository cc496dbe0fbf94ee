"""A visit is one browser tab. It has at most one kernel, however often it reloads."""

import asyncio
import math
import time
from datetime import UTC, datetime
from typing import Any, Protocol

from mia_edu.reading import Json
from mia_edu.server.kernels import Kernel, KernelPool
from mia_edu.server.library import Page
from mia_edu.server.outputs import WIDGET, output_html
from mia_edu.server.voila_internals import CellRunner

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

    def __init__(self, page: Page, link: str | None, pool: KernelPool) -> None:
        self.page, self.link = page, link
        self.tab: Tab | None = None
        self.kernel: Kernel | None = None
        self.touch()
        self._pool = pool
        self._state: Json = {"type": "loading"}
        self._comm_ids: list[str] = []
        self._task: asyncio.Task[Any] | None = None

    @property
    def is_playable(self) -> bool:
        return self.kernel is not None and self._state["type"] == "outputs"

    def touch(self) -> None:
        self.used_at = time.monotonic()

    def attach(self, tab: Tab) -> None:
        self.start()
        self.tab = tab
        tab.send_json(self._state)

    def detach(self) -> None:
        self.tab = None
        self.touch()
        if self.kernel is None:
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
        self._task, self.kernel, self._comm_ids = None, None, []

    def lend(self) -> asyncio.Task[Kernel]:
        """A kernel for Voilà's own handler to run the notebook in."""
        self._task = self._pool.spawn(self._borrow())
        return self._task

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
        if self.kernel and isinstance(board, int) and 0 <= board < len(self._comm_ids):
            data = {"method": "custom", "content": message}
            content = {"comm_id": self._comm_ids[board], "data": data}
            client = self.kernel.client
            client.shell_channel.send(client.session.msg("comm_msg", content))

    def _announce(self, state: Json) -> None:
        self._state = state
        self.touch()
        if self.tab:
            self.tab.send_json(state)

    def _fail(self, cause: object) -> None:
        self._pool.limits.log.error("%s did not run: %s", self.page.path.name, cause)
        self._announce({"type": "failed"})
        self.stop()

    async def _run(self) -> None:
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
                    return {"type": "other-widgets"}
        self._comm_ids = comm_ids
        return {"type": "outputs", "outputs": shown}

    async def _relay(self, kernel: Kernel) -> None:
        while True:
            message = await kernel.client.get_iopub_msg()
            content = message["content"]
            if message["msg_type"] == "stream":
                self._pool.limits.log.warning("%s: %s", self.page.path.name, content["text"])
            elif message["msg_type"] == "comm_msg" and content["data"].get("method") == "custom":
                reply = content["data"]["content"]
                for board, comm_id in enumerate(self._comm_ids):
                    if self.tab and comm_id == content["comm_id"]:
                        self.tab.send_json({"type": "reply", "board": board, "message": reply})


class Visits:
    """Every tab's visit. Games are saved in the browser, so taking a kernel away loses nothing."""

    def __init__(self, pool: KernelPool) -> None:
        self.pool = pool
        self._visits: dict[str, Visit] = {}
        self._expected_at = time.monotonic()
        self._opened_at = -math.inf
        self._sweeper: asyncio.Task[None] | None = None

    def expect(self) -> None:
        """Somebody is likely to open a notebook soon."""
        self._expected_at = time.monotonic()
        self._sweeper = self._sweeper or self.pool.spawn(self._keep_sweeping())

    def open(self, tab_id: str, page: Page, link: str | None) -> Visit:
        """The tab's visit if it has come back to the same page and link, or else a new one.

        A visit with no link is for Voilà's own front end, and is always new.
        """
        self.expect()
        self._opened_at = time.monotonic()
        visit = self._visits.get(tab_id)
        if visit and visit.tab:
            # A duplicated tab has the same id as its original, which now picks another.
            visit.tab.send_json({"type": "replaced"})
            visit.tab = None
        if visit and (link is None or (visit.page, visit.link) != (page, link)):
            visit.stop()
            visit = None
        self._visits[tab_id] = visit = visit or Visit(page, link, self.pool)
        visit.touch()
        return visit

    async def _keep_sweeping(self) -> None:
        while True:
            await self.sweep()
            await asyncio.sleep(_SWEEP_SECONDS)

    async def sweep(self) -> None:
        for visit in list(self._visits.values()):
            kernel = visit.kernel
            if kernel and not await kernel.is_alive() and visit.kernel is kernel:
                visit.recover()
            elif kernel and self._in_front_end(kernel):
                visit.touch()
        self._cull()
        self._refill()

    def _in_front_end(self, kernel: Kernel) -> bool:
        """Whether Voilà's own front end, which does not pass through us, is using this kernel."""
        if kernel.id not in self.pool.manager:
            return False
        idle = datetime.now(UTC) - kernel.manager.last_activity
        connected = self.pool.manager.kernel_model(kernel.id)["connections"] > 0
        return bool(connected and idle.total_seconds() < self.pool.limits.idle_seconds)

    def _cull(self) -> None:
        limits, now, needed = self.pool.limits, time.monotonic(), self.pool.waiting
        for tab_id, visit in sorted(self._visits.items(), key=lambda item: item[1].used_at):
            if visit.tab:
                patience = limits.yield_seconds if needed > 0 else limits.idle_seconds
            elif needed > 0 and visit.link is not None:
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
