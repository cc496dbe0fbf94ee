"""Pupils and a teacher as scripts, over real sockets to a server that the caller started."""

import asyncio
import json
from uuid import uuid4

from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect

from tests.server.live_class.rooms import PASSWORD

PATIENCE = 120


class HungUpError(Exception):
    """Its argument is the websocket's close code."""


async def fetch(url, **options):
    options = {"follow_redirects": False, "request_timeout": PATIENCE} | options
    return await AsyncHTTPClient().fetch(url, raise_error=False, **options)


async def connect(url, **headers):
    request = HTTPRequest(url.replace("http", "ws", 1), headers=headers, connect_timeout=PATIENCE)
    return await websocket_connect(request, compression_options={})


async def teacher_cookie(link):
    """Follow a link that holds the secret, as the teacher's browser does."""
    cookies = (await fetch(link)).headers.get_list("Set-Cookie")
    return "; ".join(cookie.partition(";")[0] for cookie in cookies)


class Wire:
    def __init__(self, socket):
        self.socket, self.reply = socket, {}

    @classmethod
    async def pupil(cls, root, **hello):
        wire = cls(await connect(f"{root}class/socket"))
        await wire.send("hello", **{"device": uuid4().hex} | hello)
        return wire

    @classmethod
    async def teacher(cls, root, link):
        wire = cls(await connect(f"{root}teacher/socket", Cookie=await teacher_cookie(link)))
        await wire.send("hello")
        return wire

    @classmethod
    async def joined(cls, root, code, name):
        wire = await cls.pupil(root, code=code)
        [pupil] = (each["id"] for each in wire.view["pupils"] if each["name"] == name)
        await wire.send("class-sign-in", pupil=pupil, pictures=PASSWORD)
        return wire

    @property
    def view(self):
        return self.reply["view"]

    async def send(self, kind, /, **details):
        message = {"type": kind, "id": uuid4().hex, "scene": self.reply.get("scene")} | details
        self.socket.write_message(json.dumps(message))
        return await self.until(lambda reply: reply.get("ack") == message["id"])

    async def until(self, wanted):
        """Read replies up to the one that is wanted."""
        while True:
            text = await asyncio.wait_for(self.socket.read_message(), PATIENCE)
            if text is None:
                raise HungUpError(self.socket.close_code)
            self.reply = json.loads(text)
            if wanted(self.reply):
                return self.reply

    async def open_class(self, names, title="2B"):
        """As the teacher. Returns the class code."""
        await self.send("pupils-import", title=title, text="\n".join(["Name", *names]))
        return self.view["joining"]["code"]

    def close(self):
        self.socket.close()
