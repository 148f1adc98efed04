"""Writing files safely, and saying plainly when that fails."""
