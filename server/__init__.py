"""The web service: routes, storage, accounts and labs."""
