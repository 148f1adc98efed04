"""Primosole Bridge: a Squad Leader battle in four stages, with redeployment between them (SSR 1001-1005)."""
