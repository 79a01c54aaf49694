"""/chargen ranger"""

from bot.client import Tableside
from bot.wizard.cog import SystemCog
from rules.ranger import SYSTEM


class Ranger(SystemCog):
    system = SYSTEM


async def setup(bot: Tableside) -> None:
    await bot.add_cog(Ranger(bot))
