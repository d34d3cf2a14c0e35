"""The peer of bench/load.py: a FastAPI socket that commits one SQLite row, just as durably, and answers."""

import sqlite3
import sys

import uvicorn
from fastapi import FastAPI, WebSocket

app = FastAPI()


@app.websocket("/socket")
async def moves(socket: WebSocket) -> None:
    await socket.accept()
    async for move in socket.iter_text():
        database.execute("INSERT INTO moves VALUES (?)", [move])
        database.commit()
        await socket.send_text('{"type":"moved"}')


if __name__ == "__main__":
    database = sqlite3.connect(sys.argv[2])
    database.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE moves (move TEXT)")
    uvicorn.run(app, port=int(sys.argv[1]), log_level="warning", ws="websockets-sansio", ws_per_message_deflate=False)
