"""Plays one match at random: python3 examples/player.py <server address> [room code]

With no code, it plays the server's novice bot. It uses nothing but docs/protocol.md and
python-socketio (on Debian: python3-socketio python3-requests python3-websocket).
"""

import hashlib
import queue
import secrets
import sys
import time
from urllib.parse import urlsplit

import socketio

BEATS = {
    "rpsls": {
        "rock": ["scissors", "lizard"],
        "paper": ["rock", "spock"],
        "scissors": ["paper", "lizard"],
        "lizard": ["spock", "paper"],
        "spock": ["scissors", "rock"],
    },
    "classic": {"rock": ["scissors"], "paper": ["rock"], "scissors": ["paper"]},
}
TRY_LATER = {"rate_limited", "server_full", "unavailable"}


def commitment(match, number, seat, gesture, salt):
    text = f"rpsls:1:{match}:{number}:{seat}:{gesture}:{salt}"
    return hashlib.sha256(text.encode()).hexdigest()


class Player:
    def __init__(self, connection, code):
        self.connection = connection
        self.code = code
        self.seat = None
        self.version = 0
        self.openings = {}  # Our gesture and salt, by round.
        self.revealed_against = {}  # Both commitments as they stood when we revealed, by round.
        self.checked = 0

    def ask(self, command, **payload):
        """Keeps asking until there is a reply. Returns None if the room has moved on."""
        while True:
            try:
                reply = self.connection.call(command, payload, timeout=3)
            except socketio.exceptions.SocketIOError:
                time.sleep(1)
                continue
            if reply["ok"]:
                return reply
            error = reply["error"]
            if error["code"] == "stale":
                return None
            if error["code"] not in TRY_LATER:
                sys.exit(error["message"])
            time.sleep(error.get("retryAfterMs", 1000) / 1000)

    def enter(self):
        """Runs after every connect, since a new connection follows no room."""
        if self.code:
            entry = self.ask("room:join", code=self.code)
        else:
            entry = self.ask("room:create", bot="novice")
        self.code, self.seat, self.version = entry["room"]["code"], entry["seat"], 0
        self.see(entry["room"])

    def see(self, room):
        if room["version"] <= self.version or not room["match"]:
            return
        self.version = room["version"]
        match, beats = room["match"], BEATS.get(room["settings"]["variant"])
        if not beats:
            sys.exit("This room plays a variant that this player does not know.")
        if match["last"] and match["last"]["number"] > self.checked:
            self.check(match["id"], match["last"], beats)
        if match["phase"] == "over":
            print(f"Python {match['score'][self.seat]}, opponent {match['score'][1 - self.seat]}")
            sys.exit()
        self.move(match, list(beats))

    def move(self, match, gestures):
        number, commitments = match["round"], match["commitments"]
        if self.revealed_against.get(number, commitments) != commitments:
            sys.exit(f"The server changed round {number} after our reveal.")
        fresh = secrets.choice(gestures), secrets.token_hex(16)
        gesture, salt = self.openings.setdefault(number, fresh)
        slot = {"code": self.code, "match": match["id"], "round": number}
        if commitments[self.seat] is None:
            sealed = commitment(match["id"], number, self.seat, gesture, salt)
            self.ask("move:commit", **slot, commitment=sealed)
        elif None not in commitments:
            self.revealed_against[number] = commitments
            self.ask("move:reveal", **slot, gesture=gesture, salt=salt)

    def check(self, match, last, beats):
        number, moves = last["number"], last["moves"]
        self.checked = number
        gestures = [move["gesture"] for move in moves]
        if None in gestures:
            print(f"Round {number}: a miss, says the server")
            return
        opened = [
            commitment(match, number, seat, move["gesture"], move["salt"])
            for seat, move in enumerate(moves)
        ]
        winners = [seat for seat in (0, 1) if gestures[1 - seat] in beats.get(gestures[seat], [])]
        if (
            opened != self.revealed_against.get(number)
            or gestures[self.seat] != self.openings[number][0]
            or not all(gesture in beats for gesture in gestures)
            or last["winner"] != (winners[0] if winners else None)
        ):
            sys.exit(f"Round {number} is not what was sealed.")
        print(f"Round {number}: {gestures[self.seat]} against {gestures[1 - self.seat]}")


def main(address="http://localhost:3000", code=None):
    connection = socketio.Client()
    player = Player(connection, code)
    # Handlers run on other threads, so they only pass events on to this one.
    events = queue.Queue()
    for name in ("welcome", "room", "closed"):
        connection.on(name, lambda payload, name=name: events.put((name, payload)))

    auth = {"protocol": 1, "token": secrets.token_hex(24), "name": "Python", "program": True}
    prefix = urlsplit(address).path.rstrip("/")
    try:
        connection.connect(address, auth=auth, socketio_path=f"{prefix}/socket.io", wait_timeout=10)
        while True:
            name, payload = events.get()
            if name == "welcome":
                player.enter()
            elif name == "room":
                player.see(payload)
            else:
                sys.exit("The room has closed.")
    except socketio.exceptions.ConnectionError as error:
        sys.exit(f"Could not connect to {address}: {error}")
    finally:
        connection.disconnect()


if __name__ == "__main__":
    main(*sys.argv[1:3])
