"""Gear that is typed in: several of something, or something that the packs lack."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from rules.mistake import Mistake
from rules.names import shorten, slug, whole_number
from rules.packs import indexed
from rules.rifts.content import RiftsContent, catalogue
from rules.rifts.content.gear import Armour, Item, Weapon
from rules.rifts.steps.typed import damage_fields, optional_number
from rules.toolkit.recognising import recognise
from rules.toolkit.typed import NAME, name_form, read_dice, typed_in
from rules.wizard import Blank, Form

_PROTECTION = re.compile(r"(.+?)\s*m\.?d\.?c\.?", re.IGNORECASE)


@lru_cache(maxsize=512)
def plain_item(name: str) -> Item:
    return Item(id=slug(name), name=name)


IMPLANT_FORM = name_form("Another implant", lambda name: Item(**typed_in(name), implant=True))


class Goods(NamedTuple):
    gear: Item
    quantity: int = 1
    price: int = 0
    """For all of them."""

    @property
    def label(self) -> str:
        return shorten(self.gear.name if self.quantity == 1 else f"{self.quantity} × {self.gear.name}", 80)


def typed_gear(name: str, figures: str, range_ft: int | None = None) -> Item:
    """`figures` is a weapon's damage, armour's M.D.C., or nothing."""
    named = typed_in(name)
    if protection := _PROTECTION.fullmatch(figures):
        return Armour.model_validate({**named, "mdc": read_dice(protection[1], "M.D.C.")})
    if figures:
        return Weapon.model_validate({**named, "range_ft": range_ft or None, **damage_fields(figures)})
    return Item.model_validate(named)


@indexed(64)
def goods_form(content: RiftsContent, *, priced: bool) -> Form[Goods]:
    """Several of something in the packs, or anything that is not."""

    def read(texts: Mapping[str, str]) -> Goods:
        known = recognise(texts["name"], catalogue(content))
        range_ft = optional_number(texts["range"].lower().removesuffix("ft"), "The range", 1_000_000)
        gear = known or typed_gear(texts["name"], texts["figures"], range_ft)
        quantity = whole_number(texts["quantity"] or "1", "The quantity", 1, 10_000)
        if not priced:
            return Goods(gear, quantity)
        each = gear.price if gear.price is not None else optional_number(texts["price"], "The price", 10**8)
        if each is None:
            raise Mistake(f"Give the price that your GM sets for {gear.name}.")
        return Goods(gear, quantity, each * quantity)

    blanks = [
        NAME,
        Blank("quantity", "How many", example="1", most=8),
        Blank("figures", "Damage, or armour's M.D.C.", example="3D6 MD, or 50 MDC", most=40),
        Blank("range", "A gun's range in feet", most=12),
    ]
    price = [Blank("price", "Price of one, if it is not listed", most=12)] if priced else []
    return Form("Other gear", [*blanks, *price], read)
