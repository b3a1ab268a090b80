import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("game", "0001_initial")]

    operations = [
        migrations.AddField("library", "syncing_since", models.DateTimeField(null=True)),
        migrations.AddField("library", "switched_off", models.BooleanField(default=False)),
        migrations.AddField("library", "devices", models.JSONField(default=dict)),
        migrations.AddField("savedgame", "shelved", models.BooleanField(default=False)),
        migrations.AddField(
            "savedgame",
            "stamp",
            models.CharField(max_length=16, default=""),
            preserve_default=False,
        ),
        migrations.AddField(
            "savedgame", "end_board", models.JSONField(default=list), preserve_default=False
        ),
        migrations.AddField(
            "savedgame", "end_score", models.BigIntegerField(default=0), preserve_default=False
        ),
        migrations.AddIndex(
            "savedgame",
            models.Index(fields=["library", "revision"], name="game_savedg_library_idx"),
        ),
        migrations.CreateModel(
            name="Note",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("revision", models.BigIntegerField()),
                ("key", models.CharField(max_length=64)),
                ("rank", models.BigIntegerField()),
                ("value", models.JSONField(null=True)),
                ("updated", models.DateTimeField(auto_now=True)),
                (
                    "library",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notes",
                        to="game.library",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["library", "revision"], name="game_note_library_idx")
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("library", "key"), name="one_note_a_key")
                ],
            },
        ),
    ]
