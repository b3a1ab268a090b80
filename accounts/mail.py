"""allauth's mail, with a mail server that may be down."""

import logging
from contextlib import suppress
from typing import Any

from allauth.account import views
from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import ratelimit
from django.forms import Form
from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _

NOT_SENT = _("We could not send the email. Check the address, or try again in a few minutes.")

logger = logging.getLogger(__name__)


class MailError(Exception):
    pass


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, context)
        except OSError as error:
            logger.error("Could not send mail: %r", error)
            # Or allauth would skip the next try in silence, believing that this one went out.
            ratelimit.clear(self.request, action="confirm_email", key=email.lower())
            raise MailError from error

    def send_notification_mail(self, *args: Any, **kwargs: Any) -> None:
        with suppress(MailError):  # The change that it reports has been made.
            super().send_notification_mail(*args, **kwargs)


class SignUpView(views.SignupView):  # type: ignore[misc]
    user = None

    def form_valid(self, form: Form) -> Any:
        try:
            return super().form_valid(form)
        except MailError:
            if self.user:
                self.user.delete()  # Its name and address are free for the next try.
            return not_sent(self, form)


class PasswordResetView(views.PasswordResetView):  # type: ignore[misc]
    def form_valid(self, form: Form) -> Any:
        try:
            return super().form_valid(form)
        except MailError:
            return not_sent(self, form)


def not_sent(view: Any, form: Form) -> HttpResponse:
    form.add_error(None, NOT_SENT)
    response: HttpResponse = view.form_invalid(form)
    response.status_code = 503
    return response
