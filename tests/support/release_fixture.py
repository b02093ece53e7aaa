"""What release 0.1.0 stored and answered.

To make it again, run this with HAIRPIN_TEST_BUILD set to that release's build folder.
The released server is given small tracks in place of the shipped ones, so that its backup is small.
"""

import csv
import hashlib
import json
import shutil
import tempfile
from pathlib import Path
from typing import Any

from packages import package_of
from players import Player, request, segment
from programs import BUILD, FAST_CLOCK, FIXTURES, Stack, hairpin, wait_for

BACKUP = FIXTURES / "release-0.1.0" / "database.backup"
ANSWERS = FIXTURES / "release-0.1.0" / "answers.json"
PASSWORDS = {"Zoë": "correct horse", "李雷": "pässword with ünïcode"}
# The track of each mode, and how many bots race on it.
RACES = {
    "circuit": ("ring", 3),
    "time-trial": ("zoes-ring", 1),
    "rally": ("paddock", 2),
    "arena": ("shed", 2),
    "slope": ("nursery", 2),
    "duel": ("yard", 2),
}


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def replay_contents(file: Path) -> dict[str, Any]:
    """What `hairpin` reads from a replay. The telemetry is hashed without names."""
    rows = list(csv.DictReader(hairpin("replay", "export", file)["csv"].splitlines()))
    columns = "t x y z speed lap position throttle brake steer_rad gear rpm grid".split()
    figures = [[float(row[column]) for column in columns] for row in rows]
    return {
        "info": hairpin("replay", "info", file),
        "rows": len(rows),
        "telemetry": sha256(json.dumps(figures).encode()),
    }


def make_share(share: Path) -> None:
    original = BUILD / "share" / "hairpin"
    tracks = share / "content" / "tracks"
    for name in ("migrations", "web", "content/cars"):
        shutil.copytree(original / name, share / name)
    shutil.copytree(FIXTURES / "track-v1", tracks / "ring")
    shutil.copytree(FIXTURES / "track-v2", tracks / "shed")
    gates: dict[str, Any] = {
        "start": [-10, 0, 0],
        "grid": [[0, 3], [0, -3]],
        "checkpoints": [[2, 0, 4], [14, 2, 4]],
    }
    duel: dict[str, Any] = {
        "goal": "score",
        "seconds": 6,
        "start": [0, 0, 0],
        "grid": [[1, 0], [-1, 0, 180]],
    }
    for mode, climate, event in (
        ("rally", "temperate", gates),
        ("slope", "alpine", gates),
        ("duel", "temperate", duel),
    ):
        folder = shutil.copytree(FIXTURES / "track-v2", tracks / RACES[mode][0])
        shed = json.loads((folder / "track.json").read_text())
        track = {
            "version": 2,
            "title": folder.name.title(),
            "origin_m": shed["origin_m"],
            "terrain": {**shed["terrain"], "climate": climate},
            "events": [event | {"name": mode, "mode": mode}],
        }
        (folder / "track.json").write_text(json.dumps(track))


def take_over(stack: Stack, name: str) -> str:
    """A token for a bot's account, since `hairpin bots` keeps its own to itself."""
    token = sha256(name.encode())
    token_hash = hashlib.blake2b(token.encode(), digest_size=32).hexdigest()
    stack.sql(
        f"INSERT INTO sign_ins (token_hash, player_id) SELECT '\\x{token_hash}', id FROM players"
        f" WHERE name = '{name}'"
    )
    return token


def play(stack: Stack) -> dict[str, Any]:
    """Fills the server. Returns the races' ids, and the name of the account that was deleted."""

    def send(token: str, method: str, path: str, body: Any) -> None:
        reply = request(stack.url, method, "/api/v1" + path, body, token)
        assert reply.status == 200, reply

    def race(mode: str) -> str:
        track, count = RACES[mode]
        grid = count + (mode == "circuit")
        options = f"--mode {mode} --track {track} --count {count} --grid {grid} --laps 2"
        [race_id] = hairpin("bots", "--server", stack.url, *options.split())["races"]
        wait_for(lambda: bool(stack.get("/api/v1/races/" + race_id)["verification"] != "pending"))
        return str(race_id)

    zoe = Player(stack.url, "Zoë")
    zoe.ok("PUT", "/me/password", {"password": PASSWORDS["Zoë"]})
    zoe.ok("PUT", "/me/tracks/zoes-ring", package_of(FIXTURES / "track-with-model"))
    races = {mode: race(mode) for mode in RACES}

    results = stack.get("/api/v1/races/" + races["circuit"])["results"]
    renamed, deleted, banned = (each["name"] for each in results if not each["ai"])
    token = take_over(stack, renamed)
    send(token, "PATCH", "/me", {"name": "李雷"})
    send(token, "PUT", "/me/password", {"password": PASSWORDS["李雷"]})
    send(take_over(stack, deleted), "DELETE", "/me", {})
    hairpin("operator", "ban", banned, "--reason", "Ramming.", "--data", stack.data)
    wait_for(lambda: stack.sql("SELECT count(*) FROM players WHERE unannounced") == ["0"])
    return {"races": races, "deleted": deleted}


def record_answers(stack: Stack, races: dict[str, str]) -> dict[str, Any]:
    def fetch(path: str) -> bytes:
        reply = request(stack.url, "GET", "/api/v1" + path)
        assert reply.status == 200, (path, reply)
        return reply.body

    tracks = stack.get("/api/v1/tracks")["tracks"]
    paths = ["/results", f"/races/{races['circuit']}/laps/4/2", f"/races/{races['rally']}/motion"]
    paths += [f"/ratings?mode={mode}" for mode in RACES]
    for track in tracks:
        board = "/leaderboards/" + track["name"]
        paths += [board + "?season=" + each for each in ["", *json.loads(fetch(board))["seasons"]]]
    for name in stack.sql("SELECT name FROM players ORDER BY name"):
        paths.append("/players/" + segment(name))
    files = [f"/tracks/{track['hash']}{part}" for track in tracks for part in ("", "/picture")]

    replays = {}
    for mode, race_id in races.items():
        file = stack.data / f"{mode}.replay"
        file.write_bytes(fetch(f"/races/{race_id}/replay"))
        assert hairpin("replay", "verify", file)["verified"]
        replays[race_id] = replay_contents(file)
    shutil.copy(stack.data / "time-trial.replay", FIXTURES)
    replay_files = {}
    for mode in RACES:
        file = FIXTURES / f"{mode}.replay"
        assert hairpin("replay", "verify", file)["verified"]
        replay_files[file.name] = replay_contents(file)
    return {
        "tracks": tracks,
        "routes": {path: json.loads(fetch(path)) for path in paths},
        "files": {path: sha256(fetch(path)) for path in files},
        "replays": replays,
        "replay_files": replay_files,
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        share, data = Path(scratch) / "share", Path(scratch) / "data"
        make_share(share)
        environment = {**FAST_CLOCK, "HAIRPIN_SHARE": str(share)}
        with Stack(data, env=environment) as stack:
            answers = play(stack)
            answers.update(record_answers(stack, answers["races"]))
            BACKUP.unlink(missing_ok=True)
            hairpin("backup", BACKUP, "--data", data)
    ANSWERS.write_text(json.dumps(answers, ensure_ascii=False, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
