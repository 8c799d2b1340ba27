"""Rewrites TOSA models with PDLL rules."""

from .api import Emit, Result, RewriteError, rewrite

__all__ = ["Emit", "Result", "RewriteError", "rewrite"]
