"""Blank score sheets as PDF."""
