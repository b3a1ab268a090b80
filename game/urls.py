from django.urls import path
from django.views.generic import TemplateView

from game import rendered

urlpatterns = [
    path("", TemplateView.as_view(template_name="game/play.html"), name="play"),
    path("games/", TemplateView.as_view(template_name="game/games.html"), name="games"),
    path("review/", TemplateView.as_view(template_name="game/review.html"), name="review"),
    path("game/<slug:digest>/<str:name>", rendered.serve, name="rendered"),
]
