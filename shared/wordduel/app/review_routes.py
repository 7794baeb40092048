"""The routes that need the solver. template.yaml sends them to the analysis function."""

from wordduel.features.matches import reviews as matches
from wordduel.features.parties import reviews as parties
from wordduel.features.puzzles import reviews as puzzles
from wordduel.platform.routes import Routes

REVIEW_ROUTES = Routes(
    [
        *matches.routes,
        *puzzles.routes,
        *parties.routes,
    ]
)
