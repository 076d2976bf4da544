"""This package deals so that no browser sees every card, and audits each deal at its end."""
