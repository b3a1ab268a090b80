from django import template

from pages.addresses import origin, public_routes

register = template.Library()


@register.simple_tag(takes_context=True)
def public_origin(context: template.Context) -> str:
    """The site's origin on a page that is meant to be found and shared, else nothing."""
    request = context.get("request")
    # A request that was refused for its host is never resolved.
    if request and request.resolver_match and request.resolver_match.view_name in public_routes():
        return origin(request)
    return ""
