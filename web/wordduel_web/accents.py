"""From an operator's one colour to the shades of it that each theme can be read in.

It is darkened or lightened only as far as WCAG's ratios ask. The marks' colours never change.
"""

import colorsys
import re
from collections.abc import Sequence
from dataclasses import dataclass

Colours = dict[str, str]  # by the name of the custom property, without its dashes

BLACK, WHITE = "#000000", "#ffffff"

_SURFACES = ("paper", "card", "sunk")
_STEPS = 200
_LINE_RATIO = 3
_NEARLY_TAKES_WHITE = 3.7
_MARKS_HUES = range(18, 190)  # in degrees: from orange, through amber and green, to teal
_GREY_BELOW = 0.15  # of the spread between a colour's channels


@dataclass(frozen=True)
class Theme:
    selector: str  # in themes.css
    text_ratio: float
    fill_ratio: float


# On light paper a pale button can stay pale, since its dark edge shows where it is.
LIGHT = Theme(":root", text_ratio=4.5, fill_ratio=1.1)
DARK = Theme(':root[data-theme="dark"]', text_ratio=4.5, fill_ratio=4.5)
CONTRAST = Theme(':root[data-theme="contrast"]', text_ratio=7, fill_ratio=7)


def accent_styles(accent: str, themes_css: str) -> str:
    """To come after themes.css."""
    rules = []
    for theme in (LIGHT, DARK, CONTRAST):
        shades = _shades(accent, theme, colours_of(theme, themes_css))
        lines = "".join(f"  --{name}: {value};\n" for name, value in shades.items())
        rules.append(f"{theme.selector} {{\n{lines}}}\n")
    return "".join(rules)


def colours_of(theme: Theme, css: str) -> Colours:
    """As a browser would find them: a theme's own rules, over those of the light one."""
    rules = [
        rule
        for selector in (LIGHT.selector, theme.selector)
        for rule in re.findall(rf"^{re.escape(selector)} {{(.*?)}}", css, re.MULTILINE | re.DOTALL)
    ]
    return dict(re.findall(r"--([\w-]+): (.+?);", "".join(rules)))


def channels(colour: str) -> tuple[float, float, float]:
    """From #rgb or #rrggbb, each from 0 to 1."""
    digits = colour[1:] if len(colour) == 7 else "".join(2 * digit for digit in colour[1:])
    red, green, blue = bytes.fromhex(digits)
    return red / 255, green / 255, blue / 255


def _shades(accent: str, theme: Theme, colours: Colours) -> Colours:
    surfaces = [colours[name] for name in _SURFACES]
    fill = _apart_from(surfaces, accent, theme.fill_ratio)
    if _contrast(fill, WHITE) >= _NEARLY_TAKES_WHITE:  # Black would pass on it, but reads badly.
        fill = _apart_from([WHITE], fill, theme.text_ratio)
    edge = _mixed(fill, BLACK, 0.38)
    edges = {LIGHT: _apart_from(surfaces, edge, _LINE_RATIO), DARK: edge, CONTRAST: WHITE}
    shades = {
        "accent": _apart_from(surfaces, accent, theme.text_ratio),
        "accent-fill": fill,
        "accent-edge": edges[theme],
        "on-accent": WHITE if _contrast(fill, WHITE) >= theme.text_ratio else BLACK,
    }
    if _is_like_a_mark(accent):  # The Enter key sits among the marked ones.
        shades |= {"enter": "var(--ink)", "enter-edge": "var(--edge)", "on-enter": "var(--paper)"}
    return shades


def _apart_from(surfaces: Sequence[str], colour: str, ratio: float) -> str:
    """With as little black or white in it as gives this contrast with them all."""
    far = max(BLACK, WHITE, key=lambda end: _contrast(end, surfaces[0]))
    choices = (_mixed(colour, far, step / _STEPS) for step in range(_STEPS + 1))
    return next(c for c in choices if all(_contrast(c, other) >= ratio for other in surfaces))


def _is_like_a_mark(accent: str) -> bool:
    is_grey = max(channels(accent)) - min(channels(accent)) < _GREY_BELOW  # as an absent letter is
    return is_grey or round(360 * colorsys.rgb_to_hls(*channels(accent))[0]) in _MARKS_HUES


def _mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + bytes(round(255 * (own + share * (its - own))) for own, its in pairs).hex()


def _contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
