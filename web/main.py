"""What PyScript runs. The rest is precompiled, which is most of why the page starts quickly."""

import gc

from page import app

app.start()
gc.enable()  # loader/sitecustomize.py paused it for the start.
