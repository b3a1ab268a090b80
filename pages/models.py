from datetime import date

from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator, URLValidator
from django.db import models


class Placement(models.TextChoices):
    BOTH = "both", "Play page and guide"
    PLAY = "play", "Play page"
    GUIDE = "guide", "Guide"


class Ad(models.Model):
    active = models.BooleanField("switched on", default=False)
    placement = models.CharField(max_length=5, choices=Placement, default=Placement.BOTH)
    starts = models.DateField(
        "first day", null=True, blank=True, help_text="In UTC. Leave empty to start at once."
    )
    ends = models.DateField(
        "last day",
        null=True,
        blank=True,
        help_text="In UTC. Leave empty to run until switched off.",
    )

    class Meta:
        abstract = True

    def clean(self) -> None:
        if self.starts and self.ends and self.ends < self.starts:
            raise ValidationError({"ends": "The last day is before the first day."})

    def runs_on(self, day: date) -> bool:
        return self.active and (self.starts or day) <= day <= (self.ends or day)


class HouseAdManager(models.Manager["HouseAd"]):
    def get_by_natural_key(self, headline: str, link: str) -> "HouseAd":
        return self.get(headline=headline, link=link)


class HouseAd(Ad):
    template_name = "pages/ads/house.html"

    headline = models.CharField(max_length=60)
    text = models.CharField(max_length=160, blank=True)
    link = models.CharField(
        max_length=500,
        validators=[
            URLValidator(["http", "https"], message="Enter an http:// or https:// address.")
        ],
        help_text="For example https://example.com/offer. It opens in a new tab.",
    )

    objects = HouseAdManager()

    def __str__(self) -> str:
        return self.headline

    def natural_key(self) -> tuple[str, str]:
        """Lets the sample ad be loaded again without doubling it or overwriting another."""
        return self.headline, self.link


class AdSenseUnit(Ad):
    template_name = "pages/ads/adsense.html"

    publisher = models.CharField(
        "publisher id",
        max_length=23,
        validators=[RegexValidator(r"\A(ca-)?pub-[0-9]{16}\Z", "Enter pub- and 16 digits.")],
        help_text="For example pub-1234567890123456, with or without ca- in front.",
    )
    slot = models.CharField(
        "slot id",
        max_length=20,
        validators=[RegexValidator(r"\A[0-9]+\Z", "Enter the slot’s digits alone.")],
        help_text="The number after data-ad-slot in the code of a display ad unit.",
    )

    class Meta:
        verbose_name = "AdSense unit"

    def __str__(self) -> str:
        return f"{self.account} / {self.slot}"

    @property
    def account(self) -> str:
        return self.publisher.removeprefix("ca-")
