from django import template

from config.charts import account_charts, click_charts
from pages.checklist import checklist

register = template.Library()
register.simple_tag(account_charts)
register.simple_tag(click_charts)
register.simple_tag(checklist)
