"""The review page, and the routes that it calls."""

from humansim.service.review.api import router as api_router
from humansim.service.review.page import router as page_router

__all__ = ["api_router", "page_router"]
