"""The private steps from CP to fortifications: 3.5 to 3.13."""
