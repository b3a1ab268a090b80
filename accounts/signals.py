from django.dispatch import Signal

# Sent with `user`. Each receiver returns a dict, which is merged into the user's download.
collect_data = Signal()
