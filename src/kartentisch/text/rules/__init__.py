"""The rule card and the full rules: their structure, and their layout as plain text and as PDF."""
