"""/chargen rifts"""

from bot.client import Tableside
from bot.wizard.cog import SystemCog
from rules.rifts import SYSTEM


class Rifts(SystemCog):
    system = SYSTEM


async def setup(bot: Tableside) -> None:
    await bot.add_cog(Rifts(bot))
