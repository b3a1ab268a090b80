from django import template
from django.utils.safestring import SafeString

from pages.inline import inlined

register = template.Library()


@register.simple_tag
def inline(name: str) -> str:
    return SafeString(inlined(name)[0])
