"""The public state of a match, and the phases that move it on."""
