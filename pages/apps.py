from django.apps import AppConfig


class PagesConfig(AppConfig):
    name = "pages"
    verbose_name = "Ads and operator"

    def ready(self) -> None:
        from pages import chores  # noqa: F401
