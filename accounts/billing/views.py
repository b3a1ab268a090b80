from collections.abc import Callable
from functools import wraps
from typing import cast

from allauth.decorators import rate_limit
from django.conf import settings
from django.contrib import messages
from django.core.cache import cache
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from accounts.billing import GRACE_DAYS, BillingError, gateway
from accounts.billing.price import Price
from accounts.models import User


@require_safe
def membership(request: HttpRequest) -> HttpResponse:
    user = request.user
    for_sale = user.may_subscribe if user.is_authenticated else settings.PAYMENTS
    context = {"for_sale": for_sale, "price": for_sale and _price(), "grace_days": GRACE_DAYS}
    return render(request, "accounts/membership.html", context)


def _price() -> Price | None:
    if cache.get("stripe:down"):
        return None
    try:
        return gateway().price()
    except BillingError:
        cache.set("stripe:down", True, 30)  # So that not every reader waits for a timeout.
        return None


def billing_step(step: Callable[[User, str], str | None]) -> Callable[..., HttpResponse]:
    """A view that goes where `step(user, return_url)` says, or else to the membership page."""

    @wraps(step)
    def view(request: HttpRequest) -> HttpResponse:
        if not settings.PAYMENTS:
            raise Http404
        # These views only pass through, so a sign-in leads back to the page that links to them.
        if not request.user.is_authenticated:
            return redirect(reverse("account_login", query={"next": reverse("membership")}))
        return cast(HttpResponse, attempt(request, request.user))

    @rate_limit(action="billing", limit_get=True)  # type: ignore[untyped-decorator]
    def attempt(request: HttpRequest, user: User) -> HttpResponse:
        path = reverse("membership_return")
        back = settings.SITE_URL + path if settings.SITE_URL else request.build_absolute_uri(path)
        try:
            return redirect(step(user, back) or "membership")
        except BillingError as error:
            messages.error(request, str(error))
            return redirect("membership")

    return view


@require_POST
@billing_step
def join(user: User, back: str) -> str | None:
    return gateway().checkout_url(user, back) if user.may_subscribe else None


@require_POST
@billing_step
def manage(user: User, back: str) -> str | None:
    return gateway().portal_url(user, back) if user.stripe_customer else None


@require_safe
@billing_step
def come_back(user: User, back: str) -> None:
    if user.stripe_customer:
        gateway().sync(user)


@csrf_exempt
@require_POST
def webhook(request: HttpRequest) -> HttpResponse:
    """An event only says whom to look up, so its order, age and repeats do not matter."""
    if not settings.PAYMENTS:
        raise Http404
    from accounts.billing.events import customer_of  # It needs the SDK, which is an extra.

    try:
        customer = customer_of(request.body, request.headers.get("Stripe-Signature", ""))
    except ValueError as error:
        return HttpResponseBadRequest(str(error))
    if customer and (user := User.objects.filter(stripe_customer=customer).first()):
        try:
            gateway().sync(user)
        except BillingError:
            return HttpResponse("Could not read the subscription.", status=503)
    return HttpResponse()
