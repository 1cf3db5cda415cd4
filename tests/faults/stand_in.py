"""Just enough of Discord's HTTP API and gateway, on loopback, for the real process to run against."""

import asyncio
import itertools
import json
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from aiohttp import web

from tests.faults import payloads
from tests.faults.fenced import HOST

TOKEN = "stand-in.token.of-no-worth"
WARNING = 0xC8553D  # the colour of a refusal

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11


def text_of(message):
    parts = [message.get("content")]
    for embed in message.get("embeds") or ():
        parts += [embed.get("title"), embed.get("description")]
        parts += [f"{each['name']}\n{each['value']}" for each in embed.get("fields", ())]
    return "\n".join(filter(None, parts))


async def until(condition, seconds=60):
    """Wait for something that another process does. The limit only keeps a failure from hanging."""
    async with asyncio.timeout(seconds):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.005)
    return result


@dataclass
class Command:
    """An interaction, and all that the bot has said to it."""

    id: int
    channel: int
    options: dict
    payload: dict
    replies: list = field(default_factory=list)

    @property
    def text(self):
        return "\n".join(map(text_of, self.replies))

    @property
    def refused(self):
        return any(embed["color"] == WARNING for reply in self.replies for embed in reply.get("embeds", ()))


class StandIn:
    def __init__(self):
        self.port = None
        self.requests = []  # the name of each route asked for, with the status that it got
        self.synced = []  # the server, or None, and the commands of each sync
        self.posts = []  # channel messages, each with its `channel`
        self.commands = {}
        self.identifies = self.resumes = 0
        self.down = False  # the API answers 503, and the gateway hangs up before its greeting
        self.busy = 0  # requests in hand
        self.repeats = 0  # posts dropped for a nonce seen before
        self.delay = lambda route: asyncio.sleep(0)  # awaited on the way in and on the way out
        self._failures = {}
        self._files = {}
        self._socket = None
        self._ids = itertools.count(10**17)
        self._sequence = itertools.count(1)

    @property
    def api(self):
        return f"http://{HOST}:{self.port}/api/v10"

    @property
    def connected(self):
        return self._socket is not None and not self._socket.closed

    def fail(self, route, *statuses):
        self._failures.setdefault(route, []).extend(statuses)

    def statuses(self, route):
        return [status for name, status in self.requests if name == route]

    def posted(self, channel=payloads.CHANNELS[0]):
        return [text_of(post) for post in self.posts if post["channel"] == channel]

    def attach(self, name, data):
        """Hold a file, and return what stands for it among a command's options."""
        number = str(next(self._ids))
        self._files[number], url = data, f"http://{HOST}:{self.port}/files/{number}"
        return {"id": number, "filename": name, "size": len(data), "url": url, "proxy_url": url}

    async def send(self, command, /, *, by=payloads.GM, where=payloads.CHANNELS[0], **options):
        """Send a slash command, without waiting for its answer."""
        number = next(self._ids)
        payload = payloads.command(number, command, by, where, options)
        sent = self.commands[number] = Command(number, where, options, payload)
        await self.deliver(sent)
        return sent

    async def deliver(self, command):
        await self.dispatch("INTERACTION_CREATE", command.payload)

    async def ask(self, command, /, **options):
        sent = await self.send(command, **options)
        await until(lambda: sent.replies)
        return sent

    async def dispatch(self, event, data):
        if self.connected:
            with suppress(ConnectionError):
                await self._socket.send_json(
                    {"op": _DISPATCH, "t": event, "s": next(self._sequence), "d": data}
                )

    async def drop(self, code):
        socket, self._socket = self._socket, None
        await socket.close(code=code)

    async def invalidate_session(self):
        socket, self._socket = self._socket, None
        await socket.send_json({"op": _INVALID_SESSION, "d": False})

    def application(self):
        app = web.Application(middlewares=[self._front])
        for method, path, handler in (
            ("GET", "users/@me", self._login),
            ("GET", "oauth2/applications/@me", self._about),
            ("GET", "gateway/bot", self._locate),
            ("PUT", "applications/{application}/commands", self._sync),
            ("PUT", "applications/{application}/guilds/{guild}/commands", self._sync),
            ("GET", "guilds/{guild}/members/{user}", self._member),
            ("POST", "interactions/{id}/{token}/callback", self._acknowledge),
            ("PATCH", "webhooks/{application}/{token}/messages/@original", self._reply),
            ("POST", "webhooks/{application}/{token}", self._reply),
            ("POST", "channels/{channel}/messages", self._post),
        ):
            app.router.add_route(method, f"/api/v10/{path}", handler)
        app.router.add_get("/gateway", self._gateway)
        app.router.add_get("/files/{id}", self._file)
        return app

    @web.middleware
    async def _front(self, request, handler):
        route = request.match_info.handler.__name__.strip("_")
        if route in ("gateway", "file"):
            return await handler(request)
        self.busy += 1
        try:
            return await self._answer(route, request, handler)
        finally:
            self.busy -= 1

    async def _answer(self, route, request, handler):
        await self.delay(route)
        if self.down:
            status, body = 503, {"message": "Service unavailable"}
        elif "token" not in request.match_info and request.headers.get("Authorization") != f"Bot {TOKEN}":
            status, body = 401, {"code": 0, "message": "401: Unauthorized"}
        elif self._failures.get(route):
            status, body = self._failures[route].pop(0), {"message": "Not now", "retry_after": 0.05}
        else:
            status, body = await self._handle(request, handler)
        self.requests.append((route, status))
        await self.delay(route)
        headers = {"Content-Type": "application/json", "Via": "1.1 stand-in"}
        return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)

    @staticmethod
    async def _handle(request, handler):
        try:
            return 200, await handler(request)
        except ConnectionError:
            return 400, {"message": "The sender died in mid-request"}

    async def _login(self, _):
        return payloads.user(payloads.BOT)

    async def _about(self, _):
        return payloads.APPLICATION

    async def _locate(self, _):
        return {"url": f"ws://{HOST}:{self.port}/gateway", "shards": 1, "session_start_limit": {}}

    async def _sync(self, request):
        self.synced.append((request.match_info.get("guild"), await request.json()))
        return []

    async def _member(self, request):
        return payloads.member(int(request.match_info["user"]))

    async def _acknowledge(self, request):
        return {"interaction": {"id": request.match_info["id"], "type": 2}}

    async def _reply(self, request):
        command = self.commands[int(request.match_info["token"].removeprefix("token-"))]
        command.replies.append(await _body(request))
        return payloads.message(next(self._ids), command.payload["channel"]["id"])

    async def _post(self, request):
        post = await _body(request) | {"channel": int(request.match_info["channel"])}
        if post.get("enforce_nonce") and any(post["nonce"] == old.get("nonce") for old in self.posts):
            self.repeats += 1
        else:
            self.posts.append(post)
        return payloads.message(next(self._ids), post["channel"])

    async def _file(self, request):
        return web.Response(body=self._files[request.match_info["id"]])

    async def _gateway(self, request):
        if self._failures.get("gateway"):
            return web.Response(status=self._failures["gateway"].pop(0))
        socket = web.WebSocketResponse()
        with suppress(ConnectionError):
            await socket.prepare(request)
            if self.down:
                await socket.close(code=1001)
            await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    await self._hear(socket, frame.json()["op"])
        return socket

    async def _hear(self, socket, operation):
        if operation == _HEARTBEAT:
            await socket.send_json({"op": _HEARTBEAT_ACK})
        elif operation == _IDENTIFY:
            self._socket = socket
            await self.dispatch("READY", payloads.ready(f"ws://{HOST}:{self.port}/gateway"))
            await self.dispatch("GUILD_CREATE", payloads.guild())
            self.identifies += 1
        elif operation == _RESUME:
            self._socket = socket
            await self.dispatch("RESUMED", {})
            self.resumes += 1


async def _body(request):
    if request.content_type == "application/json":
        return await request.json()
    return json.loads((await request.post())["payload_json"])


@asynccontextmanager
async def standing_in():
    stand_in = StandIn()
    runner = web.AppRunner(stand_in.application(), access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, 0, backlog=1024).start()  # a dropped connection waits a second
        stand_in.port = runner.addresses[0][1]
        yield stand_in
    finally:
        await runner.cleanup()
