from playwright.sync_api import expect

from tests.accounts.mail_server import MailServer
from tests.accounts.people import PASSWORD, mailed_link
from tests.accounts.stripe_stand_in import StandIn
from tests.browser.accounts import fill, sign_in, sign_up, star
from tests.browser.axe import violations


def forbid_referrers(route):
    """As some proxies do. Unless the page overrides it, every form then fails the CSRF check."""
    if route.request.method != "GET" or not route.request.is_navigation_request():
        return route.fallback()
    response = route.fetch(max_redirects=0)
    headers = response.headers | {"referrer-policy": "no-referrer"}
    return route.fulfill(response=response, headers=headers)


def test_an_admin_revokes_and_grants_membership_even_with_no_referrer(new_page, site, monkeypatch):
    monkeypatch.setitem(site.environment, "DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    site.manage("createsuperuser", "--noinput", "--username=keeper", "--email=keeper@example.com")
    player, admin = new_page(), new_page()
    player.goto("/accounts/signup/?next=/membership/")
    sign_up(player, "regular")
    admin.route("**/*", forbid_referrers)
    admin.goto("/accounts/login/?next=/admin/")
    sign_in(admin, "keeper")
    expect(admin).to_have_url("/admin/")

    def act(action, until=""):
        admin.goto("/admin/accounts/user/?q=regular")
        admin.locator("input.action-select").check()
        admin.get_by_label("Action:").select_option(label=action)
        fill(admin, "Go", until=until)
        player.reload()

    act("Revoke membership")
    expect(player.get_by_text("An admin has ended your membership")).to_be_visible()
    expect(star(player)).to_have_count(0)
    act("Grant membership", "2099-03-01")
    expect(player.get_by_text("runs until 1 March 2099")).to_be_visible()
    expect(star(player)).to_be_visible()
    admin.get_by_role("link", name="regular", exact=True).click()
    expect(admin.get_by_label("Granted until")).to_have_value("2099-03-01")


def test_from_a_mailed_link_to_paying_to_the_star_to_cancelling(new_page, start_site):
    with StandIn() as stripe, MailServer() as mail:
        site = start_site(WORKERS="1", **stripe.environment, **mail.environment)
        stripe.webhook_url = f"{site.url}/membership/webhook/"
        page = new_page(base_url=site.url)
        page.goto("/membership/")
        expect(page.get_by_text("€3.00 a month")).to_be_visible()
        assert violations(page) == []
        page.get_by_role("link", name="Create an account").click()
        fill(page, "Sign up", username="patron", email="patron@example.com", password1=PASSWORD)
        assert violations(page) == []
        page.goto(mailed_link(*mail.messages))
        assert violations(page) == []
        fill(page, "Confirm")
        expect(page.locator(".account")).to_have_text("patron")
        page.get_by_role("link", name="Membership").click()
        expect(star(page)).to_have_count(0)
        fill(page, "Become a member")
        fill(page, "Pay")
        expect(star(page)).to_be_visible()
        expect(page.get_by_text("Your subscription renews on")).to_be_visible()
        fill(page, "Manage subscription")
        fill(page, "Cancel subscription")
        expect(page.get_by_text("is cancelled and ends on")).to_be_visible()
        expect(star(page)).to_be_visible()
        stripe.down = True
        fill(page, "Manage subscription")
        expect(page.get_by_role("alert")).to_contain_text("try again later")
        expect(star(page)).to_be_visible()
