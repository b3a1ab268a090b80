"""Every setting, read from the environment. docs/configuration.md lists the variables."""

from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

from csp.constants import NONE, SELF
from django.http.request import split_domain_port

from config import environment as env
from config import services

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
INSTALLED = (PACKAGE_DIR / "files").is_dir()
BASE_DIR = PACKAGE_DIR / "files" if INSTALLED else PACKAGE_DIR.parent
DATA_DIR = env.directory(
    "DATA_DIR", Path("~/.local/share/2048z") if INSTALLED else BASE_DIR / "data"
)

DEBUG = env.flag("DEBUG")
SECRET_FILE = DATA_DIR / "secret-key"
SECRET_KEY = env.text("SECRET_KEY") or env.stored_secret(SECRET_FILE)
HOST = env.matching("HOST", env.HOST_NAME, "an address such as 0.0.0.0 or [::]", "127.0.0.1")
PORT = env.number("PORT", 8000)
WORKERS = env.number("WORKERS", 2, most=256)
THREADS = env.number("THREADS", 8, most=256)

SITE_URL = env.origin("SITE_URL")
SITE_HOST = urlsplit(SITE_URL).netloc
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]", split_domain_port(SITE_HOST)[0] or HOST.lower()]
if not SITE_URL:
    ALLOWED_HOSTS.append("*")  # config/hosts.py narrows this to private addresses.
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []
HTTPS = SITE_URL.startswith("https:")
ALLAUTH_TRUSTED_PROXY_COUNT = env.number("PROXY_COUNT", int(HTTPS), least=0, most=9)
if ALLAUTH_TRUSTED_PROXY_COUNT:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
if HTTPS:
    env.require(not DEBUG, "DEBUG would show the site's internals to the public. Unset it.")
    env.require(
        ALLAUTH_TRUSTED_PROXY_COUNT,
        "PROXY_COUNT is 0, but an https SITE_URL needs a proxy for TLS. Set it to 1 or more.",
    )
    env.require(
        len(SECRET_KEY) >= 50 and len(set(SECRET_KEY)) >= 5,
        "SECRET_KEY is too weak. Set it to 50 or more random characters, or unset it.",
    )
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = SITE_HOST
    SECURE_REDIRECT_EXEMPT = ["^(healthz|livez)$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
SECURE_HSTS_INCLUDE_SUBDOMAINS = env.flag("HSTS_SUBDOMAINS")
SECURE_HSTS_PRELOAD = env.flag("HSTS_PRELOAD")
env.require(
    SECURE_HSTS_INCLUDE_SUBDOMAINS or not SECURE_HSTS_PRELOAD,
    "HSTS_PRELOAD needs HSTS_SUBDOMAINS, as browsers preload only whole domains. Set both.",
)
# Django warns when those two settings are off, but switching them on takes months to undo.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
# Django's stricter default can suppress AdSense's consent message.
SECURE_REFERRER_POLICY = "strict-origin-when-cross-origin"

INSTALLED_APPS = [
    "config",
    "accounts",
    "game",
    "pages",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",  # Only for its template.
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "csp",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "config.compression.AcceptEncodingMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "config.page_cache.PageCacheMiddleware",
    "pages.languages.language_from_path",
    "pages.security_policy.PolicyMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "config.hosts.HostMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "config.urls"
WSGI_APPLICATION = "config.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["pages.templatetags.design"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
TIME_ZONE = "UTC"
LANGUAGE_CODE = "en"
LANGUAGES = [
    ("en", "English"),
    ("es", "Español"),
    ("pt-br", "Português (Brasil)"),
    ("fr", "Français"),
    ("de", "Deutsch"),
    ("ru", "Русский"),
    ("ja", "日本語"),
    ("zh-hans", "简体中文"),
    ("ar", "العربية"),
]
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
FORMAT_MODULE_PATH = "config.locale"

SQLITE_FILE = DATA_DIR / "db.sqlite3"
DATABASES = {"default": services.database(SQLITE_FILE)}
# When this changes, the launch checklist forgets the last backup.
DATABASE_LOCATION = [str(DATABASES["default"].get(key)) for key in ("HOST", "PORT", "NAME")]
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CACHES = {
    "default": services.cache(),
    "pages": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 2000},  # Every page, in each language and encoding.
    },
}
PAGE_SECONDS = 4  # How long each process caches a page that visitors share.

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [BASE_DIR / "static"]
WHITENOISE_IMMUTABLE_FILE_TEST = r"\.[0-9a-f]{12}\.\w+$|/built/chunks/"
STORAGES = {"staticfiles": {"BACKEND": "config.staticfiles.Storage"}}

