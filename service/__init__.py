"""The service: the store, the API, the web page and the command line."""
