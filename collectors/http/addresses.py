"""Where a request may go: to the hosts that its source declares, or to their mirror."""

import re
from collections.abc import Sequence

import httpx

from brownlow_db.collectors.http.failures import FetchError
from brownlow_db.collectors.source import Host
from brownlow_db.errors import UsageError


def parse_url(text: str) -> httpx.URL:
    try:
        url = httpx.URL(text)
        if url.scheme in ("http", "https") and url.host and not url.userinfo:
            return url
    except (httpx.InvalidURL, ValueError):
        pass
    raise FetchError(f"{text.partition('?')[0][:100]!r} is not a plain http or https address")


def find_host(name: str, hosts: Sequence[Host]) -> Host | None:
    exact = (host for host in hosts if host.name == name)
    wild = (host for host in hosts if host.name.startswith("*.") and name.endswith(host.name[1:]))
    return next(exact, None) or next(wild, None)


def declared_host(url: httpx.URL, hosts: Sequence[Host]) -> Host:
    host = find_host(url.host, hosts)
    if host is None:
        raise FetchError(f"it leads to {url.host}, which its source does not declare")
    return host


def check_redirect(origin: httpx.URL, target: httpx.URL) -> None:
    if origin.scheme == "https" and target.scheme != "https":
        raise FetchError("it redirects to an unencrypted address")
    if target.port not in (None, origin.port):
        raise FetchError(f"it redirects to another port, {target.port}")


class Route:
    """Maps an address to where it is really asked, and a redirect from there back again."""

    def __init__(self, mirror: str | None) -> None:
        self.is_local = False
        self._prefix = None
        if mirror is not None:
            try:
                url = parse_url(mirror)
            except FetchError as error:
                raise UsageError(
                    f"The mirror {error}. Write it like http://127.0.0.1:8765."
                ) from error
            if not re.fullmatch(r"[\w.:-]+", url.host) or (url.port or 0) > 65535:
                raise UsageError(
                    f"The mirror {mirror} has no such host or port. Write it like "
                    "http://127.0.0.1:8765."
                )
            self._prefix = f"{str(url).rstrip('/')}/"
            self.is_local = url.host in ("127.0.0.1", "::1", "localhost")

    def outward(self, url: httpx.URL) -> httpx.URL:
        if self._prefix is None:
            return url
        return parse_url(f"{self._prefix}{url.host}{url.raw_path.decode()}")

    def redirect(self, url: httpx.URL, location: str, hosts: Sequence[Host]) -> httpx.URL:
        try:
            if self._prefix is not None:
                # A mirror may pass on the site's own Location, or give one of its own.
                on_mirror = str(self.outward(url).join(location))
                address = on_mirror.removeprefix(self._prefix)
                if address != on_mirror and (
                    location.startswith(self._prefix) or find_host(address.split("/")[0], hosts)
                ):
                    return parse_url(f"{url.scheme}://{address}")
            return parse_url(str(url.join(location)))
        except (httpx.InvalidURL, ValueError) as error:
            raise FetchError("it redirects to an unreadable address") from error
