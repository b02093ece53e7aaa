"""From the queue to the result, with real instances, when things are full, doubled or stopped."""

import tempfile
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from players import Player, ring_tracks
from programs import Stack, environment_with, hairpin, metric, paused, wait_for
from websocket import WebSocket


class Queue(unittest.TestCase):
    def start(self, *options, **settings):
        data = Path(self.enterContext(tempfile.TemporaryDirectory()))
        environment = environment_with(**settings)
        return self.enterContext(
            Stack(data, "--tracks", ring_tracks(data), *options, env=environment)
        )

    def test_a_player_who_joins_fifty_times_through_two_replicas_gets_one_seat(self):
        stack = self.start()
        matchmaking = self.enterContext(stack.replica("matchmaking")).address
        lobby = self.enterContext(stack.replica("lobby", matchmaking=matchmaking)).address
        gateway = self.enterContext(
            stack.replica("gateway", lobby=lobby, matchmaking=matchmaking)
        ).address
        token = Player(stack.url, "Eager").token
        sockets = [
            self.enterContext(WebSocket(url, token))
            for url in [stack.url, "http://" + gateway] * 25
        ]

        def join(socket):
            socket.send('{"join": {"track": "ring"}}')
            socket.expect("queued")
            return socket.receive().get("match")

        with ThreadPoolExecutor(50) as pool:
            matches = [match for match in pool.map(join, sockets) if match]
        self.assertEqual(
            len({(match["race"], match["seat"], match["secret"]) for match in matches}), 1
        )
        self.assertEqual(
            [each["ai"] for each in matches[0]["settings"]["entrants"]].count(False), 1
        )
        time.sleep(2)
        self.assertEqual(stack.races_running(), 1)

    def test_of_ten_races_too_many_ten_wait_and_a_dead_instance_leaves_the_pool(self):
        stack = self.start("--instances", 2, capacity="2")
        [gateway] = stack.processes("gateway")
        self.enterContext(stack.replica("matchmaking"))

        def capacity():
            return sum(region["capacity"] for region in stack.get("/api/v1/regions")["regions"])

        wait_for(lambda: capacity() == 4)
        with paused(stack.processes("race-instance")[0]["pid"]):
            wait_for(lambda: capacity() == 2, 10)
            for _ in range(14):
                socket = self.enterContext(Player(stack.url, "Racer").socket())
                socket.send('{"join": {"track": "ring", "grid": 1}}')
                socket.expect("queued")
            wait_for(lambda: metric(gateway["admin_url"], "hairpin_players_waiting") == 12)
        wait_for(lambda: stack.races_running() == 4)
        time.sleep(2)
        self.assertEqual(
            (stack.races_running(), metric(gateway["admin_url"], "hairpin_players_waiting")),
            (4, 10),
        )

    def test_each_region_has_its_own_queue_and_instances(self):
        stack = self.start(region="north")
        self.enterContext(
            stack.replica("race-instance", region="south", capacity="3", udp_listen="127.0.0.1:0")
        )
        wait_for(lambda: len(stack.get("/api/v1/regions")["regions"]) == 2)
        sockets = [self.enterContext(Player(stack.url, "Racer").socket()) for _ in range(3)]
        sockets[0].send('{"join": {"region": "east"}}')
        self.assertIn("north, south", sockets[0].expect("error")["message"])
        for socket, region in zip(sockets, ("", "north", "south")):
            socket.send('{"join": {"region": "%s"}}' % region)
        unsaid, north, south = (socket.expect("match") for socket in sockets)
        self.assertEqual(unsaid["race"], north["race"])
        self.assertEqual(
            [[each["port"]] == stack.report["ports"]["udp"] for each in (north, south)],
            [True, False],
        )

    def test_with_postgresql_paused_at_the_flag_there_is_one_result_and_one_rating_change(self):
        stack = self.start()
        self.enterContext(stack.replica("leaderboard"))
        [instance] = stack.processes("race-instance")
        with ThreadPoolExecutor() as pool:
            bots = pool.submit(
                hairpin,
                "bots",
                "--server",
                stack.url,
                *"--track ring --count 2 --grid 2 --laps 1".split()
            )
            # Not before they have connected: they need the database to fetch the track.
            wait_for(lambda: metric(instance["admin_url"], "hairpin_players") == 2)
            with paused(stack.processes("postgres")[0]["pid"]):
                wait_for(lambda: metric(instance["admin_url"], "hairpin_results_undelivered") == 1)
                time.sleep(7)  # Long enough for the other replica to take the result over.
            [race] = bots.result()["races"]
        wait_for(lambda: metric(instance["admin_url"], "hairpin_results_undelivered") == 0)
        wait_for(lambda: stack.get("/api/v1/races/" + race)["verification"] == "verified")
        [stored] = stack.get("/api/v1/results")["races"]
        ratings = stack.get("/api/v1/ratings")["ratings"]
        self.assertEqual(
            [(each["name"], each["races"], each["rating"]) for each in ratings],
            [(each["name"], 1, each["rating"]["after"]) for each in stored["results"]],
        )


if __name__ == "__main__":
    unittest.main()
