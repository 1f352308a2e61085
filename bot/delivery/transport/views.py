"""Turns a layout's blocks into `discord.ui` views.

Each view is stopped before it is sent. Taps are routed by their ids, so discord.py need not
keep it.
"""

from collections.abc import Iterable
from typing import Any, TypeVar

from discord import ButtonStyle, MediaGalleryItem, SelectOption, ui

from bot.display.layout import (
    Beside,
    Block,
    Button,
    Divider,
    Download,
    Menu,
    PeoplePicker,
    Picture,
    Row,
    Style,
    Tone,
)

Controls = Row | Menu | PeoplePicker
"""A block that fills one action row."""
AnyView = TypeVar("AnyView", ui.View, ui.LayoutView)

_STYLES = {
    Style.PLAIN: ButtonStyle.secondary,
    Style.MAIN: ButtonStyle.primary,
    Style.GO: ButtonStyle.success,
    Style.DANGER: ButtonStyle.danger,
}
_COLOURS = {Tone.TABLE: 0x1F8B63, Tone.YOUR_TURN: 0xF0B232, Tone.QUIET: 0x80848E}


def layout_view(blocks: Iterable[Block], tone: Tone | None) -> ui.LayoutView:
    """A message of Components V2. With a tone, its blocks are in a container of that colour."""
    items = list(map(_item, blocks))
    if tone:
        items = [ui.Container(*items, accent_colour=_COLOURS[tone])]
    return _stopped(ui.LayoutView(), items)


def classic_view(rows: Iterable[Controls]) -> ui.View:
    """The controls below a message of plain text."""
    items = (item for number, row in enumerate(rows) for item in _controls(row, number))
    return _stopped(ui.View(), items)


def _stopped(view: AnyView, items: Iterable[ui.Item[Any]]) -> AnyView:
    for item in items:
        view.add_item(item)
    view.stop()
    return view


def _item(block: Block) -> ui.Item[Any]:
    match block:
        case str():
            return ui.TextDisplay(block)
        case Row() | Menu() | PeoplePicker():
            return ui.ActionRow(*_controls(block))
        case Beside():
            return ui.Section(block.text, accessory=_button(block.button))
        case Divider():
            return ui.Separator()
        case Picture():
            picture = MediaGalleryItem(f"attachment://{block.name}", description=block.alt)
            return ui.MediaGallery(picture)
        case Download():
            return ui.File(f"attachment://{block.name}")


def _controls(block: Controls, row: int | None = None) -> list[ui.Item[Any]]:
    match block:
        case Row():
            return [_button(button, row) for button in block.buttons]
        case Menu():
            return [_select(block, row)]
        case PeoplePicker():
            return [_user_select(block, row)]


def _button(button: Button, row: int | None = None) -> ui.Button[Any]:
    return ui.Button(
        label=button.label,
        custom_id=str(button.tap),
        style=_STYLES[button.style],
        row=row,
    )


def _select(menu: Menu, row: int | None) -> ui.Select[Any]:
    options = [
        SelectOption(
            label=each.label,
            value=each.value,
            description=each.about,
            default=each.value == menu.chosen,
        )
        for each in menu.options
    ]
    return ui.Select(
        custom_id=str(menu.tap), options=options, placeholder=menu.placeholder, row=row
    )


def _user_select(picker: PeoplePicker, row: int | None) -> ui.UserSelect[Any]:
    return ui.UserSelect(
        custom_id=str(picker.tap), placeholder=picker.placeholder, max_values=picker.most, row=row
    )
