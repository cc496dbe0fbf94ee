import asyncio
import json
import logging
import os
import signal
import socket
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
import zmq.asyncio
from jupyter_client.channels import AsyncZMQSocketChannel
from jupyter_client.ioloop.restarter import AsyncIOLoopKernelRestarter
from jupyter_client.session import Session
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from traitlets.config import Config

from mia_edu.server import listening
from mia_edu.server.kernels import (
    KernelLimits,
    KernelPool,
    ThisPython,
    kernel_environment,
    listen_after_sending,
)
from tests.browser.servers import serve, wait_until
from tests.server.client import Tab, get
from tests.server.notebooks import STEPPER, write_notebook

WHO = "import os; print(os.getpid())"


@pytest.fixture
def start(tmp_path):
    write_notebook(tmp_path / "notebooks", "one", WHO, STEPPER)
    write_notebook(tmp_path / "notebooks", "two", "import sys; print('anywidget' in sys.modules)")
    return lambda **options: serve(tmp_path, "--notebooks", tmp_path / "notebooks", **options)


def kernel_of(tab):
    return int(tab.outputs()[0]["html"].removeprefix("<pre>").removesuffix("</pre>"))


@pytest.mark.slow
def test_fifty_reloads_use_one_kernel_and_a_copied_tab_takes_it_over(start):
    with start(warm=0) as server:
        used = set()
        for _ in range(50):
            assert get(server, "/one").status == 200
            with Tab(server, "one", tab="same") as tab:
                used.add(kernel_of(tab))
        assert [kernel.pid for kernel in server.kernels()] == list(used)

        with Tab(server, "one", tab="same") as original:
            original.outputs()
            with Tab(server, "one", tab="same"):
                original.until("replaced")

        with Tab(server, "one", tab="same", link="?seed=5") as tab:
            other = kernel_of(tab)
            assert other not in used
            wait_until(lambda: [kernel.pid for kernel in server.kernels()] == [other])


@pytest.mark.slow
def test_warm_kernels_serve_any_notebook_and_ctrl_c_leaves_none(start):
    server = start(warm=1)
    with server:
        (warm,) = wait_until(server.kernels)
        with Tab(server, "one") as first, Tab(server, "two") as second:
            assert kernel_of(first) == warm.pid
            assert second.outputs()[0]["html"] == "<pre>True\n</pre>"
            if os.name == "posix":
                connection = Path(warm.cmdline()[warm.cmdline().index("-f") + 1])
                assert json.loads(connection.read_bytes())["transport"] == "ipc"
            wait_until(lambda: len(server.kernels()) == 3, "the pool to fill again")
            assert server.stop(signal.SIGINT) == []
        assert server.process.returncode == 0
        assert "Traceback" not in server.output


@pytest.mark.slow
def test_a_page_that_is_stopped_while_it_loads_is_not_reported_as_broken(start, tmp_path):
    running = tmp_path / "running"
    slow = f"open({str(running)!r}, 'w').close(); import threading; threading.Event().wait()"
    write_notebook(tmp_path / "notebooks", "slow", slow)
    with start(warm=0) as server, Tab(server, "slow", tab="same"):
        wait_until(running.exists, "the notebook to run")
        running.unlink()
        with Tab(server, "slow", tab="same", link="?seed=5"):
            wait_until(running.exists, "the notebook to run again")
            assert server.stop(signal.SIGINT) == []
    assert "did not run" not in server.output


@pytest.mark.slow
def test_at_the_cap_a_visitor_waits_and_then_gets_in(start):
    with start(most=1) as server, Tab(server, "one") as first:
        held = kernel_of(first)
        with Tab(server, "one") as impatient:
            impatient.until("full")
        with Tab(server, "one") as second:
            second.until("full")
            assert [kernel.pid for kernel in server.kernels()] == [held]
            first.close()
            assert [kernel_of(second)] == [kernel.pid for kernel in server.kernels()]


@pytest.mark.slow
def test_abandoned_and_idle_kernels_are_culled_and_a_tap_brings_one_back(start):
    with start(warm=0, abandoned_seconds=0.1, idle_seconds=3) as server:
        with Tab(server, "one") as tab:
            abandoned = kernel_of(tab)
        wait_until(lambda: not psutil.pid_exists(abandoned))

        with Tab(server, "one") as tab:
            idle = kernel_of(tab)
            wait_until(lambda: not psutil.pid_exists(idle))
            tab.send({"board": 0, "message": {"type": "tick"}})
            assert kernel_of(tab) != idle


def new_pool(folder, specs=ThisPython, **limits):
    """A pool whose manager is quick to restart kernels."""
    manager = AsyncMappingKernelManager(
        connection_dir=str(folder),
        kernel_spec_manager=specs(),
        config=Config(KernelRestarter={"time_to_dead": 0.01}),
    )
    return KernelPool(manager, KernelLimits(**limits), kernel_environment(None))


def with_pool(folder, use, **options):
    """Run `use` on a new pool, and stop as a server does."""

    async def run():
        pool = new_pool(folder, **options)
        try:
            await asyncio.wait_for(use(pool), 60)
        finally:
            await pool.close()
            await pool.manager.shutdown_all(now=True)

    asyncio.run(run())


