"""allauth's messages that it translates wrongly in one of our languages.

The site never reads this. Marking them puts them in our catalogues, which win over allauth's.
"""

from django.utils.translation import gettext_noop, ngettext_lazy

MESSAGES = [
    # Translators: a heading and its button.
    gettext_noop("Sign In"),  # a noun in German and French
    # Translators: a heading and its button.
    gettext_noop("Sign Up"),  # a noun in French; the word for subscribing in Arabic
    # Translators: a button that shows the recovery codes.
    gettext_noop("View"),  # a noun in Spanish
    # Translators: a button that makes new recovery codes.
    gettext_noop("Generate"),  # "he generates" in Arabic
    gettext_noop("Authenticator secret"),  # in Russian, the label of the code's field too
    # German changes from "du" to "Sie" halfway.
    gettext_noop("You are about to generate a new set of recovery codes for your account."),
    # Arabic has a broken blank.
    ngettext_lazy(
        "There is %(unused_count)s out of %(total_count)s recovery codes available.",
        "There are %(unused_count)s out of %(total_count)s recovery codes available.",
        1,
    ),
    # The rest have a stray character, in Arabic or German.
    gettext_noop("Password successfully changed."),
    gettext_noop("You must type the same password each time."),
    gettext_noop("Your email has been changed from %(from_email)s to %(to_email)s."),
    gettext_noop(
        "You are receiving this email because you, or someone else, tried to access an account "
        "with email %(email)s. However, we do not have any record of such an account in our "
        "database."
    ),
    gettext_noop(
        "If you do not recognize this change then please take proper security precautions "
        "immediately. The change to your account originates from:\n\n"
        "- IP address: %(ip)s\n- Browser: %(user_agent)s\n- Date: %(timestamp)s"
    ),
]
