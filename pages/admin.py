from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils import timezone

from pages.models import Ad, AdSenseUnit, HouseAd, Operator

Fieldset = tuple[str | None, Any]
UNSEEN = "Members see no ads, and you may be one. To see it on the site, open a private window."
SCHEDULE: Fieldset = (
    "Where and when",
    {"fields": ["active", "placement", "starts", "ends"], "description": UNSEEN},
)
PREVIEW: Fieldset = (None, {"fields": ["preview"]})
PUBLIC = "Everything here is public. What you leave empty, the site does not mention."
PLAIN = "Plain text, shown as you write it. An empty line begins a paragraph."


class AdAdmin(admin.ModelAdmin):
    list_display = ["__str__", "active", "running", "placement", "starts", "ends"]
    list_editable = ["active"]
    list_filter = ["active", "placement"]
    readonly_fields = ["preview"]

    class Media:
        css = {"all": ["built/ads.css"]}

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


@admin.register(Operator)
class OperatorAdmin(admin.ModelAdmin):
    """There is only one row, so the list redirects to its form."""

    fieldsets = [
        ("Contact", {"fields": ["name", "email", "postal_address"], "description": PUBLIC}),
        ("Terms", {"fields": ["terms", "refunds"], "description": PLAIN}),
    ]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        operator, _ = Operator.objects.get_or_create()
        return redirect("admin:pages_operator_change", operator.pk)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
