from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from pages.addresses import origin, public_routes


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    urls = [{"location": origin(request) + reverse(name)} for name in public_routes()]
    return render(request, "sitemap.xml", {"urlset": urls}, content_type="application/xml")
