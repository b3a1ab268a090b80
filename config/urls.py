from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path

from config.robots import robots
from config.sitemap import sitemap

admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]
admin.site.site_header = admin.site.site_title = "2048Z admin"
admin.site.index_template = "admin/dashboard.html"

handler500 = "config.outage.server_error"
urlpatterns = [
    path("", include("game.urls")),
    path("", include("pages.urls")),
    path("", include("accounts.urls")),
    path("admin/", admin.site.urls),
    path("robots.txt", robots, name="robots"),
    path("sitemap.xml", sitemap, name="sitemap"),
]
