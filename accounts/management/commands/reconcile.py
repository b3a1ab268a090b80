from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from accounts.billing import BillingError, gateway
from accounts.models import User
from accounts.signals import reconciled


class Command(BaseCommand):
    help = "Reads every customer's subscription from Stripe, in case a webhook was missed."

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.PAYMENTS:
            raise CommandError("Payments are off: STRIPE_SECRET_KEY is not set.")
        stripe, failed = gateway(), 0
        customers = list(User.objects.exclude(stripe_customer="").values_list("pk", flat=True))
        for pk in customers:
            try:
                if user := User.objects.filter(pk=pk).first():
                    stripe.sync(user)
                if user and user.stripe_customer:
                    stripe.expire_old_price(user.stripe_customer)
            except BillingError:
                failed += 1
        if failed:
            problem = f"Could not read {failed} of {len(customers)}; they are unchanged."
            reconciled.send(self, problem=problem)
            raise CommandError(problem)
        reconciled.send(self, problem="")
        self.stdout.write(f"Customers read from Stripe: {len(customers)}")
