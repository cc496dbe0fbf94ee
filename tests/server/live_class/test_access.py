"""Who may do what, asked of a real `mia-edu serve --classroom` on 127.0.0.1."""

import asyncio
import json
import signal
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import wraps
from uuid import uuid4

import pytest
from tornado.httpclient import HTTPClientError

from mia_edu.class_data.store import Store
from mia_edu.server.live_class import limits, routes, secret
from tests.browser.servers import serve
from tests.server.live_class.rooms import NAMES, SUMS, right_number
from tests.server.live_class.wire import HungUpError, Wire, connect, fetch, teacher_cookie

KERNEL = str(uuid4())
TEACHER_PAGES = ("teacher", "projector", "solitaire", "1-how-to-play")
OTHER_PATHS = (
    *("voila/render/en/solitaire.ipynb", "voila/tree", "voila/api/contents", "api/contents"),
    *("voila/files/en/solitaire.ipynb", "api/kernels", f"api/kernels/{KERNEL}", "login"),
    *(
        "teacher/download",
        "teacher/restore",
        secret.FILE_NAME,
        "classes.sqlite3",
        "class/../teacher",
    ),
)
SOCKETS = (
    "teacher/socket",
    "projector/socket",
    "lesson/socket",
    "kernel/en/solitaire",
    f"api/kernels/{KERNEL}/channels",
)


def in_a_loop(test):
    @wraps(test)
    def run(*arguments, **named):
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, test(*arguments, **named)).result()

    return run


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("class"), "--classroom") as server:
        yield server
        assert "Traceback" not in server.output


async def class_code(server):
    return await (await Wire.teacher(server.url, server.printed_url)).open_class(NAMES)


async def refusal(url, **headers):
    with pytest.raises(HTTPClientError) as refused:
        await connect(url, **headers)
    return refused.value.code


@in_a_loop
async def test_without_the_secret_there_are_no_pages_notebooks_files_or_kernels(server):
    ana = await Wire.joined(server.url, await class_code(server), "Ana")
    token = ana.reply["pass"]["token"]
    name = (await teacher_cookie(server.printed_url)).partition("=")[0]
    for headers in ({}, {"Cookie": f"{name}={token}", "Authorization": f"token {token}"}):
        for path in (*TEACHER_PAGES, *OTHER_PATHS, f"teacher?token={token}", "teacher?token="):
            for method, body in (("GET", None), ("POST", "{}"), ("DELETE", None)):
                answer = await fetch(server.url + path, method=method, body=body, headers=headers)
                assert answer.code == 403, (method, path)
        assert [await refusal(server.url + path, **headers) for path in SOCKETS] == [403] * len(
            SOCKETS
        )
    await ana.send("class-choose", game="solitaire")
    assert (ana.reply["board"], server.kernels()) == ("solitaire", [])


@in_a_loop
async def test_the_secret_opens_them_and_leaves_the_address_bar(server):
    answer = await fetch(server.printed_url)
    assert answer.headers["Location"] == "/teacher"
    assert all(flag in answer.headers["Set-Cookie"] for flag in ("HttpOnly", "SameSite=Lax"))
    cookie = {"Cookie": await teacher_cookie(server.printed_url)}
    assert [(await fetch(server.url + p, headers=cookie)).code for p in TEACHER_PAGES] == [200] * 4


@in_a_loop
async def test_a_pupil_at_the_root_is_led_to_the_class(server):
    assert (await fetch(server.url)).headers["Location"].startswith("/class")
    assert (await fetch(f"{server.url}class/123456")).code == 200


@in_a_loop
async def test_another_site_s_page_can_use_neither_websocket_nor_post(server):
    cookie, elsewhere = await teacher_cookie(server.printed_url), "http://elsewhere.invalid"
    for path in ("class/socket", "teacher/socket", "projector/socket", "lesson/socket"):
        assert await refusal(server.url + path, Origin=elsewhere, Cookie=cookie) == 403
        (await connect(server.url + path, Origin=server.url.rstrip("/"), Cookie=cookie)).close()

    async def post(path, **headers):
        body = json.dumps({"kind": "backup"})
        headers |= {"Cookie": f"{cookie}; _xsrf=abcd"}
        return (
            await fetch(f"{server.url}teacher/{path}", method="POST", body=body, headers=headers)
        ).code

    signed = {"X-XSRFToken": "abcd"}
    for path, as_teacher in (("download", 200), ("restore", 400)):
        codes = [
            await post(path),
            await post(path, Origin=elsewhere, **signed),
            await post(path, **signed),
        ]
        assert codes in ([403, 403, as_teacher], [403, 404, as_teacher])  # Jupyter's own is 404


