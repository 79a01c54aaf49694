"""The board: who stands where, and the one decision that the fight is waiting for."""

from collections.abc import Callable, Sequence

import discord
from discord import ui

from bot.fight.attacks import defences
from bot.fight.lineup import TYPED, Entrant, Lineup
from bot.fight.state import Exchange, Typed
from bot.screens import kit
from bot.screens.fight import actions
from bot.screens.fight.results import exchange_text
from bot.screens.kit import DANGER, MOST_OPTIONS, PRIMARY, SECONDARY, Item, button, handle, option, rows
from bot.screens.text import fit, plain, small
from bot.screens.tracking import LONGEST_AMOUNT, would_kill
from rules.play import Attack
from rules.wizard import Blank

_ORDER_ROOM = 2300
"""Characters for the list of combatants. The rest is for the attack under way."""
_WEAPONS_ON_A_PAGE = 4 * MOST_OPTIONS
_MOST_DEFENCES = 14

Options = Sequence[discord.SelectOption]


def board_screen(lineup: Lineup) -> ui.LayoutView:
    fight, board_id = lineup.fight, lineup.board.id
    if not lineup.board.is_open:
        return kit.screen(small(over(fight.round)))
    if fight.exchange:
        decision = _defence(lineup, fight.exchange)
    elif lineup.up:
        decision = _turn(lineup, lineup.up)
    else:
        roll = button("Roll initiative", actions.INITIATIVE(board_id, fight.step), PRIMARY)
        decision = [small("The GM adds enemies with `/fight add`, then rolls."), *rows([roll])]
    return kit.screen(
        f"## {f'Round {fight.round}' if fight.round else 'Fight'}\n{_order(lineup)}",
        small(fit(plain(f"Out, with a damaged sheet: {', '.join(lineup.damaged)}"), 100))
        if lineup.damaged
        else None,
        ui.Separator(),
        *decision,
        *rows([button("Join", actions.JOIN(board_id)), button("GM view", actions.GM_VIEW(board_id, 0))]),
        colour=lineup.colour,
    )


def over(rounds: int) -> str:
    return f"The fight ended in round {rounds}." if rounds else "The fight ended before it began."


def counted(actions_: int) -> str:
    return f"{actions_} action{'' if actions_ == 1 else 's'}"


def menus(options: Options, placeholder: str, custom_id: Callable[[int], str], most: int = 1) -> list[Item]:
    """As many selects as the options need."""
    return [
        kit.row(kit.select(custom_id(n), _from(placeholder, part) if n else placeholder, part, most=most))
        for n, part in enumerate(_in_menus(options))
    ]


def _in_menus(options: Options) -> list[Options]:
    return [options[start : start + MOST_OPTIONS] for start in range(0, len(options), MOST_OPTIONS)]


def _from(placeholder: str, options: Options) -> str:
    return f"{placeholder}: from {options[0].label}"


def _order(lineup: Lineup) -> str:
    entrants = list(lineup)
    room = _ORDER_ROOM // max(len(entrants), 1)
    return "\n".join(_place(lineup, entrant, room) for entrant in entrants) or "Nobody is here yet."


def _place(lineup: Lineup, entrant: Entrant, room: int) -> str:
    """Initiative, actions and wounds are shown only for players' characters."""
    facts = []
    if entrant.player and entrant.character:
        if lineup.fight.round and not entrant.fighter.is_down:
            facts += [f"init {entrant.combatant.initiative}", f"{entrant.left} left"]
        facts.append(plain(entrant.character.sheet.condition))
    mark = _mark(lineup, entrant)
    name = fit(plain(entrant.name), max(room - 24, 16) if facts else room - 8)
    return fit(
        " · ".join(filter(None, [f"{mark} {f'**{name}**' if entrant.player else name}", *facts])), room
    )


def _mark(lineup: Lineup, entrant: Entrant) -> str:
    if entrant is lineup.up:
        return "▶️"
    if lineup.fight.exchange and lineup.fight.exchange.target == entrant.key:
        return "🛡️"
    return "✖️" if entrant.fighter.is_down else "▫️" if entrant.left else "✔️"


def _called(entrant: Entrant) -> str:
    return f"**{plain(entrant.name)}** ({f'<@{entrant.player}>' if entrant.player else 'GM'})"


def _turn(lineup: Lineup, actor: Entrant) -> list[Item | str]:
    at = (lineup.board.id, lineup.fight.step)
    if actor.fighter.is_down:
        return [f"{_called(actor)} cannot act.", *rows([button("Pass", actions.PASS(*at, False), PRIMARY)])]
    targets, weapon = _targets(lineup, actor), actor.weapon
    choices: list[Item] = []
    if weapon and targets:
        choices += menus(
            targets, f"Attack with {weapon.label}", lambda n: actions.TARGET(*at, handle(weapon.label), n)
        )
        choices += _weapon_menus(lineup, actor, weapon)
    other = button(
        "Other attack" if weapon else "Attack", actions.OTHER(*at), SECONDARY if weapon else PRIMARY
    )
    skip = button("Skip round", actions.PASS(*at, True))
    passes = [button("Pass", actions.PASS(*at, False)), skip if actor.left > 1 else None]
    return [f"{_called(actor)} to act", *choices, *rows([other if targets else None, *passes])]


