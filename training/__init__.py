"""Makes every committed net: `python -m training`. docs/training.md describes it."""
