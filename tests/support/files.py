"""Files on their way to and from the bot."""

import json
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile


def homebrew(system_id):
    return Path(__file__).parents[1].joinpath("homebrew", f"{system_id}.yaml").read_text("utf-8")


def pack(title, body, system="rifts"):
    return f"pack: {title}\nsystem: {system}\n{body}\n"


def crowded(skills, classes=0):
    """A large Rifts pack."""
    lines = ["skills:", *(f"  Craft {n}: {{categories: [Technical], base: 30}}" for n in range(skills))]
    lines += [
        "classes:",
        *(f"  Guild {n}: {{extends: Vagabond, skills: {{Craft {n}: 5}}}}" for n in range(classes)),
    ]
    return pack("Guilds", "\n".join(lines))


async def upload(person, content, command="pack add", **options):
    return await person.slash(
        command, file=("file", content.encode() if isinstance(content, str) else content), **options
    )


async def attached(screen):
    [attachment] = screen.message.attachments
    return await attachment.read()


def unzipped(*archives):
    opened = [ZipFile(BytesIO(archive)) for archive in archives]
    return {name: each.read(name).decode() for each in opened for name in each.namelist()}


def logged(files, name):
    parts = (text for path, text in files.items() if path.startswith(f"data/{name}"))
    return [json.loads(line) for text in parts for line in text.splitlines()]
