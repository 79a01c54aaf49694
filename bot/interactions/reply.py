"""Getting an interaction's answers to Discord, however late they are and whatever Discord says.

By the time that something is sent, it has been saved. So a failure to send never stops a handler,
and what the whole channel should see goes through the channel once the interaction's token is dead.
"""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import Enum, auto
from typing import Self

import aiohttp
import discord
from discord import app_commands, ui
from discord.utils import MISSING

from bot.screens.kit import notice
from rules.mistake import Mistake

log = logging.getLogger(__name__)

GRACE = 2.0
"""Of the three seconds that Discord waits, how many may pass before it is told that an answer is coming."""
NETWORK_FAULTS = (aiohttp.ClientError, ConnectionError, TimeoutError, discord.RateLimited)
"""The ways that a call fails with no refusal to read."""

_ALREADY_ANSWERED = 40060
_TOKEN_DEAD = {10062, 10015, 40094, 50027}
_TOO_MANY_REQUESTS, _SERVER_ERROR = 429, 500


class _State(Enum):
    NEW = auto()
    THINKING = auto()
    ANSWERED = auto()
    DEAD = auto()


class Reply:
    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._state = _State.NEW
        self._turn = asyncio.Lock()  # or an acknowledgement could race the answer
        self._alarm: asyncio.TimerHandle | None = None
        self._acknowledging: asyncio.Task[None] | None = None

    @classmethod
    def to(cls, interaction: discord.Interaction) -> Self:
        if cls not in interaction.extras:
            interaction.extras[cls] = cls(interaction)
        reply: Self = interaction.extras[cls]
        return reply

    def acknowledge_after(self, seconds: float, *, thinking: bool = False) -> None:
        """Unless there is an answer by then. It takes the place of any earlier alarm."""

        def ring() -> None:
            self._acknowledging = asyncio.create_task(self.acknowledge(thinking=thinking))

        self.cancel_alarm()
        self._alarm = asyncio.get_running_loop().call_later(seconds, ring)

    def cancel_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    async def acknowledge(self, *, thinking: bool = False) -> None:
        """A tap is acknowledged silently, unless with `thinking`. A command always shows "thinking"."""
        if self._interaction.type is discord.InteractionType.autocomplete:
            await self.suggest([])
            return
        thinking = thinking or self._interaction.message is None
        async with self._turn:
            if self._state is _State.NEW:
                with self._calling():
                    await self._interaction.response.defer(ephemeral=thinking, thinking=thinking)
                if thinking and self._is_alive:
                    self._state = _State.THINKING

    async def suggest(self, choices: Sequence[app_commands.Choice[str]]) -> None:
        async with self._turn:
            if self._state is _State.NEW:
                with self._calling():
                    await self._interaction.response.autocomplete(choices)

    async def ask(self, form: ui.Modal) -> None:
        async with self._turn:
            if self._state is not _State.NEW:
                raise Mistake("The bot was too busy to open that form in time. Try again.")
            with self._calling():
                await self._interaction.response.send_modal(form)

    async def tell(self, view: ui.LayoutView, files: Sequence[discord.File] = ()) -> None:
        interaction, attached = self._interaction, files or MISSING
        async with self._turn:
            if self._state is _State.THINKING and await self._end_thinking(view, files):
                return
            with self._calling():
                if self._state is _State.NEW:
                    await interaction.response.send_message(view=view, ephemeral=True, files=attached)
                elif self._state is _State.ANSWERED:
                    await interaction.followup.send(view=view, ephemeral=True, files=attached)

    async def attach(self, file: discord.File) -> None:
        """One more private file, after an answer. A follow-up cannot carry both a screen and a file."""
        if self._is_alive:
            with self._calling():
                await self._interaction.followup.send(file=file, ephemeral=True)

    async def post(self, view: ui.LayoutView, ping: int | None = None) -> int | None:
        """Returns the message's id, if it is known to have arrived."""
        interaction = self._interaction
        pings = discord.AllowedMentions(users=[discord.Object(ping)]) if ping else MISSING
        async with self._turn:
            if self._state is _State.THINKING:  # which is private for good
                await self._end_thinking(notice("Done. The answer is below."))
            if self._state is _State.NEW:
                with self._calling():
                    sent = await interaction.response.send_message(view=view, allowed_mentions=pings)
                    return sent.message_id
                if self._is_alive:  # it arrived, and only the receipt was lost
                    with self._calling():
                        return (await interaction.original_response()).id
                    return None
            if self._state is _State.ANSWERED:
                with self._calling():
                    return (await interaction.followup.send(view=view, allowed_mentions=pings, wait=True)).id
            with self._through_the_channel() as channel:
                return (await channel.send(view=view, allowed_mentions=pings)).id
            return None

    async def update(self, view: ui.LayoutView) -> None:
        """If the message has been deleted, the screen is sent as a private one."""
        try:
            async with self._turn:
                await self._update(view)
        except discord.NotFound:
            await self.tell(view)

    async def _update(self, view: ui.LayoutView) -> None:
        interaction = self._interaction
        with self._calling():
            if self._state is _State.NEW:
                await interaction.response.edit_message(view=view)
            elif self._is_alive:
                await interaction.edit_original_response(view=view)
        if not self._is_alive and interaction.message and not interaction.message.flags.ephemeral:
            with self._through_the_channel() as channel:
                await channel.get_partial_message(interaction.message.id).edit(view=view)

    async def _end_thinking(self, view: ui.LayoutView, files: Sequence[discord.File] = ()) -> bool:
        """False if "thinking" has been dismissed."""
        try:
            with self._calling():
                await self._interaction.edit_original_response(view=view, attachments=files)
        except discord.NotFound:
            self._state = _State.ANSWERED
            for file in files:
                file.reset()
            return False
        return True

    @contextmanager
    def _calling(self) -> Iterator[None]:
        """Around a call on the token. discord.py has already retried a 429 or a 5xx."""
        try:
            yield
        except discord.HTTPException as refusal:
            is_outage = refusal.status == _TOO_MANY_REQUESTS or refusal.status >= _SERVER_ERROR
            if is_outage or refusal.code in _TOKEN_DEAD:
                self._give_up(refusal)
            elif refusal.code != _ALREADY_ANSWERED:  # which means that an earlier try got through
                raise
        except NETWORK_FAULTS as fault:
            self._give_up(fault)
        if self._is_alive:
            self._state = _State.ANSWERED

    @property
    def _is_alive(self) -> bool:
        return self._state is not _State.DEAD

    def _give_up(self, why: Exception) -> None:
        log.warning("Interaction %s could not be answered: %s", self._interaction.id, why)
        self._state = _State.DEAD

    @contextmanager
    def _through_the_channel(self) -> Iterator[discord.PartialMessageable]:
        interaction = self._interaction
        try:
            yield interaction.client.get_partial_messageable(interaction.channel_id or 0)
        except (discord.HTTPException, *NETWORK_FAULTS) as fault:
            log.warning("Interaction %s could not be answered in its channel: %s", interaction.id, fault)
