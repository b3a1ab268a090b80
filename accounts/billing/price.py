from decimal import Decimal
from typing import NamedTuple

from django.utils.formats import number_format
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, pgettext

SYMBOLS = {"usd": "US$", "eur": "€", "gbp": "£"}
# Stripe counts in hundredths of a unit, except in these currencies.
WHOLE = "bif clp djf gnf jpy kmf krw mga pyg rwf vnd vuv xaf xof xpf"
THOUSANDTHS = "bhd jod kwd omr tnd"
DECIMALS = dict.fromkeys(WHOLE.split(), 0) | dict.fromkeys(THOUSANDTHS.split(), 3)

EACH = {
    "day": _("{price} a day"),
    "week": _("{price} a week"),
    "month": _("{price} a month"),
    "year": _("{price} a year"),
}


def every(count: int) -> dict[str, str]:
    return {
        "day": ngettext("{price} every {count} day", "{price} every {count} days", count),
        "week": ngettext("{price} every {count} week", "{price} every {count} weeks", count),
        "month": ngettext("{price} every {count} month", "{price} every {count} months", count),
        "year": ngettext("{price} every {count} year", "{price} every {count} years", count),
    }


class Price(NamedTuple):
    product: str
    minor_units: int
    currency: str
    interval: str
    interval_count: int

    @property
    def amount(self) -> str:
        decimals = DECIMALS.get(self.currency, 2)
        symbol = SYMBOLS.get(self.currency, f" {self.currency.upper()} ")
        number = number_format(Decimal(self.minor_units).scaleb(-decimals), force_grouping=True)
        # Translators: where the currency's sign stands, as in €3.00 or 3,00 €.
        amount = pgettext("price", "{currency}{number}").format(currency=symbol, number=number)
        return "\N{NO-BREAK SPACE}".join(amount.split())

    @property
    def offer(self) -> str:
        words = str(
            (EACH if self.interval_count == 1 else every(self.interval_count))[self.interval]
        )
        price = format_html("<strong>{}</strong>", self.amount)
        return format_html(words, price=price, count=self.interval_count)
