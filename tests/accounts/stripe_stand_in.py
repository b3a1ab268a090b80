"""The part of Stripe that the site uses, on loopback: its API, hosted pages and webhooks."""

import json
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl, urlsplit
from urllib.request import Request, urlopen

from stripe import WebhookSignature

DAY = 24 * 3600
KEYS = {
    "STRIPE_SECRET_KEY": "sk_test_stand_in",
    "STRIPE_PRICE_ID": "price_monthly",
    "STRIPE_WEBHOOK_SECRET": "whsec_stand_in",
}
PRICE = {
    "id": "price_monthly",
    "object": "price",
    "product": "prod_membership",
    "unit_amount": 300,
    "currency": "eur",
    "recurring": {"interval": "month", "interval_count": 1},
}


def signed_event(subject, secret=KEYS["STRIPE_WEBHOOK_SECRET"], kind="event", **options):
    body = json.dumps({"id": "evt_1", "object": kind, "data": {"object": subject}})
    signature = WebhookSignature.generate_signature_header(body, secret, **options)
    return body, {"Stripe-Signature": signature}


class StandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.environment = KEYS | {"STRIPE_API_URL": self.url}
        self.objects = {PRICE["id"]: dict(PRICE)}
        self.answers, self.requests, self.ids = {}, [], count(1)
        self.down, self.webhook_url = False, None
        self.fail_once = set()
        self.before_answering = lambda request: None
        threading.Thread(target=self.serve_forever, args=[0.005]).start()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def make(self, kind, **fields):
        name = f"{kind}_{next(self.ids)}"
        self.objects[name] = {"id": name, "object": kind, "url": f"{self.url}/{name}"}
        return self.update(name, {"metadata": {}} | fields)

    def update(self, name, fields):
        for field, value in fields.items():
            if note := re.fullmatch(r"metadata\[(.*)]", field):
                self.objects[name]["metadata"][note[1]] = value
            else:
                self.objects[name][field] = value
        return self.objects[name]

    def delete_customer(self, name):
        for subscription in self.all("subscription", customer=name):
            subscription["status"] = "canceled"
        self.objects[name] = {"id": name, "object": "customer", "deleted": True}
        return self.objects[name]

    def all(self, kind, **wanted):
        wanted["object"] = kind
        return [each for each in reversed(self.objects.values()) if wanted.items() <= each.items()]

    def pay(self, checkout):
        assert checkout["status"] == "open"
        checkout["status"] = "complete"
        price = self.objects[checkout["line_items[0][price]"]]
        fields = {"status": "active", "cancel_at": None, "cancel_at_period_end": False}
        subscription = self.make("subscription", customer=checkout["customer"], **fields)
        subscription["items"] = {"object": "list", "data": [{"price": dict(price)}]}
        subscription["start_date"] = int(time.time())
        subscription["latest_invoice"] = {"billing_reason": "subscription_create", "status": "paid"}
        self.begin_period(subscription, days_ago=0)
        return subscription

    def begin_period(self, subscription, days_ago):
        start = int(time.time()) - days_ago * DAY
        period = {"current_period_start": start, "current_period_end": start + 30 * DAY}
        subscription["items"]["data"][0] |= period

    def cancel_at_period_end(self, subscription):
        subscription["cancel_at"] = subscription["items"]["data"][0]["current_period_end"]

    def notify(self, subject):
        body, headers = signed_event(subject)
        urlopen(Request(self.webhook_url, body.encode(), headers)).close()

    def api(self, request, fields):
        customer = fields.get("customer")
        if customer and customer not in self.objects:
            raise KeyError(customer)
        # A deleted customer can still be read, but not used.
        if customer and request.startswith("POST") and "deleted" in self.objects[customer]:
            raise KeyError(customer)
        match re.split("[ /]+", request):
            case ["GET", "v1", "prices" | "customers", name]:
                return self.objects[name]
            case ["POST", "v1", "customers"]:
                return self.make("customer", **fields)
            case ["POST", "v1", "customers", name]:
                return self.update(name, fields)
            case ["DELETE", "v1", "customers", name]:
                return self.delete_customer(name)
            case ["POST", "v1", "checkout", "sessions"]:
                return self.make("checkout.session", status="open", **fields)
            case ["POST", "v1", "checkout", "sessions", name, "expire"]:
                self.objects[name]["status"] = "expired"
                return self.objects[name]
            case ["POST", "v1", "billing_portal", "sessions"]:
                return self.make("billing_portal.session", **fields)
            case ["DELETE", "v1", "subscriptions", name]:
                self.objects[name]["status"] = "canceled"
                return self.objects[name]
            case ["GET", "v1", "checkout", "sessions"]:
                found = self.all("checkout.session", customer=customer)
            case ["GET", "v1", "subscriptions"]:
                found = self.all("subscription", customer=customer)
                found = [each for each in found if each["status"] != "canceled"]
                if fields.get("expand[0]") != "data.latest_invoice":
                    found = [each | {"latest_invoice": "in_1"} for each in found]
        return {"object": "list", "data": found[: int(fields["limit"])], "has_more": False}

    def press(self, session):
        """The one button on a hosted page. Returns where it leads."""
        if session["object"] == "checkout.session":
            self.notify(self.pay(session))
            return session["success_url"]
        [subscription] = self.all("subscription", customer=session["customer"], status="active")
        self.cancel_at_period_end(subscription)
        self.notify(subscription)
        return session["return_url"]


class Handler(BaseHTTPRequestHandler):
    def handle_request(self):
        url = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        session = self.server.objects.get(url.path[1:])
        if session and self.command == "POST":
            self.answer(303, "", {"Location": self.server.press(session)})
        elif session:
            label = "Pay" if session["object"] == "checkout.session" else "Cancel subscription"
            page = f"<form method=post><button>{label}</button></form>"
            self.answer(200, page, {"Content-Type": "text/html"})
        else:
            request = f"{self.command} {url.path}"
            self.server.requests.append(request)
            status, result = self.call(request, dict(parse_qsl(url.query or body)))
            text = json.dumps(result)
            self.server.before_answering(request)
            self.answer(status, text, {"Stripe-Should-Retry": "false"})

    do_GET = do_POST = do_DELETE = handle_request  # noqa: N815

    def call(self, request, fields):
        if self.server.down:
            return 500, {"error": {"type": "api_error", "message": "Down."}}
        if self.headers["Authorization"] != f"Bearer {KEYS['STRIPE_SECRET_KEY']}":
            return 401, {"error": {"type": "invalid_request_error", "message": "Invalid API Key."}}
        key = self.headers["Idempotency-Key"] or object()
        if key not in self.server.answers:
            self.server.answers[key] = self.first_answer(request, fields)
        return self.server.answers[key]  # A failure is replayed too.

    def first_answer(self, request, fields):
        if request in self.server.fail_once:
            self.server.fail_once.remove(request)
            return 500, {"error": {"type": "api_error", "message": "Something broke."}}
        try:
            return 200, dict(self.server.api(request, fields))
        except KeyError as name:
            return 400, {"error": {"code": "resource_missing", "message": f"No such {name}"}}

    def answer(self, status, text, headers):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(text)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *arguments):
        pass
