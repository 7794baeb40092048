"""The JavaScript SDK, as a package so that the site can serve the files that npm packs."""
