"""What the web page asks of playaids. It runs in the browser, inside the GM's folder."""
