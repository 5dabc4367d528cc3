"""The routes under /api. Only `/api/state` is public; the rest are private to our own pages."""