@in_a_loop
async def test_a_backup_may_be_larger_than_any_other_request(server):
    cookie = await teacher_cookie(server.printed_url)
    headers = {"Cookie": f"{cookie}; _xsrf=abcd", "X-XSRFToken": "abcd"}
    url = f"{server.url}teacher/restore"
    answer = await fetch(url, method="POST", body=b"x" * 5_000_000, headers=headers)
    assert "not a mia-edu backup" in json.loads(answer.body)["notice"]


@in_a_loop
async def test_a_message_past_the_limit_ends_the_connection(server):
    wire = await Wire.pupil(server.url)
    await wire.send("hello", padding="x" * (limits.PUPIL_MESSAGE_BYTES - 200))
    with pytest.raises(HungUpError, match="1009"):
        await wire.send("hello", padding="x" * limits.PUPIL_MESSAGE_BYTES)


@in_a_loop
async def test_messages_of_the_wrong_shape_get_an_answer_and_no_traceback(server):
    code = await class_code(server)
    odd = (None, -1, "\ud800", [[]], {"a": 1}, "x" * 1200)
    for value in odd:
        fields = dict.fromkeys(("code", "key", "token", "pupil", "pictures", "name", "game"), value)
        for wire in (
            await Wire.pupil(server.url, code=code),
            await Wire.joined(server.url, code, "Omar"),
        ):
            for kind in (
                value,
                "class-sign-in",
                "class-guest",
                "class-choose",
                "class-code",
                "hello",
            ):
                reply = await wire.send(kind, languages=value, **fields)
                assert reply["view"]["step"] != "trouble"
                assert "Oops" not in reply.get("notice", ""), (kind, value)
            wire.close()


@in_a_loop
async def test_a_device_that_sends_too_fast_is_cut_off_and_the_others_are_not(server):
    code = await class_code(server)
    hugo, wei = [await Wire.joined(server.url, code, name) for name in ("Hugo", "Wei")]
    answered = 0
    with pytest.raises(HungUpError, match=str(routes.TOO_FAST)):
        for answered in range(50 * limits.MESSAGES.burst):  # noqa: B007
            await hugo.send("class-hand")
    assert answered > limits.MESSAGES.burst / 2
    assert (await wei.send("class-hand", up=True))["me"]["hand_up"]


@in_a_loop
async def test_past_the_limit_on_connections_the_longest_idle_goes_and_no_child_does(server):
    code = await class_code(server)
    marta, idle = await Wire.joined(server.url, code, "Marta"), await Wire.pupil(server.url)
    others = [await connect(f"{server.url}class/socket") for _ in range(limits.PUPIL_SOCKETS)]
    with pytest.raises(HungUpError, match=str(routes.TOO_MANY)):
        await idle.until(lambda _: False)
    assert (await marta.send("class-hand"))["me"]["name"] == "Marta"
    assert (await Wire.joined(server.url, code, "Ana")).reply["me"]["name"] == "Ana"
    for socket in others:
        socket.close()


@pytest.mark.slow
@in_a_loop
async def test_an_accepted_answer_survives_kill_9_and_is_never_counted_twice(tmp_path):
    accepted, passes, unanswered = Counter(), {}, {}

    async def play(server, name, wire, until):
        try:
            while name in unanswered or accepted.total() < until:
                if name not in unanswered and wire.view["screen"] == "end":
                    await wire.send("start")
                if name not in unanswered and wire.view["solved"]:
                    await wire.send("next")
                    continue
                if name not in unanswered:
                    answer = {"number": right_number(wire.view)}
                    unanswered[name] = answer | {"id": uuid4().hex}
                # As a tablet does, send again whatever had no reply.
                assert (await wire.send("answer", **unanswered[name]))["view"]["solved"]
                del unanswered[name]
                accepted[name] += 1
                if accepted.total() == kill_at:
                    server.process.send_signal(getattr(signal, "SIGKILL", signal.SIGTERM))
        except HungUpError:
            assert kill_at is not None

    for kill_at in (40, 90, None):
        with serve(tmp_path, "--classroom") as server:
            if not passes:
                teacher = await Wire.teacher(server.url, server.printed_url)
                code = await teacher.open_class(NAMES)
                await teacher.send("live-send", form="drills", settings=SUMS)
                for name in NAMES:
                    passes[name] = (await Wire.joined(server.url, code, name)).reply["pass"]
            # Everyone is in first, or the quickest could have the server killed before the last is.
            wires = {name: await Wire.pupil(server.url, **passes[name]) for name in NAMES}
            await asyncio.gather(*(play(server, name, wires[name], 140) for name in NAMES))
            assert kill_at is None or accepted.total() < 140
    with Store(tmp_path / "data") as store:
        pupils = store.pupils.of(store.classes.named("2B").id)
        assert {p.name: len(store.answers.read(p.id)) for p in pupils} == dict(accepted)
