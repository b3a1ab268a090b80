"""allauth's mail, with a mail server that may be down."""

from typing import Any

from allauth.account import views
from django.forms import Form
from django.utils.translation import gettext_lazy as _

from accounts.addresses import TakesAnAddress

NOT_SENT = _("We could not send the email. Check the address, or try again in a few minutes.")


class MailError(Exception):
    pass


class SendsMail:
    """A form view that shows its form again, with the cause, if its mail could not be sent."""

    def form_valid(self: Any, form: Form) -> Any:
        try:
            return super().form_valid(form)  # type: ignore[misc]
        except MailError:
            self.undo(form)
            form.add_error(None, NOT_SENT)
            response = self.form_invalid(form)
            response.status_code = 503
            return response

    def undo(self, form: Any) -> None:
        """Takes back whatever the form did before it tried to send."""


class PasswordResetView(SendsMail, views.PasswordResetView):  # type: ignore[misc]
    pass


class EmailView(TakesAnAddress, SendsMail, views.EmailView):  # type: ignore[misc]
    pass
