"""One store under every document that the page keeps."""
