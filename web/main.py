"""What PyScript runs. The rest is precompiled, which is most of why the page starts quickly."""

import gc

from page import app

app.start()

# What exists by now lives as long as the page, so collections need never look at it again.
gc.freeze()
gc.enable()
