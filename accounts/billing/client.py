"""Every call to Stripe."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import stripe
from django.conf import settings
from django.core.cache import cache
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.billing import BillingError
from accounts.billing.price import Price
from accounts.billing.standing import Standing, standing
from accounts.models import User

RETRIES = 1
TIMEOUT_SECONDS = 5
logger = logging.getLogger(__name__)


@contextmanager
def reporting() -> Iterator[None]:
    try:
        yield
    except stripe.StripeError as error:
        logger.error("Stripe: %s", error)
        raise BillingError(
            _("Our payment provider is not answering. Please try again later.")
        ) from error


class Gateway:
    def __init__(self, key: str, url: str) -> None:
        self.api = stripe.StripeClient(
            key,
            base_addresses={"api": url},
            max_network_retries=RETRIES,
            http_client=stripe.RequestsClient(timeout=TIMEOUT_SECONDS),
        ).v1

    def price(self) -> Price:
        key = f"stripe:{settings.STRIPE_PRICE_ID}"
        if (fields := cache.get(key)) is None:
            cache.set(key, fields := tuple(self._read_price()), 3600)
        return Price(*fields)

    @reporting()
    def sync(self, user: User) -> None:
        """Copies the user's standing from Stripe. Nothing else writes it."""
        began, customer = timezone.now(), user.stripe_customer
        found = self._subscriptions(customer)
        now = standing(found or [], Standing(user.subscription, user.paid_until))
        # Of two reads that overlap, the one that began later wins.
        older = Q(stripe_read_at=None) | Q(stripe_read_at__lte=began)
        User.objects.filter(older, pk=user.pk, stripe_customer=customer).update(
            **now._asdict(), stripe_read_at=began, stripe_customer="" if found is None else customer
        )
        user.refresh_from_db()

    @reporting()
    def checkout_url(self, user: User, back: str) -> str:
        """Where the user pays, or manages the subscription if they have one.

        A customer has one open Checkout at most, so cannot subscribe twice.
        """
        if user.stripe_customer:
            self.sync(user)
        customer = user.stripe_customer or self._new_customer(user)
        last = self._last_checkout(customer)
        if last and last.status == "open":
            return str(last.url)
        if last:
            self.sync(user)  # It may have been paid since the first look.
        if user.is_subscribed:
            return self.portal_url(user, back)
        # Requests that race see the same last Checkout, so this key gets them the same new one.
        key = f"{settings.STRIPE_PRICE_ID}-after-{last.id if last else customer}"
        session = self.api.checkout.sessions.create(
            {
                "mode": "subscription",
                "customer": customer,
                "line_items": [{"price": settings.STRIPE_PRICE_ID, "quantity": 1}],
                "success_url": back,
                "cancel_url": back,
            },
            {"idempotency_key": key},
        )
        return str(session.url)

    @reporting()
    def portal_url(self, user: User, back: str) -> str:
        portal = self.api.billing_portal.sessions
        return portal.create({"customer": user.stripe_customer, "return_url": back}).url

    @reporting()
    def cancel(self, user: User) -> None:
        """Ends the subscription at once, and any Checkout that could still start one."""
        self.sync(user)
        if customer := user.stripe_customer:
            if (last := self._last_checkout(customer)) and last.status == "open":
                self.api.checkout.sessions.expire(last.id)
            for subscription in self._subscriptions(customer) or []:
                self.api.subscriptions.cancel(subscription["id"])
            self.sync(user)

    def customer_of_event(self, body: bytes, signature: str) -> str | None:
        """Whom a webhook is about. Raises ValueError unless Stripe signed it."""
        try:
            event = stripe.Webhook.construct_event(body, signature, settings.STRIPE_WEBHOOK_SECRET)
        except (stripe.SignatureVerificationError, TypeError) as error:  # TypeError: not ASCII.
            raise ValueError(str(error)) from error
        return getattr(event.data.object, "customer", None)

    @reporting()
    def _read_price(self) -> Price:
        price = self.api.prices.retrieve(settings.STRIPE_PRICE_ID)
        if price.recurring is None or price.unit_amount is None:
            raise stripe.StripeError(
                "STRIPE_PRICE_ID must name a recurring price of a fixed amount."
            )
        period = price.recurring.interval, price.recurring.interval_count
        return Price(str(price.product), price.unit_amount, price.currency, *period)

    def _new_customer(self, user: User) -> str:
        made = self.api.customers.create({"email": user.email, "metadata": {"user": str(user.pk)}})
        User.objects.filter(pk=user.pk, stripe_customer="").update(stripe_customer=made.id)
        user.refresh_from_db()
        return user.stripe_customer

    def _last_checkout(self, customer: str) -> stripe.checkout.Session | None:
        return next(iter(self.api.checkout.sessions.list({"customer": customer, "limit": 1})), None)

    def _subscriptions(self, customer: str) -> list[dict[str, Any]] | None:
        """The live ones, at any price of our product. None if Stripe has no such customer."""
        try:
            found = self.api.subscriptions.list({"customer": customer, "limit": 100})
        except stripe.InvalidRequestError as error:
            if error.code != "resource_missing":
                raise
            # Left over from the sandbox, or the key is wrong; in that case this fails too.
            self._read_price()
            return None
        product = self.price().product
        return [
            each.to_dict()
            for each in found
            if each.status not in {"canceled", "incomplete_expired"}
            and each["items"].data[0].price.product == product
        ]
