"""Discord's gateway: one websocket for each shard."""

import contextlib
from dataclasses import dataclass

import orjson
from aiohttp import WSMsgType, web

from tests.wire.rig.world import APP, BOT, shard_of

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
BAD_TOKEN = 4004


@dataclass(eq=False)
class Session:
    socket: web.WebSocketResponse
    shard: int = 0
    shard_count: int = 1
    sequence: int = 0
    greeted: int | None = None  # the sequence number of the last start-up event
    ready: bool = False  # the bot has read that far

    def carries(self, guild):
        return shard_of(guild, self.shard_count) == self.shard

    async def send(self, op, data=None, **extra):
        with contextlib.suppress(ConnectionError):  # a killed bot misses its events
            await self.socket.send_frame(orjson.dumps({"op": op, "d": data, **extra}), WSMsgType.TEXT)

    async def emit(self, event, data):
        self.sequence += 1
        await self.send(DISPATCH, data, t=event, s=self.sequence)


class Gateway:
    def __init__(self, wire):
        self._wire = wire
        self.url = None
        self.sessions = {}  # by shard
        self.shard_count = 1  # as the bot last stated it

    def is_ready(self, shards):
        """Whether the bot has read its guilds on these shards (None: on all)."""
        wanted = range(self.shard_count) if shards is None else shards
        return all(shard in self.sessions and self.sessions[shard].ready for shard in wanted)

    def forget(self, shards):
        for shard in list(self.sessions) if shards is None else shards:
            self.sessions.pop(shard, None)

    async def emit(self, guild, event, data):
        if session := self.sessions.get(shard_of(guild, self.shard_count)):
            await session.emit(event, data)

    async def close(self, code):
        for session in list(self.sessions.values()):
            await session.socket.close(code=code)

    async def serve(self, request):
        session = Session(web.WebSocketResponse(compress=False))
        await session.socket.prepare(request)
        await session.send(HELLO, {"heartbeat_interval": 41250})
        async for frame in session.socket:
            if frame.type is WSMsgType.TEXT:
                payload = orjson.loads(frame.data)
                await self._receive(session, payload["op"], payload.get("d"))
        if self.sessions.get(session.shard) is session:
            del self.sessions[session.shard]
        return session.socket

    async def _receive(self, session, op, data):
        if op == HEARTBEAT and not session.ready and session.greeted and (data or 0) >= session.greeted:
            session.ready = True
        elif op == HEARTBEAT:
            await session.send(HEARTBEAT_ACK)
        elif op == RESUME:
            await session.send(INVALID_SESSION, False)  # the bot identifies afresh
        elif op == IDENTIFY:
            await self._identify(session, data)

    async def _identify(self, session, data):
        wire, world = self._wire, self._wire.world
        wire.identifies += 1
        wire.intents = data.get("intents")
        if wire.refuse_token:
            await session.socket.close(code=BAD_TOKEN, message=b"Authentication failed.")
            return
        session.shard, session.shard_count = data.get("shard") or (0, 1)
        guilds = [guild for guild in world.guilds if session.carries(guild) and guild not in world.removed]
        ready = {
            "user": BOT,
            "session_id": "wire",
            "shard": [session.shard, session.shard_count],
            "application": {"id": str(APP), "flags": 0},
            "guilds": [{"id": str(guild), "unavailable": True} for guild in guilds],
            "resume_gateway_url": self.url,
        }
        await session.emit("READY", ready)
        for guild in guilds:
            if guild not in world.unavailable:
                await session.emit("GUILD_CREATE", world.guild(guild) | {"unavailable": False})
        self.sessions[session.shard], self.shard_count = session, session.shard_count
        # The heartbeat that this asks for shows when the bot has worked through its guilds.
        session.greeted = session.sequence
        await session.send(HEARTBEAT)
