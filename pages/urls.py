from django.urls import path
from django.views.generic import TemplateView

from pages import views

urlpatterns = [
    *(
        path(f"{name}/", TemplateView.as_view(template_name=f"pages/{name}.html"), name=name)
        for name in ("guide", "faq", "privacy", "about")
    ),
    path("ads.txt", views.ads_txt),
    path("favicon.ico", views.favicon),
]
