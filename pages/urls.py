from django.urls import path

from accounts.everyone import page
from pages import views

urlpatterns = [
    page("guide/", "pages/guide.html", name="guide"),
    page("faq/", "pages/faq.html", name="faq"),
    page("privacy/", "pages/privacy.html", name="privacy"),
    page("about/", "pages/about.html", name="about"),
    path("ads.txt", views.ads_txt),
    path("favicon.ico", views.favicon),
]
