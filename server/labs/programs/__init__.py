"""The labs' programs. The server never imports them: it sends their text to the sandbox."""