EMAIL_HOST = env.matching("EMAIL_HOST", env.HOST_NAME, "a host name, such as smtp.example.com")
SMTP = bool(EMAIL_HOST)
# Without a mail server nothing is printed in its place, because mail holds links that sign in.
EMAIL_BACKEND = f"{'accounts.mail' if SMTP else 'django.core.mail.backends.dummy'}.EmailBackend"
EMAIL_PORT = env.number("EMAIL_PORT", 587)
EMAIL_SECURITY = env.matching(
    "EMAIL_SECURITY",
    "starttls|tls|none",
    "starttls, tls or none",
    "tls" if EMAIL_PORT == 465 else "starttls",
)
EMAIL_USE_TLS = EMAIL_SECURITY == "starttls"
EMAIL_USE_SSL = EMAIL_SECURITY == "tls"
EMAIL_HOST_USER = env.text("EMAIL_HOST_USER")
EMAIL_HOST_PASSWORD = env.text("EMAIL_HOST_PASSWORD")
EMAIL_TIMEOUT = 10
EMAIL_DKIM_SELECTOR = env.matching(
    "EMAIL_DKIM_SELECTOR", r"[\w.-]+", "the part of the DKIM record's name before ._domainkey"
).partition("._domainkey")[0]
DEFAULT_FROM_EMAIL = env.matching(
    "DEFAULT_FROM_EMAIL",
    r"[^@\s<>]+@[^@\s<>]+|[^<>\n]*<[^@\s<>]+@[^@\s<>]+>",
    "an email address, such as hello@example.com",
    f"2048Z <noreply@{urlsplit(SITE_URL).hostname or 'localhost'}>",
)
env.require(SMTP or not EMAIL_HOST_USER, "EMAIL_HOST_USER needs EMAIL_HOST. Set both or neither.")
env.require(
    bool(EMAIL_HOST_USER) == bool(EMAIL_HOST_PASSWORD),
    "EMAIL_HOST_USER and EMAIL_HOST_PASSWORD go together. Set both or neither.",
)

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
CSRF_FAILURE_VIEW = "accounts.double_submit.csrf_failure"
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "play"
SESSION_ENGINE = "accounts.sessions"
SESSION_COOKIE_AGE = 90 * 24 * 3600
ACCOUNT_ADAPTER = "accounts.adapter.Adapter"
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email*", "password1*"]
ACCOUNT_EMAIL_VERIFICATION = "mandatory" if SMTP else "none"
ACCOUNT_EMAIL_NOTIFICATIONS = SMTP
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[2048Z] "
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_LOGIN_ON_EMAIL_CONFIRMATION = True
ACCOUNT_REAUTHENTICATION_REQUIRED = True
ACCOUNT_REAUTHENTICATION_METHODS = ["password", "mfa"]
ACCOUNT_FORMS = {
    "add_email": "accounts.forms.EmailForm",
    "login": "accounts.forms.SignInForm",
    "reset_password": "accounts.forms.PasswordResetForm",
    "signup": "accounts.signup.SignUpForm",
}
ACCOUNT_RATE_LIMITS = {"billing": "20/m/user", "download_data": "5/m/user"}
MFA_ADAPTER = "accounts.passkeys.Adapter"
MFA_SUPPORTED_TYPES = ["totp", "recovery_codes", "webauthn"]
MFA_PASSKEY_LOGIN_ENABLED = True
MFA_FORMS = {
    "activate_totp": "accounts.forms.ActivateAppForm",
    "add_webauthn": "accounts.passkeys.AddForm",
    "edit_webauthn": "accounts.passkeys.RenameForm",
    "login_webauthn": "accounts.passkeys.SignInForm",
    "reauthenticate_webauthn": "accounts.passkeys.ReauthenticateForm",
}
MFA_ALLOW_UNVERIFIED_EMAIL = not SMTP
MFA_TOTP_ISSUER = "2048Z"
MFA_TOTP_TOLERANCE = 1  # A code typed just as it changes still counts.

STRIPE_SECRET_KEY = env.matching("STRIPE_SECRET_KEY", r"[sr]k_\S+", "a key that begins sk_ or rk_")
STRIPE_PRICE_ID = env.matching("STRIPE_PRICE_ID", r"price_\S+", "an id that begins price_")
STRIPE_WEBHOOK_SECRET = env.matching(
    "STRIPE_WEBHOOK_SECRET", r"whsec_\S+", "a signing secret, which begins whsec_"
)
STRIPE_API_URL = env.origin("STRIPE_API_URL", "https://api.stripe.com")
STRIPE_AUTOMATIC_TAX = env.flag("STRIPE_AUTOMATIC_TAX")
STRIPE_MANAGED_PAYMENTS = env.flag("STRIPE_MANAGED_PAYMENTS")
env.require(
    not (STRIPE_AUTOMATIC_TAX and STRIPE_MANAGED_PAYMENTS),
    "STRIPE_AUTOMATIC_TAX cannot go with STRIPE_MANAGED_PAYMENTS, which handles tax. Unset one.",
)
PAYMENTS = bool(STRIPE_SECRET_KEY)
env.require(
    PAYMENTS == bool(STRIPE_PRICE_ID) == bool(STRIPE_WEBHOOK_SECRET),
    "STRIPE_SECRET_KEY, STRIPE_PRICE_ID and STRIPE_WEBHOOK_SECRET go together. Set all or none.",
)
env.require(
    not PAYMENTS or find_spec("stripe"),
    "STRIPE_SECRET_KEY is set, but Stripe's SDK is missing. Install the extra: 2048z[stripe].",
)
# Browsers also apply form-action to the redirect that follows a form, so it must allow Stripe.
STRIPE_PAGES = ["https://checkout.stripe.com", "https://billing.stripe.com", STRIPE_API_URL]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "font-src": [SELF, "data:"],
        "form-action": [SELF, *STRIPE_PAGES] if PAYMENTS else [SELF],
        "frame-ancestors": [NONE],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
    }
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "line": {"()": "config.logs.Formatter", "format": "%(asctime)s %(levelname)s %(message)s"}
    },
    "handlers": {
        "stdout": {
            "class": "logging.StreamHandler",
            "stream": "ext://sys.stdout",
            "formatter": "line",
        }
    },
    "root": {"handlers": ["stdout"], "level": "WARNING"},
    "loggers": {
        "gunicorn.error": {"handlers": ["stdout"], "propagate": False},
        # It warns on every HEAD request that it has dropped the body, which is just what we want.
        "gunicorn.http.wsgi": {"level": "ERROR"},
    },
}
