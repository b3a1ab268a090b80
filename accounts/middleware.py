from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

Handler = Callable[[HttpRequest], HttpResponse]


def keep_private(get_response: Handler) -> Handler:
    """Lets no cache store a response that was made for one person.

    It sits outside the session middleware, to see the cookies that messages and forms set.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.cookies or (request.session.accessed and not request.session.is_empty()):
            response["Cache-Control"] = "private, no-store"
        return response

    return middleware
