"""A layout's blocks as Discord's components.

They are written out, because a tree of `discord.ui` items for each panel is slow to build and to
collect, and nothing here listens to one: taps are routed by their ids.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from discord import ButtonStyle, ComponentType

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

Component = dict[str, Any]

_STYLES = {
    Style.PLAIN: ButtonStyle.secondary.value,
    Style.MAIN: ButtonStyle.primary.value,
    Style.GO: ButtonStyle.success.value,
    Style.DANGER: ButtonStyle.danger.value,
}
_COLOURS = {Tone.TABLE: 0x1F8B63, Tone.YOUR_TURN: 0xF0B232, Tone.QUIET: 0x80848E}


def container(tone: Tone, components: list[Component]) -> Component:
    return _of(ComponentType.container, accent_color=_COLOURS[tone], components=components)


def component(block: Block) -> Component:
    match block:
        case str():
            return _of(ComponentType.text_display, content=block)
        case Row():
            return _of(ComponentType.action_row, components=list(map(_button, block.buttons)))
        case Menu():
            return _of(ComponentType.action_row, components=[_select(block)])
        case PeoplePicker():
            return _of(ComponentType.action_row, components=[_user_select(block)])
        case Beside():
            text, button = component(block.text), _button(block.button)
            return _of(ComponentType.section, components=[text], accessory=button)
        case Divider():
            return _of(ComponentType.separator)
        case Picture():
            item = {"media": {"url": f"attachment://{block.name}"}, "description": block.alt}
            return _of(ComponentType.media_gallery, items=[item])
        case Download():
            return _of(ComponentType.file, file={"url": f"attachment://{block.name}"})


def walk(components: Iterable[Component]) -> Iterator[Component]:
    """Every component, however deep, in reading order."""
    for each in components:
        yield each
        yield from walk(each.get("components", ()))
        yield from walk([each["accessory"]] if "accessory" in each else ())


def _button(button: Button) -> Component:
    return _of(
        ComponentType.button,
        label=button.label,
        custom_id=str(button.tap),
        style=_STYLES[button.style],
        disabled=not button.enabled,
    )


def _select(menu: Menu) -> Component:
    options = [
        {"label": each.label, "value": each.value, "default": each.value == menu.chosen}
        | ({"description": each.about} if each.about else {})
        for each in menu.options
    ]
    hint = {"placeholder": menu.placeholder} if menu.placeholder else {}
    return _of(ComponentType.select, custom_id=str(menu.tap), options=options, **hint)


def _user_select(picker: PeoplePicker) -> Component:
    return _of(
        ComponentType.user_select,
        custom_id=str(picker.tap),
        placeholder=picker.placeholder,
        max_values=picker.most,
    )


def _of(kind: ComponentType, **fields: object) -> Component:
    return {"type": kind.value, **fields}