def _targets(lineup: Lineup, actor: Entrant) -> Options:
    """The other side first, and the downed last."""
    others = [one for one in lineup if one is not actor]
    others.sort(key=lambda one: (one.fighter.is_down, bool(one.player) == bool(actor.player), one.key))
    return [option(one.name, str(one.key), "Down" if one.fighter.is_down else "") for one in others]


def _weapons(actor: Entrant) -> list[discord.SelectOption]:
    """What an NPC's do is the GM's to know."""
    weapons = {one.label: one for one in actor.fighter.attacks}
    return [
        option(label, handle(label), _described(weapon) if actor.player else "")
        for label, weapon in weapons.items()
    ]


def _weapon_menus(lineup: Lineup, actor: Entrant, in_hand: Attack) -> list[Item]:
    at = (lineup.board.id, lineup.fight.step)
    options = [one for one in _weapons(actor) if one.value != handle(in_hand.label)]
    pages = -(-len(options) // _WEAPONS_ON_A_PAGE)
    page = lineup.fight.weapons_page if lineup.fight.weapons_page < pages else 0
    shown = options[page * _WEAPONS_ON_A_PAGE :][:_WEAPONS_ON_A_PAGE]
    return [
        *menus(shown, "Change weapon", lambda n: actions.WEAPON(*at, n)),
        *kit.pager(page, pages, lambda to: actions.WEAPONS(*at, to)),
    ]


def _described(weapon: Attack) -> str:
    return f"{weapon.damage} · {counted(weapon.actions)}" if weapon.actions > 1 else weapon.damage


def _defence(lineup: Lineup, exchange: Exchange) -> list[Item | str]:
    at, target = (lineup.board.id, lineup.fight.step), lineup[exchange.target]
    so_far = fit(exchange_text(lineup, exchange), 800)
    if exchange.would_do:
        ruling = [
            button("Confirm", actions.RULE(*at, True), DANGER),
            button("Spare", actions.RULE(*at, False)),
        ]
        return [f"{so_far}\n{would_kill(target.name, exchange.would_do)}", *rows(ruling)]
    costs = {one.label: one.actions for one in defences(lineup, exchange)[:_MOST_DEFENCES]}
    buttons = [
        button(f"{label} ({counted(cost)})" if cost else label, actions.DEFEND(*at, handle(label)))
        for label, cost in costs.items()
    ]
    buttons.append(button("Take the hit", actions.DEFEND(*at, "")))
    buttons[0].style = PRIMARY
    buttons.append(button("Call off", actions.CALL_OFF(*at)))
    who = f"<@{target.player}>, the fight waits for you." if target.player else "The GM chooses."
    call = f"### 🛡️ {plain(target.name)} must defend\n{who}"
    return [so_far, call, *rows(buttons), small("Rolled real dice? `/fight defend`")]


def attack_form(lineup: Lineup, actor: Entrant) -> ui.Modal:
    """Its fields are those of `Typed`, a `target` for each menu of them, and `weapon` if there is room."""
    parts, weapon = _in_menus(_targets(lineup, actor)), actor.weapon
    fields = [
        kit.labelled(
            f"Target ({n + 1})" if n else "Target",
            kit.select(f"target{n}", "Who", part, least=int(len(parts) == 1)),
        )
        for n, part in enumerate(parts)
    ]
    if weapon and len(parts) == 1 and len(weapons := _weapons(actor)[:MOST_OPTIONS]) > 1:
        fields.append(kit.labelled("Weapon", kit.select("weapon", weapon.label, weapons, least=0)))
    last = lineup.fight.typed.get(actor.kind, Typed())
    hint = "Dice, such as 1D20+2"
    if weapon and weapon.label != TYPED:
        hint = "A modifier such as -6, what real dice showed, or other dice. Blank: the weapon's"
    harm = "Dice, or a total with its unit, such as 12 MD" + (". Blank: the weapon's" if weapon else "")
    blanks = (
        Blank("strike", "Strike", required=not weapon, hint=hint, default=last.strike),
        Blank("needs", "Needs", hint="The number to hit, if not the usual one", default=last.needs),
        Blank("damage", "Damage", required=not weapon, hint=harm, default=last.damage, most=LONGEST_AMOUNT),
    )
    custom_id = actions.TYPED_IN(lineup.board.id, lineup.fight.step)
    return kit.form(f"Attack: {actor.name}", custom_id, *fields, *map(kit.blank_field, blanks))
