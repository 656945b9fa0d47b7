"""The one HTTP client, through which every source is fetched."""

from brownlow_db.collectors.http.client import Client, Reply
from brownlow_db.collectors.http.failures import FetchError

__all__ = ["Client", "FetchError", "Reply"]
