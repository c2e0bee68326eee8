"""What PyScript runs. The rest is precompiled, which is most of why the page starts quickly."""

from page import app

app.start()
