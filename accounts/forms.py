from typing import Any

from allauth.account import forms
from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from allauth.mfa.utils import is_mfa_enabled
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.models import USERNAME_RULE

AS_TYPED = {"autocapitalize": "none", "spellcheck": "false", "autocomplete": "username"}


class SignInForm(forms.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].label = _("Username or email")
        self.fields["login"].widget.attrs |= AS_TYPED
        self.fields["remember"].label = _("Keep me signed in")
        self.fields["remember"].initial = True


class SignUpForm(forms.SignupForm):  # type: ignore[misc]
    field_order = ["username", "email", "password1"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].help_text = USERNAME_RULE
        self.fields["username"].widget.attrs |= AS_TYPED
        self.fields["password1"].help_text = _("At least 8 characters, and hard to guess.")


class EmailForm(forms.AddEmailForm):  # type: ignore[misc]
    """With no mail server to confirm a new address, changes it at once."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["email"].label = _("New address")

    def clean_email(self) -> str:
        if settings.SMTP and is_mfa_enabled(self.user):
            # allauth refuses this too, without saying what to do.
            raise ValidationError(
                _("Turn off two-factor authentication while you change your email.")
            )
        email: str = super().clean_email()
        if not settings.SMTP and EmailAddress.objects.filter(email=email).exists():
            raise get_adapter().validation_error("email_taken")
        return email

    def save(self, request: HttpRequest) -> Any:
        if settings.SMTP:
            return super().save(request)
        with transaction.atomic():
            EmailAddress.objects.filter(user=self.user).delete()
            address = EmailAddress(user=self.user, email=self.cleaned_data["email"])
            address.set_as_primary()
        return address
