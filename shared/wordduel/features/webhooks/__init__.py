"""Webhooks: results, turns and reports, signed and sent to the operator's own systems."""
