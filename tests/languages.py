"""The languages' addresses, spelled out, because links and search engines rely on them."""

PREFIXES = {"en": ""} | {
    code: f"/{code}" for code in ("es", "pt-br", "fr", "de", "ru", "ja", "zh-hans", "ar")
}
TRANSLATED = list(PREFIXES)[1:]
