from django.urls import include, path
from django.views.generic import TemplateView

urlpatterns = [
    path("accounts/", include("allauth.urls")),
    path(
        "membership/",
        TemplateView.as_view(template_name="accounts/membership.html"),
        name="membership",
    ),
]
