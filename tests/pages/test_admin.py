import pytest

from accounts.models import User
from pages.models import AdSenseUnit, HouseAd
from tests.pages.markup import parse, text

GOOD = {
    HouseAd: {"headline": "Fine teas", "link": "https://example.com/", "placement": "both"},
    AdSenseUnit: {"publisher": "ca-pub-1234567890123456", "slot": "42", "placement": "play"},
}


def address(model, page=""):
    return f"/admin/pages/{model._meta.model_name}/{page}"


@pytest.mark.parametrize("model", GOOD)
def test_an_admin_adds_an_ad_and_switches_it_on_from_the_list(admin_client, client, model):
    assert "Save and continue editing”" in admin_client.get(address(model, "add/")).text
    admin_client.post(address(model, "add/"), GOOD[model])
    assert "data-ad" not in client.get("/").text

    row = {"form-0-id": model.objects.get().pk, "form-0-active": "on"}
    counts = {"form-TOTAL_FORMS": 1, "form-INITIAL_FORMS": 1}
    listed = admin_client.post(address(model), row | counts | {"_save": "Save"}, follow=True)
    assert "Running today" in listed.text
    assert "data-ad" in client.get("/").text


@pytest.mark.parametrize("model", GOOD)
def test_a_player_cannot_add_an_ad(client, model):
    client.force_login(User.objects.create_user("stranger"))
    assert client.post(address(model, "add/"), GOOD[model]).status_code == 302
    assert not model.objects.exists()


@pytest.mark.parametrize(
    ("model", "fields", "message"),
    [
        (HouseAd, {"link": "javascript:alert(1)"}, "Enter an http:// or https:// address."),
        (HouseAd, {"link": "ftp://example.com/"}, "Enter an http:// or https:// address."),
        (HouseAd, {"link": "example.com"}, "Enter an http:// or https:// address."),
        (HouseAd, {"starts": "2030-02-02", "ends": "2030-02-01"}, "before the first day"),
        (AdSenseUnit, {"publisher": "pub-123"}, "Enter pub- and 16 digits."),
        (AdSenseUnit, {"slot": '42"><b>'}, "digits alone"),
    ],
)
def test_a_bad_field_is_refused_with_its_cause(admin_client, model, fields, message):
    assert message in admin_client.post(address(model, "add/"), GOOD[model] | fields).text
    assert not model.objects.exists()


def test_the_preview_shows_a_house_ad_as_text(admin_client, house_ad):
    HouseAd.objects.update(text="<b>Green</b> and black")
    html = admin_client.get(address(HouseAd, f"{house_ad.pk}/change/")).text
    preview = parse(html).find(".//div[@class='promo promo-preview']")
    assert " ".join(text(preview).split()) == "Advertisement Fine teas <b>Green</b> and black"


def test_the_preview_of_adsense_asks_nothing_of_google(admin_client, adsense):
    html = admin_client.get(address(AdSenseUnit, f"{adsense.pk}/change/")).text
    assert "slot 42" in html
    assert "googlesyndication" not in html
