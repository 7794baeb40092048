"""The only code that knows every feature. Each list has a module, so a function loads few."""
