"""Which ad, if any, a page carries."""

from django.http import HttpRequest
from django.utils import timezone

from pages.inventory import inventory
from pages.models import Ad, AdSenseUnit, Placement


def choose(placement: Placement) -> Ad | None:
    """AdSense comes before house ads. Ads of one kind take turns, a minute each."""
    now = timezone.now()
    running = [
        ad
        for ad in inventory.ads()
        if Placement(ad.placement).includes(placement) and ad.runs_on(now.date())
    ]
    turns = [ad for ad in running if isinstance(ad, AdSenseUnit)] or running
    return turns[int(now.timestamp()) // 60 % len(turns)] if turns else None


def ad_for(request: HttpRequest, placement: Placement) -> Ad | None:
    """Chosen once a request, so that the page's head, body and policy agree."""
    if "ad" not in vars(request):
        ad = choose(placement)
        vars(request)["ad"] = None if ad and getattr(request.user, "is_member", False) else ad
    chosen: Ad | None = vars(request)["ad"]
    return chosen


def carries_adsense(request: HttpRequest) -> bool:
    return isinstance(vars(request).get("ad"), AdSenseUnit)


def adsense_accounts() -> list[str]:
    return sorted({ad.account for ad in inventory.ads() if isinstance(ad, AdSenseUnit)})
