"""A folder for each feature. pyproject.toml declares which may import which."""
