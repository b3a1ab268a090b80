from typing import NamedTuple

SYMBOLS = {"usd": "US$", "eur": "€", "gbp": "£"}
# Stripe counts in hundredths of a unit, except in these currencies.
WHOLE = "bif clp djf gnf jpy kmf krw mga pyg rwf vnd vuv xaf xof xpf"
THOUSANDTHS = "bhd jod kwd omr tnd"
DECIMALS = dict.fromkeys(WHOLE.split(), 0) | dict.fromkeys(THOUSANDTHS.split(), 3)


class Price(NamedTuple):
    product: str
    minor_units: int
    currency: str
    interval: str
    interval_count: int

    @property
    def amount(self) -> str:
        decimals = DECIMALS.get(self.currency, 2)
        symbol = SYMBOLS.get(self.currency, f"{self.currency.upper()}\N{NO-BREAK SPACE}")
        return f"{symbol}{self.minor_units / 10**decimals:,.{decimals}f}"