@pytest.mark.slow
def test_a_kernel_that_fails_to_start_is_tried_again(tmp_path):
    """As when two pick the same TCP port."""
    failures = [[sys.executable, "-c", "raise SystemExit('Address already in use')"]]

    class Unlucky(ThisPython):
        def get_kernel_spec(self, name):
            spec = super().get_kernel_spec(name)
            spec.argv = failures.pop() if failures else spec.argv
            return spec

    async def use(pool):
        assert await (await pool.borrow(on_full=pytest.fail)).is_alive()
        assert len(pool.manager) == 1

    with_pool(tmp_path, use, specs=Unlucky)
    assert failures == []


def kernel_processes():
    """Our own kernels that have not ended."""
    found = []
    for child in psutil.Process().children():
        with suppress(psutil.Error):
            found += [child] * ("--HistoryManager.enabled=False" in child.cmdline())
    return found


@pytest.mark.slow
def test_a_dead_kernel_is_replaced_by_the_pool_alone(tmp_path, monkeypatch):
    # Jupyter's restarters look at their kernels when this test says, and not on a timer.
    watching = set()
    monkeypatch.setattr(AsyncIOLoopKernelRestarter, "start", lambda self: watching.add(self))
    monkeypatch.setattr(AsyncIOLoopKernelRestarter, "stop", lambda self: watching.discard(self))

    async def use(pool):
        dead = await pool.borrow(on_full=pytest.fail)
        (process,) = kernel_processes()
        process.kill()
        wait_until(lambda: dead.manager.provisioner.process.poll() is not None, "it to die")
        for restarter in list(watching):
            await restarter.poll()
        # Jupyter cannot shut down a kernel that it is in the middle of restarting.
        assert kernel_processes() == []
        assert not await dead.is_alive()
        await pool.give_back(dead)
        assert await (await pool.borrow(on_full=pytest.fail)).is_alive()

    with_pool(tmp_path, use, most=1)


@pytest.mark.slow
def test_a_kernel_that_dies_while_warming_is_not_waited_for(tmp_path, monkeypatch):
    fuse = tmp_path / "fuse"
    fuse.touch()
    die_once = f"import os; os.remove({str(fuse)!r}); os._exit(1)"
    monkeypatch.setattr("mia_edu.server.kernels._WARM_UP", die_once)

    async def use(pool):
        assert await (await pool.borrow(on_full=pytest.fail)).is_alive()

    with_pool(tmp_path, use, start_seconds=3600)
    assert not fuse.exists()


async def closing_while_one_starts(pool):
    pool.keep_warm(1)
    while not kernel_processes():
        await asyncio.sleep(0)
    await pool.close()


async def closing_while_one_stops(pool):
    kernel = await pool.borrow(on_full=pytest.fail)
    pool.give_back(kernel)
    while not kernel.manager.shutting_down:
        await asyncio.sleep(0)
    await pool.close()


async def closing_just_before_a_visitor_comes(pool):
    await pool.close()
    pool.spawn(pool.borrow(on_full=pytest.fail))
    pool.keep_warm(1)


@pytest.mark.parametrize(
    "close",
    [closing_while_one_starts, closing_while_one_stops, closing_just_before_a_visitor_comes],
)
@pytest.mark.slow
def test_no_kernel_outlives_the_server_whenever_it_stops(close, tmp_path, caplog):
    async def stop_server():
        pool = new_pool(tmp_path)
        await close(pool)
        await pool.manager.shutdown_all(now=True)
        # Jupyter Server goes on for a moment, in which nothing more may start.
        while others := asyncio.all_tasks() - {asyncio.current_task()}:
            assert (await asyncio.wait(others, timeout=60))[0], others

    try:
        asyncio.run(stop_server())
        assert kernel_processes() == []
        assert list(tmp_path.glob("kernel-*")) == []
        assert [record for record in caplog.records if record.levelno >= logging.WARNING] == []
    finally:
        for process in kernel_processes():
            process.kill()


def test_a_reply_that_comes_just_before_we_send_is_still_read():
    async def exchange(context):
        with context.socket(zmq.PAIR) as ours, zmq.Socket(context, zmq.PAIR) as kernels:
            kernels.bind("inproc://shell")
            ours.connect("inproc://shell")
            session = Session()
            channel = AsyncZMQSocketChannel(ours, session)
            listen_after_sending(channel)
            reading = asyncio.ensure_future(channel.get_msg())
            await asyncio.sleep(0.01)
            session.send(kernels, "execute_reply")
            time.sleep(0.01)  # ZeroMQ looks at its signals once a millisecond at most
            channel.send(session.msg("comm_msg"))
            return await asyncio.wait_for(reading, 10)

    with zmq.asyncio.Context() as context:
        assert asyncio.run(exchange(context))["msg_type"] == "execute_reply"


def test_only_a_local_server_lets_kernels_keep_progress_on_disk(monkeypatch, tmp_path):
    monkeypatch.setenv("MIA_EDU_LOCAL", "1")
    assert "MIA_EDU_LOCAL" not in kernel_environment(None)
    assert kernel_environment(tmp_path)["MIA_EDU_DATA_DIR"] == str(tmp_path)
    assert all(map(listening.is_loopback, ["127.0.0.1", "::1", "localhost"]))
    assert not any(map(listening.is_loopback, ["0.0.0.0", "192.168.1.20", "laptop"]))


@pytest.mark.slow
def test_a_busy_port_gets_the_next_one(start):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with start(port=port, warm=0) as server:
            assert port < server.port < port + 20
            assert get(server, "/").status == 200
