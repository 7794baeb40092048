"""Logos as operators have them."""

from wordduel_web.drawing import tiles_png

SVG = (
    b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 40"><style>.a{fill:#d01060}</style>'
    b'<circle class="a" cx="20" cy="20" r="18"/><path d="M46 8h68v8H46zm0 16h44v8H46z"/></svg>'
)


def png(width=256, height=256):
    return tiles_png(["A"], min(width, height), (width, height), "#fff", "#d01060")
