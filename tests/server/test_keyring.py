"""The cookie that brings a browser's seats back."""

import httpx

KEYRING = "/api/browser/keyring"


def test_the_keyring_comes_back_whole_and_no_script_other_site_or_other_route_gets_it(host):
    with httpx.Client(base_url=host.url, trust_env=False) as browser:
        for text in ("", "t.x~"):
            answer = browser.put(KEYRING, json={"part": 1, "text": text})
            assert browser.get(KEYRING).json() == ["", text, ""]
        assert {"HttpOnly", "SameSite=strict"} <= set(answer.headers["set-cookie"].split("; "))
        assert "cookie" not in browser.get("/api/games").request.headers
        for text in ("a; Path=/", "a" * 2501):
            assert browser.put(KEYRING, json={"part": 0, "text": text}).status_code == 422
        other_site = {"origin": "https://example.org", "access-control-request-method": "PUT"}
        for method in ("OPTIONS", "GET"):
            assert "access-control-allow-origin" not in browser.request(method, KEYRING, headers=other_site).headers
