"""The page, apart from the browser: state, sentences and screens as plain Python."""
