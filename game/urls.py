from django.urls import path, re_path
from django.views.generic import TemplateView

from game import offline, rendered
from game.sync import views as sync
from game.sync.bodies import KEY

urlpatterns = [
    path("", TemplateView.as_view(template_name="game/play.html"), name="play"),
    path("games/", TemplateView.as_view(template_name="game/games.html"), name="games"),
    path("review/", TemplateView.as_view(template_name="game/review.html"), name="review"),
    path("game/<slug:digest>/<str:name>", rendered.serve, name="rendered"),
    path("sw.js", offline.service_worker),
    path("sync/", sync.library),
    re_path(rf"^sync/games/(?P<key>{KEY})/$", sync.game),
]
