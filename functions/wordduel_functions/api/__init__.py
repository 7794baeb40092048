"""The REST API: one module of routes for each feature, and what serves and documents them."""
