"""The cookie that brings a browser's seats back."""

import httpx

KEYRING = "/api/browser/keyring"


def test_the_keyring_comes_back_whole_and_no_script_other_site_or_other_route_gets_it(host):
    with httpx.Client(base_url=host.url, trust_env=False) as browser:
        for text in ("a" * 3700 + "b" * 3700, "t.x~"):
            answer = browser.put(KEYRING, json={"text": text})
            assert browser.get(KEYRING).json() == {"text": text}
        for cookie in answer.headers.get_list("set-cookie"):
            assert {"HttpOnly", "SameSite=strict"} <= set(cookie.split("; "))
        assert "cookie" not in browser.get("/api/games").request.headers
        for text in ("a; Path=/", "a" * 7401):
            assert browser.put(KEYRING, json={"text": text}).status_code == 422
        other_site = {"origin": "https://example.org", "access-control-request-method": "PUT"}
        for method in ("OPTIONS", "GET"):
            assert "access-control-allow-origin" not in browser.request(method, KEYRING, headers=other_site).headers
