"""CP and FP, the two shops, and what comes with a purchase: 3.5 to 3.13."""
