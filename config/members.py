"""Members' pages differ only in a name and an id, so one rendering serves them all.

It is made for a stand-in, and never holds anything of a real person's.
"""

from collections.abc import Callable
from copy import copy
from datetime import UTC, datetime
from typing import Any

from django.contrib.messages import get_messages
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.html import escape

from accounts.middleware import Handler
from accounts.models import Grant, User
from config.recent import Recent
from game.sync.views import account_id

STAND_IN = User(
    pk=2**63,
    username="[stand-in]",
    grant=Grant.GRANTED,
    date_joined=datetime(2048, 1, 1, tzinfo=UTC),
)


def template_of(view: Callable[..., Any]) -> str | None:
    """The game and the content pages are templates alone, with no view code."""
    name: str | None = getattr(view, "view_initkwargs", {}).get("template_name")
    return name


class MemberPages:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response
        self.pages: Recent[str] = Recent()

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], *args: Any
    ) -> HttpResponse | None:
        if request.method != "GET" or not (template := template_of(view)):
            return None
        user = request.user
        if not (isinstance(user, User) and user.is_member) or get_messages(request):
            return None
        if not (page := self.pages.get(request)):
            nobodys = copy(request)
            nobodys.user = STAND_IN
            page = self.pages.keep(request, render_to_string(template, request=nobodys))
        page = page.replace(account_id(STAND_IN), account_id(user))
        return HttpResponse(page.replace(STAND_IN.username, escape(user.username)))
