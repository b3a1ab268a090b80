from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from pages.addresses import PUBLIC_PATHS, origin


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    urls = [{"location": origin(request) + path} for path in PUBLIC_PATHS]
    return render(request, "sitemap.xml", {"urlset": urls}, content_type="application/xml")
