from django import template
from django.utils.html import format_html

from pages import ads
from pages.models import Ad, AdSenseUnit, Placement

register = template.Library()

# By template and not by address, so that an error page at the same address carries no ad.
PLACEMENTS = {"game/play.html": Placement.PLAY, "pages/guide.html": Placement.GUIDE}


@register.simple_tag(takes_context=True)
def page_ad(context: template.Context, only: str = "") -> Ad | None:
    """The page's ad. With `only`, none unless the page is that placement."""
    placement = PLACEMENTS.get(getattr(context.template, "name", ""))
    request = context.get("request")
    if not placement or not request or context.get("offline") or only not in ("", placement):
        return None
    return ads.ad_for(request, placement)


@register.simple_tag(takes_context=True)
def nonce(context: template.Context) -> str:
    """The attribute that each script and modulepreload tag needs beside AdSense, else nothing."""
    if isinstance(page_ad(context), AdSenseUnit):
        return format_html(' nonce="{}"', context["request"].csp_nonce)
    return ""


@register.simple_tag
def adsense_is_on() -> bool:
    return bool(ads.adsense_accounts())
