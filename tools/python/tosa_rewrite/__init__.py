"""Rewrites TOSA models with PDLL rules."""

from .api import Emit, Result, RewriteError, rewrite
from .costs import Cost

__all__ = ["Cost", "Emit", "Result", "RewriteError", "rewrite"]
