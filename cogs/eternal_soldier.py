"""/chargen eternal-soldier"""

from bot.client import Tableside
from bot.wizard.cog import SystemCog
from rules.eternal_soldier import SYSTEM


class EternalSoldier(SystemCog):
    system = SYSTEM


async def setup(bot: Tableside) -> None:
    await bot.add_cog(EternalSoldier(bot))
