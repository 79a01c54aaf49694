"""Typesetting. A compiler is not thread-safe, so one thread owns it. It works without the GIL."""

import asyncio
import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal, cast

from bot.printing.layout import lay_out
from rules.record import Record
from rules.system import AnySystem

if TYPE_CHECKING:
    import typst

Paper = Literal["a4", "letter"]
Characters = Sequence[tuple[AnySystem, Record]]

_PAPERS = {"a4": "a4", "letter": "us-letter"}
_press = ThreadPoolExecutor(1, "press")


def pdf(characters: Characters, paper: Paper = "a4") -> bytes:
    """One file, in which each character starts a page."""
    return _press.submit(_typeset, characters, paper).result()


async def pdf_in_background(characters: Characters, paper: Paper = "a4") -> bytes:
    return await asyncio.wrap_future(_press.submit(_typeset, characters, paper))


def _typeset(characters: Characters, paper: Paper) -> bytes:
    """What users wrote reaches the template only as JSON strings, which typst never reads as markup."""
    sheets = json.dumps([lay_out(*character) for character in characters], default=vars)
    inputs = {"sheets": sheets, "paper": _PAPERS[paper]}
    return cast("bytes", _compiler().compile(format="pdf", sys_inputs=inputs, pdf_tags=False))


@cache
def _compiler() -> "typst.Compiler":
    import typst

    return typst.Compiler(Path(__file__).with_name("sheet.typ"))
