from django.contrib.auth.models import AbstractUser


class User(AbstractUser):
    @property
    def is_member(self) -> bool:
        return self.is_active
