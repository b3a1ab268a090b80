from django.urls import include, path

from accounts import mail, views
from accounts.billing import views as billing
from accounts.everyone import shared

urlpatterns = [
    path("accounts/", views.overview, name="account"),
    path("accounts/download/", views.download, name="account_download"),
    path("accounts/delete/", views.delete, name="account_delete"),
    path("accounts/signup/", mail.SignUpView.as_view()),
    path("accounts/password/reset/", mail.PasswordResetView.as_view()),
    path("accounts/", include("allauth.urls")),
    path("membership/", shared(billing.membership), name="membership"),
    path("membership/join/", billing.join, name="membership_join"),
    path("membership/manage/", billing.manage, name="membership_manage"),
    path("membership/return/", billing.come_back, name="membership_return"),
    path("membership/webhook/", billing.webhook, name="membership_webhook"),
]
