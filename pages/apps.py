from django.apps import AppConfig


class PagesConfig(AppConfig):
    name = "pages"
    verbose_name = "Ads"  # The admin's heading: ads are this app's only models.
