"""`kartentisch.device` in CPython, on a stand-in for the browser's database."""

import json

from kartentisch.device.host import Host


class Content(bytes):
    def to_bytes(self):
        return bytes(self)


class Database:
    """Answers as `web/src/platform/device/database.ts` does."""

    def __init__(self):
        self.kinds, self.stored, self.trouble = {}, {}, None

    async def __call__(self, operation, arguments):
        if self.trouble and operation in ("append", "add", "remove"):
            return json.dumps({"trouble": self.trouble})
        return json.dumps({"value": getattr(self, operation)(*json.loads(arguments))})

    def append(self, row):
        return row["log"] in self.kinds and self.add([(self.kinds[row["log"]], [row])])

    def add(self, logs):
        if any(rows[0]["seq"] != len(self.stored.get(rows[0]["log"], [])) for _, rows in logs):
            return False
        keys = [(row["log"], row["key"]) for _, rows in logs for row in rows if row["key"]]
        if len(set(keys)) < len(keys) or any(self.keyed(*key) for key in keys):
            return False
        for kind, rows in logs:
            self.kinds[rows[0]["log"]] = kind
            self.stored.setdefault(rows[0]["log"], []).extend(rows)
        return True

    def rows(self, kind, log, first):
        return self.stored[log][first:] if self.kinds.get(log) == kind else []

    def tail(self, kind, log):
        rows = self.rows(kind, log, 0)
        return rows[max((row["seq"] for row in rows if row["checkpoint"]), default=0) :]

    def keyed(self, log, key):
        return next((row for row in self.stored.get(log, []) if row["key"] == key), None)

    def logs(self):
        return [{"id": log, "kind": kind, "seq": len(self.stored[log]) - 1} for log, kind in self.kinds.items()]

    def remove(self, log):
        del self.kinds[log], self.stored[log]


class Device:
    def __init__(self):
        self.database = Database()
        self.host = Host(self.database, lambda *_: None)

    async def request(self, method, path, body=None):
        return await self.host.request(
            method, path, Content(body if isinstance(body, bytes) else json.dumps(body or {}).encode())
        )

    async def api(self, method, path, body=None):
        answer = await self.request(method, path, body)
        assert answer.status < 300, answer
        return json.loads(answer.content)

    async def refusal(self, method, path, body=None):
        answer = await self.request(method, path, body)
        problem = json.loads(answer.content)
        return answer.status, problem["code"], *problem.get("args", {}).values()

    async def slate(self, *shares):
        heading = {"game": "zuger", "names": ["Anna", "Beat", "Carla"]}
        slate = (await self.api("POST", "slates", {"heading": heading}))["id"]
        for share in shares:
            await self.write(slate, share)
        return slate

    async def write(self, slate, points):
        row = len((await self.api("GET", f"slates/{slate}"))["rows"])
        mark = {"kind": "write", "id": f"mark-{row}-{points}", "row": row, "deal": deal_of(points)}
        return await self.api("POST", f"slates/{slate}/marks", {"mark": mark})


def deal_of(points):
    """Anna makes `points`, Beat 40, and Carla the rest."""
    return {"outcome": "played", "figures": [points, 40, 117 - points]}
