from pages.models.ads import Ad, AdSenseUnit, Clicks, HouseAd, Placement
from pages.models.site import Chore, Operator

__all__ = ["Ad", "AdSenseUnit", "Chore", "Clicks", "HouseAd", "Operator", "Placement"]
