import os

from django.core.wsgi import get_wsgi_application
from django.db import connection

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
application = get_wsgi_application()
# Here and not in the settings, because a migration or another command may take as long as it needs.
connection.settings_dict["QUERY_SECONDS"] = 4
