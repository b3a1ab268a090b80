from typing import Any

from django.db import migrations, models
from django.db.models.functions import Cast, Lower


def follow_edited_addresses(apps: Any, editor: Any) -> None:
    """An admin's edit reached allauth's table alone, which left the old address in force too."""
    addresses = apps.get_model("account", "EmailAddress").objects
    edited = addresses.filter(primary=True).exclude(email=models.F("user__email"))
    for address in edited.select_related("user"):
        addresses.filter(user=address.user, email=address.user.email).delete()
        address.user.email = address.email
        address.user.save(update_fields=["email"])


def keep_shared_addresses(apps: Any, editor: Any) -> None:
    """Accounts that share an address all keep it. The oldest holds it against newcomers."""
    users, seen = apps.get_model("accounts", "User").objects, set()
    for pk, email in list(users.exclude(email="").order_by("pk").values_list("pk", "email")):
        if email.lower() in seen:
            users.filter(pk=pk).update(shared_email=email)
        seen.add(email.lower())


def strike_from_admin_log(apps: Any, editor: Any) -> None:
    """Accounts that are gone already, and addresses, whose entries name no account to go with."""
    log = apps.get_model("admin", "LogEntry").objects
    users = apps.get_model("accounts", "User").objects
    living = users.values(id_text=Cast("pk", models.TextField()))
    gone = log.filter(content_type__model="user").exclude(object_id__in=living)
    gone.update(object_repr="Deleted account")
    log.filter(content_type__model="emailaddress").update(object_repr="An address")


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
        ("account", "0009_emailaddress_unique_primary_email"),
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="paying_since",
            field=models.DateTimeField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="user",
            name="shared_email",
            field=models.EmailField(blank=True, editable=False, max_length=254),
        ),
        migrations.AlterField(
            model_name="user",
            name="subscription",
            field=models.CharField(
                choices=[
                    ("none", "None"),
                    ("renewing", "Renewing"),
                    ("ending", "Ending"),
                    ("overdue", "Overdue"),
                    ("unpaid", "Unpaid"),
                    ("waiting", "Waiting"),
                ],
                default="none",
                editable=False,
                max_length=10,
            ),
        ),
        migrations.RunPython(follow_edited_addresses, migrations.RunPython.noop),
        migrations.RunPython(keep_shared_addresses, migrations.RunPython.noop),
        migrations.RunPython(strike_from_admin_log, migrations.RunPython.noop),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.UniqueConstraint(
                Lower("email"),
                condition=models.Q(
                    models.Q(("email", ""), _negated=True),
                    models.Q(("email", models.F("shared_email")), _negated=True),
                ),
                name="one_account_an_address",
            ),
        ),
    ]
