"""Reads Stripe's webhooks."""

import logging

import stripe
from django.conf import settings

THIN = "Stripe sends thin events to this webhook. Make one with snapshot events in its place."
logger = logging.getLogger(__name__)


def customer_of(body: bytes, signature: str) -> str | None:
    """Whom an event is about. Raises ValueError, which names the cause, if it is refused."""
    try:
        event = stripe.Webhook.construct_event(body, signature, settings.STRIPE_WEBHOOK_SECRET)
    except (stripe.SignatureVerificationError, TypeError, UnicodeError) as error:
        raise ValueError("Not signed with STRIPE_WEBHOOK_SECRET.") from error
    except ValueError as error:  # Signed, but the SDK reads only snapshot events.
        logger.error(THIN)
        raise ValueError(THIN) from error
    subject: dict[str, str] = event.data.object.to_dict()
    return subject.get("id" if subject.get("object") == "customer" else "customer")
