from django import template
from django.utils.formats import get_format

register = template.Library()


@register.simple_tag
def first_day_of_week() -> int:
    """In the page's language. Sunday is 0."""
    return int(get_format("FIRST_DAY_OF_WEEK"))
