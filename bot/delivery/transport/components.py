"""A layout's blocks as Discord's components.

They are written out, because a tree of `discord.ui` items for each panel is slow to build and to
collect, and nothing here listens to one: taps are routed by their ids.
"""

from typing import Any

from discord import ButtonStyle, ComponentType, ui

from bot.display.layout import Block, Divider, Download, Menu, Picture, Row, Style, Tone

Component = dict[str, Any]

_STYLES = {
    Style.PLAIN: ButtonStyle.secondary,
    Style.MAIN: ButtonStyle.primary,
    Style.GO: ButtonStyle.success,
    Style.DANGER: ButtonStyle.danger,
}
_COLOURS = {Tone.TABLE: 0x1F8B63, Tone.YOUR_TURN: 0xF0B232, Tone.QUIET: 0x80848E}


class Written(ui.LayoutView):
    """Hands components to discord.py. It is stopped, or discord.py would store it for ever."""

    def __init__(self, components: list[Component], *, card: bool) -> None:
        super().__init__(timeout=None)
        self._components, self._card = components, card
        self.stop()

    def to_components(self) -> list[Component]:
        return self._components

    def has_components_v2(self) -> bool:
        return self._card


def container(tone: Tone, components: list[Component]) -> Component:
    return _of(ComponentType.container, accent_color=_COLOURS[tone], components=components)


def component(block: Block) -> Component:
    match block:
        case str():
            return _of(ComponentType.text_display, content=block)
        case Row():
            return _of(ComponentType.action_row, components=_buttons(block))
        case Menu():
            return _of(ComponentType.action_row, components=[_select(block)])
        case Divider():
            return _of(ComponentType.separator)
        case Picture():
            item = {"media": {"url": f"attachment://{block.name}"}, "description": block.alt}
            return _of(ComponentType.media_gallery, items=[item])
        case Download():
            return _of(ComponentType.file, file={"url": f"attachment://{block.name}"})


def _buttons(row: Row) -> list[Component]:
    return [
        _of(
            ComponentType.button,
            label=each.label,
            custom_id=str(each.tap),
            style=_STYLES[each.style].value,
            disabled=not each.enabled,
        )
        for each in row.buttons
    ]


def _select(menu: Menu) -> Component:
    options = [
        {"label": each.label, "value": each.value, "default": each.value == menu.chosen}
        | ({"description": each.about} if each.about else {})
        for each in menu.options
    ]
    hint = {"placeholder": menu.placeholder} if menu.placeholder else {}
    return _of(ComponentType.select, custom_id=str(menu.tap), options=options, **hint)


def _of(kind: ComponentType, **fields: object) -> Component:
    return {"type": kind.value, **fields}
