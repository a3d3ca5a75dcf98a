"""The requests and replies that the API, the command line and the front end share."""
