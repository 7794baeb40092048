"""What a rating means, and how an outcome moves it."""
