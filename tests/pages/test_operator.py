"""The site shows what the operator has filled in, and never points to what they have not."""

import pytest
from django.contrib.auth.models import Permission
from django.template.loader import render_to_string

from accounts.models import User
from pages.models import Operator
from tests.accounts.people import sign_up
from tests.pages.markup import parse, text

FORM = "/admin/pages/operator/"
POINTING = ["/", "/privacy/", "/membership/", "/accounts/signup/", "/accounts/password/reset/done/"]


def test_an_admin_fills_in_one_form(admin_client, client):
    form = admin_client.get(FORM).url
    saved = admin_client.post(form, {"name": "Tiles", "email": "hello@example.com"}, follow=True)
    assert "changed successfully" in saved.text
    assert "hello@example.com" in client.get("/contact/").text
    assert "Enter a valid email" in admin_client.post(form, {"email": "hello"}).text
    assert admin_client.get(f"{FORM}add/").status_code == 403
    assert Operator.objects.get().name == "Tiles"


def test_staff_need_the_permission(client):
    client.force_login(staff := User.objects.create_user("staff", is_staff=True))
    assert client.get(FORM).status_code == 403
    staff.user_permissions.add(Permission.objects.get(codename="change_operator"))
    assert client.get(FORM, follow=True).status_code == 200


@pytest.mark.parametrize(
    ("field", "offered"),
    [
        ("name", set()),
        ("email", {"/contact/"}),
        ("postal_address", {"/contact/"}),
        ("terms", {"/terms/"}),
        ("refunds", {"/terms/"}),
    ],
)
def test_only_what_is_filled_in_has_a_page_and_links(client, field, offered):
    def found():
        paths = ["/contact/", "/terms/"]
        linking = "".join(client.get(path).text for path in POINTING)
        sitemap = client.get("/sitemap.xml").text
        return (
            {path for path in paths if client.get(path).status_code != 404},
            {path for path in paths if path in linking},
            {path for path in paths if path in sitemap},
        )

    assert found() == (set(), set(), set())
    Operator.objects.create(**{field: "hello@example.com"})
    assert found() == (offered, offered, offered)


@pytest.mark.parametrize("path", ["/contact/", "/terms/", "/privacy/"])
def test_a_page_names_the_operator(client, operator, path):
    address = parse(client.get(path).text).find(".//address")
    assert [text(line) for line in address.iterfind("p")] == [
        "Tiles & Co",
        "2 High StreetExampleton",
        "hello@example.com",
    ]
    assert address.find(".//br") is not None
    assert address.find(".//a").get("href") == "mailto:hello@example.com"


def test_the_footer_shows_what_is_filled_in(client, operator):
    footer = parse(client.get("/").text).find(".//footer")
    parts = [text(part) for part in footer if text(part)]
    assert parts[-3:] == ["Terms", "Contact", "Run by Tiles & Co"]


def test_terms_are_plain_text_in_paragraphs(client, operator):
    page = parse(client.get("/terms/").text)
    paragraphs = [text(paragraph) for paragraph in page.iterfind(".//article/p")]
    assert paragraphs == ["Play fair.", "Be <b>kind</b>.", "Ask within 14 days."]


def test_a_refund_policy_alone_is_not_called_terms(client):
    Operator.objects.create(refunds="Ask within 14 days.")
    for path in ("/terms/", "/accounts/signup/"):
        assert "Refund policy" in client.get(path).text
        assert "Terms" not in client.get(path).text


def test_sign_up_and_its_mail_say_who_runs_the_site(client, operator, settings, mailoutbox):
    assert "2048Z is run by <bdi>Tiles &amp; Co</bdi>" in client.get("/accounts/signup/").text
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"
    sign_up(client)
    foot = mailoutbox[0].body.splitlines()[-4:]
    assert foot == ["Tiles & Co", "2 High Street", "Exampleton", "hello@example.com"]


def test_an_offline_copy_is_the_same_whoever_runs_the_site(request):
    before = render_to_string("pages/privacy.html", {"offline": True})
    request.getfixturevalue("operator")
    request.getfixturevalue("adsense")
    assert render_to_string("pages/privacy.html", {"offline": True}) == before


@pytest.mark.parametrize("page", ["password/reset", "password/reset/done", "confirm-email"])
def test_contact_us_is_said_only_with_a_way_to_do_it(client, settings, request, page):
    settings.SMTP = True
    assert "contact us" not in client.get(f"/accounts/{page}/").text.lower()
    request.getfixturevalue("operator")
    assert '<a href="/contact/">Contact us</a>' in client.get(f"/accounts/{page}/").text
