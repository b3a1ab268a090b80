from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.templatetags.static import static
from django.views.decorators.http import require_safe

from pages.ads import adsense_accounts

GOOGLE_AUTHORITY_ID = "f08c47fec0942fa0"


@require_safe
def ads_txt(request: HttpRequest) -> HttpResponse:
    accounts = adsense_accounts()
    if not accounts:
        raise Http404
    lines = (f"google.com, {account}, DIRECT, {GOOGLE_AUTHORITY_ID}\n" for account in accounts)
    return HttpResponse("".join(lines), content_type="text/plain; charset=utf-8")


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("site/icons/icon-192.png"))
