import django.core.validators
import django.db.models.functions.text
import django.utils.timezone
from django.db import migrations, models

import accounts.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.CreateModel(
            name="User",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                (
                    "last_login",
                    models.DateTimeField(blank=True, null=True, verbose_name="last login"),
                ),
                (
                    "is_superuser",
                    models.BooleanField(
                        default=False,
                        help_text="Designates that this user has all permissions without explicitly assigning them.",
                        verbose_name="superuser status",
                    ),
                ),
                (
                    "first_name",
                    models.CharField(blank=True, max_length=150, verbose_name="first name"),
                ),
                (
                    "last_name",
                    models.CharField(blank=True, max_length=150, verbose_name="last name"),
                ),
                (
                    "is_staff",
                    models.BooleanField(
                        default=False,
                        help_text="Designates whether the user can log into this admin site.",
                        verbose_name="staff status",
                    ),
                ),
                (
                    "is_active",
                    models.BooleanField(
                        default=True,
                        help_text="Designates whether this user should be treated as active. Unselect this instead of deleting accounts.",
                        verbose_name="active",
                    ),
                ),
                (
                    "date_joined",
                    models.DateTimeField(
                        default=django.utils.timezone.now, verbose_name="date joined"
                    ),
                ),
                (
                    "username",
                    models.CharField(
                        error_messages={"unique": "That username is taken."},
                        help_text="Use up to 30 letters (A to Z), digits, dots, hyphens and underscores.",
                        max_length=30,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[A-Za-z0-9._-]+\\Z",
                                "Use up to 30 letters (A to Z), digits, dots, hyphens and underscores.",
                            )
                        ],
                    ),
                ),
                (
                    "email",
                    models.EmailField(db_index=True, max_length=254, verbose_name="email address"),
                ),
                (
                    "grant",
                    models.CharField(
                        choices=[
                            ("none", "None: a member by paying, or while membership is free"),
                            ("granted", "Granted"),
                            ("revoked", "Revoked"),
                        ],
                        default=accounts.models.first_grant,
                        max_length=10,
                    ),
                ),
                (
                    "granted_until",
                    models.DateField(
                        blank=True,
                        help_text="The grant's last day (UTC). Empty means for good.",
                        null=True,
                    ),
                ),
                (
                    "stripe_customer",
                    models.CharField(blank=True, db_index=True, editable=False, max_length=255),
                ),
                (
                    "subscription",
                    models.CharField(
                        choices=[
                            ("none", "None"),
                            ("renewing", "Renewing"),
                            ("ending", "Ending"),
                            ("overdue", "Overdue"),
                            ("waiting", "Waiting"),
                        ],
                        default="none",
                        editable=False,
                        max_length=10,
                    ),
                ),
                ("paid_until", models.DateTimeField(editable=False, null=True)),
                ("stripe_read_at", models.DateTimeField(editable=False, null=True)),
                (
                    "groups",
                    models.ManyToManyField(
                        blank=True,
                        help_text="The groups this user belongs to. A user will get all permissions granted to each of their groups.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.group",
                        verbose_name="groups",
                    ),
                ),
                (
                    "user_permissions",
                    models.ManyToManyField(
                        blank=True,
                        help_text="Specific permissions for this user.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.permission",
                        verbose_name="user permissions",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        django.db.models.functions.text.Lower("username"),
                        name="username_unique_in_any_case",
                        violation_error_message="That username is taken.",
                    )
                ],
            },
            managers=[
                ("objects", accounts.models.UserManager()),
            ],
        ),
    ]
