from typing import Any

from django.contrib import admin
from django.template.loader import render_to_string
from django.utils import timezone

from pages.models import Ad, AdSenseUnit, HouseAd

Fieldset = tuple[str | None, Any]
SCHEDULE: Fieldset = ("Where and when", {"fields": ["active", "placement", "starts", "ends"]})
PREVIEW: Fieldset = (None, {"fields": ["preview"]})


class AdAdmin(admin.ModelAdmin):
    list_display = ["__str__", "active", "running", "placement", "starts", "ends"]
    list_editable = ["active"]
    list_filter = ["active", "placement"]
    readonly_fields = ["preview"]

    class Media:
        css = {"all": ["site/ads.css"]}

    @admin.display(boolean=True, description="running today")
    def running(self, ad: Ad) -> bool:
        return ad.runs_on(timezone.now().date())

    def preview(self, ad: Ad) -> str:
        context = {"ad": ad, "is_house_ad": isinstance(ad, HouseAd)}
        return render_to_string("pages/ads/preview.html", context)


@admin.register(HouseAd)
class HouseAdAdmin(AdAdmin):
    fieldsets = [(None, {"fields": ["headline", "text", "link"]}), SCHEDULE, PREVIEW]
    search_fields = ["headline", "text", "link"]


@admin.register(AdSenseUnit)
class AdSenseUnitAdmin(AdAdmin):
    fieldsets = [(None, {"fields": ["publisher", "slot"]}), SCHEDULE, PREVIEW]
