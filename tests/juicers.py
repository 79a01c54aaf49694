"""Characters whose numbers are known without looking: Juicers who rolled 13 for everything.

Each has Radio: Basic at 55%, which is 45 base and 10 for the class.
"""

from bot.store import characters
from bot.store.characters import Character, Origin
from bot.store.database import Statement
from bot.store.tables import Table


async def juicer(person, name):
    await person.slash("chargen rifts", class_="Juicer", name=name)
    person.server.dice.next = [4, 5, 4] * 8
    await person.tap("Roll attributes")
    await person.tap("Fill the rest")
    await person.tap("Finish")


async def npc_like(server, name, new_name):
    db, table = server.bot.db, Table(server.guild.id)
    [listed] = [one for one in await characters.at_table(db, table) if one.name == name]
    model = await characters.load(db, table.guild_id, listed.id)
    record = model.editable()
    record.name = new_name
    await db.commit(
        characters.save(Character.new(table, server.gm.id, model.system, record, Origin(), npc=True))
    )


async def mark_absent(server, person):
    await server.bot.db.commit(Statement("UPDATE seats SET is_absent = 1 WHERE user_id = ?", [person.id]))


async def own_table(server, name):
    """A channel with a table of its own."""
    channel = server.guild.create_text_channel(name)
    await server.env.settle()
    async with server.bot.tables.editing(server.guild.id, channel.id) as table:
        table.name = name
    return channel
