from django import template
from django.conf import settings

register = template.Library()


@register.simple_tag
def site_features() -> dict[str, bool]:
    """What the operator has switched on. A tag, so that it needs no request."""
    return {"payments": settings.PAYMENTS, "smtp": settings.SMTP}


@register.filter(is_safe=True)
def sentence_case(text: str) -> str:
    """allauth Writes In Title Case; the rest of the site does not."""
    return text.strip().capitalize()
