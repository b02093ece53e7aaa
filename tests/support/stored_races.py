"""Puts a race into a stack's database without waiting for it to be driven."""

import tempfile
from pathlib import Path

from players import Player
from programs import Argument, Stack, hairpin


def store_simulated_race(stack: Stack, race_id: str, *options: Argument) -> None:
    """Runs `hairpin sim` with `options`, on a track that the stack has, and stores its replay."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "race.replay"
        hairpin("sim", *options, "--replay", file)
        store_replay(stack, race_id, file)


def store_hosted_race(stack: Stack, race_id: str, track: Path, players: list[Player]) -> None:
    """Stores a one-lap race in a room. `players` finish in that order, and the first is host."""
    store_simulated_race(stack, race_id, "--track", track, "--cars", len(players), "--laps", 1)
    stack.sql(f"UPDATE races SET room = 'ROOM', host_id = '{players[0].id}' WHERE id = '{race_id}'")
    for position, player in enumerate(players, 1):
        stack.sql(
            f"""
            INSERT INTO racers VALUES ('{player.id}', $${player.name}$$) ON CONFLICT DO NOTHING;
            UPDATE race_results SET player_id = '{player.id}', name = $${player.name}$$
            WHERE (race_id, position) = ('{race_id}', {position})
            """
        )


def store_replay(stack: Stack, race_id: str, file: Path) -> None:
    """Stores a race from its replay. The stack must have its track."""
    info, recording = hairpin("replay", "info", file), file.read_bytes()
    results = ", ".join(
        f"({each['grid'] - 1}, $${each['name']}$$, {each['position']}, {each['finished']}, "
        f"{round(1000 * each['best_lap_s'])}, {round(1000 * each['total_s'])})"
        for each in info["results"]
    )
    stack.sql(
        f"""
        INSERT INTO races (id, track, track_hash, event, mode, laps, physics_version,
                           finished_at_ms)
        SELECT '{race_id}', '{info['track']}', hash, event, mode, {info['laps']},
               {info['physics_version']}, extract(epoch FROM now()) * 1000
        FROM tracks WHERE hash = '{info['track_hash']}';
        INSERT INTO recordings VALUES ('{race_id}', '\\x{recording.hex()}');
        INSERT INTO race_results (race_id, racer, name, position, finished, best_lap_ms, total_ms,
                                  score, contacts, resets, finished_at_ms)
        SELECT id, result.*, 0, 0, 0, finished_at_ms
        FROM races, (VALUES {results}) AS result WHERE id = '{race_id}';
        """
    )
