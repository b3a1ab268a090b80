"""The design system's icons, tiles and navigation. Every template has these tags without a `load`."""

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html

register = template.Library()

# Each is one stroked path on a 24×24 grid.
ICONS = {
    "play": "M4 4h6.5v6.5H4zm9.5 0H20v6.5h-6.5zM4 13.5h6.5V20H4zm9.5 0H20V20h-6.5z",
    "daily": "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zm-2 5h16M8 3v4m8-4v4",
    "learn": "M12 6.5C10 4.8 7 4.5 3 5v13c4-.5 7-.2 9 1.5 2-1.7 5-2 9-1.5V5c-4-.5-7-.2-9 1.5zv13",
    "me": "M12 3.5a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20.5c0-7.5 15-7.5 15 0z",
    "settings": "M4 7.5h8m5 0h3M4 16.5h3m5 0h8M14.5 5a2.5 2.5 0 1 0 .01 0zm-5 9a2.5 2.5 0 1 0 .01 0z",
    "undo": "M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H10",
    "redo": "M15.5 4.5 20 9l-4.5 4.5M20 9H9.5a5.25 5.25 0 0 0 0 10.5H14",
    "hint": "M10 21h4m-4.5-3.5C9.5 14 6 13.5 6 9a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8.5z",
    "new": "M12 5v14M5 12h14",
    "close": "m6 6 12 12M18 6 6 18",
    "check": "m5 12.5 4.5 4.5L19 7",
    "more": "M5 11.5a.5.5 0 1 0 .01 0zm7 0a.5.5 0 1 0 .01 0zm7 0a.5.5 0 1 0 .01 0z",
    "next": "m9 5.5 6.5 6.5L9 18.5",
    "back": "M15 5.5 8.5 12l6.5 6.5",
    "left": "M19 12H5m6-6-6 6 6 6",
    "up": "M12 19V5m-6 6 6-6 6 6",
    "down": "M12 5v14m-6-6 6 6 6-6",
    "right": "M5 12h14m-6-6 6 6-6 6",
    "rotate": "M19.5 12a7.5 7.5 0 1 1-2.2-5.3L20 9m0-5v5h-5",
    "mirror": "M12 3v18M8.5 7.5v9H3zm7 0v9H21z",
    "delete": "M4.5 7h15M9.5 7V4.5h5V7m-8 0 1 13h9l1-13",
    "start": "M7.5 5v14L19 12z",
    "pause": "M8.5 5v14m7-14v14",
    "share": "M12 15V3.5m-4 4 4-4 4 4M5 12v6a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-6",
    "download": "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 20h14",
    "folder": "M3.5 6.5a1.5 1.5 0 0 1 1.5-1.5h4l2.5 2.5H19a1.5 1.5 0 0 1 1.5 1.5v8.5A1.5 1.5 0 0 1 19 19H5a1.5 1.5 0 0 1-1.5-1.5z",
    "review": "M4 4v16h16M8 14l3.5-4.5 3.5 3L19.5 6",
    "analyse": "M10.5 4a6.5 6.5 0 1 0 .01 0zM15.5 15.5 20 20",
    "clock": "M12 5.5a7.5 7.5 0 1 0 .01 0zM12 9.5V13l2.5 1.5M10 2.5h4",
    "target": "M12 3.5a8.5 8.5 0 1 0 .01 0zM12 8.5a3.5 3.5 0 1 0 .01 0z",
    "streak": "M12 3c1 4 6.5 6 6.5 11.5a6.5 6.5 0 0 1-13 0c0-2.5 1.5-4 2.5-5.5.7 1.2 1.5 2 2.5 2 1-3 .3-5.5 1.5-8z",
    "star": "m12 3 2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.1-5.6 3.1 1.2-6.4L3 9.7l6.2-.8z",
    "friends": "M9 4.5a3.25 3.25 0 1 0 .01 0zM2.5 19.5c.5-7 12.5-7 13 0M16 5a3.2 3.2 0 0 1 0 5.8m2 3.7c2 .8 3.3 2.4 3.5 5",
    "language": "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 4.5-5 13.5 0 18 5-4.5 5-13.5 0-18M3 12h18",
}
# These point along the line of text, so they turn round in a right-to-left language.
MIRRORED = {"undo", "redo", "next", "back"}


@register.simple_tag
def icon(name: str) -> str:
    return format_html(
        '<svg class="icon{}" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>',
        " mirrored" if name in MIRRORED else "",
        ICONS[name],
    )


@register.simple_tag
def tile(value: int) -> str:
    """A tile by itself. The CSS variable --cell gives its size."""
    markup = '<span class="tile" data-rank="{}" data-digits="{}" translate="no">{}</span>'
    return format_html(markup, value.bit_length() - 1, len(str(value)), str(value))


@register.simple_block_tag
def places(content: str) -> str:
    """The main navigation. The tag encloses the name of the place that the page belongs to."""
    return render_to_string("places.html", {"here": content})
