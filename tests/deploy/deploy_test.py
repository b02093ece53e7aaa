"""deploy/, as far as it can be checked with no engine and no cluster. See `./run deploy`."""

import json
import os
import re
import shutil
import signal
import ssl
import subprocess
import tempfile
import unittest
from http.client import HTTPSConnection
from pathlib import Path

import yaml
from network import HOST, PLAYER, inside, two_machines
from programs import (
    BIN,
    ENVIRONMENT,
    ROOT,
    Stack,
    environment_with,
    family_of,
    free_port,
    hairpin,
    is_ready,
    run,
    wait_for,
)

DEPLOY = ROOT / "deploy"
BASE_IMAGE = "debian:bookworm-slim"
SLOW = {"env": os.environ, "timeout": 3600}


def needs(*programs):
    missing = [name for name in programs if not shutil.which(name)]
    return unittest.skipIf(missing, f"Not installed: {', '.join(missing)}")


class WithFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def succeed(self, *command, **options):
        result = run(*command, **{**SLOW, **options})
        self.assertEqual(result.returncode, 0, result.stdout[-3000:] + result.stderr[-3000:])
        return result.stdout

    def start(self, *command):
        """A process that is ended, with all that it started, when the test is."""
        log = self.enterContext((self.folder / "processes.log").open("a"))
        process = self.enterContext(
            subprocess.Popen([str(word) for word in command], stdout=log, stderr=log)
        )
        self.addCleanup(lambda: [os.kill(pid, signal.SIGKILL) for pid in family_of(process.pid)])


@needs("docker-compose")
class Compose(WithFolder):
    def services(self, *files):
        folder = shutil.copytree(
            DEPLOY / "compose", self.folder / "compose", ignore=shutil.ignore_patterns(".env")
        )
        self.assertIn(
            "Run ./make-secrets", run("docker-compose", "config", cwd=folder, **SLOW).stderr
        )
        self.succeed(folder / "make-secrets", "race.example.org")
        self.assertIn("already", run(folder / "make-secrets", "other").stderr)
        command = ("docker-compose", *(f"--file={file}" for file in files), "config")
        return json.loads(self.succeed(*command, "--format", "json", cwd=folder))["services"]

    def test_it_needs_only_generated_secrets_and_opens_only_the_public_ports(self):
        ports = [
            (port["published"], port["protocol"])
            for each in self.services().values()
            for port in each.get("ports", [])
        ]
        self.assertEqual(sorted(ports), [("7350", "tcp"), ("7351", "udp"), ("7352", "udp")])

    def test_with_caddy_only_caddy_reaches_the_gateway_and_is_trusted(self):
        services = self.services("compose.yaml", "compose.caddy.yaml")
        ports = [port["published"] for each in services.values() for port in each.get("ports", [])]
        self.assertEqual(sorted(ports), ["443", "7351", "7352", "80"])
        gateway, caddy = services["gateway"], services["caddy"]
        self.assertEqual(list(caddy["networks"]), ["proxy"])
        self.assertEqual(sorted(gateway["networks"]), ["default", "proxy"])
        settings = gateway["environment"]
        self.assertEqual(
            settings["HAIRPIN_TRUSTED_PROXIES"], caddy["networks"]["proxy"]["ipv4_address"]
        )
        self.assertEqual(settings["HAIRPIN_PUBLIC_URL"], "https://race.example.org")

    def build_image(self):
        buildah = [
            "buildah",
            "--root",
            self.folder / "images",
            "--runroot",
            self.folder / "run",
            "--storage-driver",
            "vfs",
        ]
        # The base is made from Debian's packages, so that no registry is needed.
        (self.folder / "base").mkdir()
        self.succeed("mmdebstrap", "--variant=apt", "bookworm", self.folder / "base/rootfs.tar")
        (self.folder / "base/Containerfile").write_text("FROM scratch\nADD rootfs.tar /\n")
        build = [*buildah, "bud", "--isolation", "chroot", "--pull-never"]
        self.succeed(*build, "--tag", BASE_IMAGE, self.folder / "base")
        cache = self.succeed("ccache", "--get-config", "cache_dir").strip()
        self.succeed(
            *build,
            "--volume",
            f"{cache}:/root/.cache/ccache",
            "--file",
            DEPLOY / "Containerfile",
            "--tag",
            "hairpin",
            ROOT,
        )
        return [*buildah, "run", "--isolation", "chroot"], self.succeed(
            *buildah, "from", "--pull-never", "hairpin"
        ).strip()

    @needs("buildah", "mmdebstrap")
    def test_a_race_is_run_on_its_services_started_from_the_image(self):
        enter, container = self.build_image()
        self.assertEqual(self.succeed(*enter, container, "id", "-u"), "10001\n")
        packages = self.succeed(*enter, container, "dpkg-query", "-W", "-f", "${Package}\n")
        self.assertEqual(
            re.findall(r"(?m)^(?:libogre|libsdl|libopenal|libx11|libgl1|g\+\+|cmake).*", packages),
            [],
        )

        # Each service gets an address of its own on loopback, in place of a network of its own.
        # The two stores are this machine's programs.
        services = self.services()
        hosts = {name: f"127.0.73.{i}" for i, name in enumerate(services, 1)}
        stack = self.enterContext(Stack(self.folder / "data"))
        stack.sql("CREATE DATABASE compose")
        database = stack.environment_of("lobby")["HAIRPIN_DATABASE"].replace(
            "/postgres?", "/compose?"
        )
        redis = services["redis"]
        script = (
            redis["command"][2]
            .replace("$$", "$")
            .replace("appendonly", f"bind {hosts['redis']}\ndir {self.folder}\nappendonly")
        )
        self.start(
            "env", "REDIS_PASSWORD=" + redis["environment"]["REDIS_PASSWORD"], "sh", "-c", script
        )

        def command_of(name):
            words = []
            for key, value in services[name]["environment"].items():
                value = re.sub(r"[a-z][\w-]*(?=:\d+$)", lambda host: hosts[host[0]], value)
                value = re.sub(r"0\.0\.0\.0|race\.example\.org", hosts[name], value)
                words += ["--env", f"{key}={database if key == 'HAIRPIN_DATABASE' else value}"]
            return [*enter, *words, container, *services[name]["command"]]

        self.succeed(*command_of("migrate"))
        ours = [
            name
            for name, each in services.items()
            if each["image"] == "hairpin" and name != "migrate"
        ]
        for name in ours:
            self.start(*command_of(name))
        wait_for(lambda: all(is_ready(f"http://{hosts[name]}:7450") for name in ours), 120)
        probe = [
            word.replace("127.0.0.1", hosts["lobby"])
            for word in services["lobby"]["healthcheck"]["test"][1:]
        ]
        self.succeed(*enter, container, *probe)
        url = f"http://{hosts['gateway']}:7350"
        self.assertEqual(hairpin("bots", "--server", url, "--count", 2, "--laps", 1)["finished"], 2)
        self.succeed(
            *enter, container, "hairpin", "backup", "/tmp/test.backup", "--database", database
        )


@needs("caddy")
class Caddy(WithFolder):
    """It runs on a network of its own, from which no public authority can be reached."""

    def test_players_race_through_it_and_count_as_their_own_address(self):
        host, player = two_machines()
        file = DEPLOY / "compose/Caddyfile"
        caddy = ("env", f"HOME={self.folder}", f"XDG_DATA_HOME={self.folder}")
        caddy += (f"XDG_CONFIG_HOME={self.folder}", f"PUBLIC_ADDRESS={HOST}", "caddy")
        authority = self.folder / "caddy/pki/authorities/local/root.crt"
        self.enterContext(inside(host))
        self.succeed(*caddy, "validate", "--adapter=caddyfile", "--config", file)
        options = ("--listen", "0.0.0.0", "--trusted-proxies", "127.0.0.1")
        stack = self.enterContext(
            Stack(self.folder / "data", *options, env=environment_with(directory="true"))
        )
        local = file.read_text().replace("gateway:7350", stack.url.removeprefix("http://"))
        local = local.replace("admin off", "admin off\nlocal_certs\nskip_install_trust")
        (self.folder / "Caddyfile").write_text(local)
        self.start(*caddy, "run", "--config", self.folder / "Caddyfile")
        wait_for(lambda: list(self.folder.glob(f"caddy/certificates/local/*/{HOST}.json")))

        with inside(player):
            bots = ("bots", "--server", f"https://{HOST}", "--track", "proving-ground", "--laps", 1)
            trusting = {**ENVIRONMENT, "SSL_CERT_FILE": str(authority)}
            race = self.succeed(BIN / "hairpin", *bots, "--grid", 1, "--json", env=trusting)
            self.assertEqual(json.loads(race)["finished"], 1)
            # The directory's refusal says which address it saw.
            asking = HTTPSConnection(HOST, context=ssl.create_default_context(cafile=authority))
            self.addCleanup(asking.close)
            body = json.dumps({"url": f"https://{HOST}"})
            asking.request("POST", "/api/v1/directory", body, {"X-Forwarded-For": HOST})
            self.assertIn(f"came from {PLAYER}", asking.getresponse().read().decode())


def stand_in_definition(group, kind):
    """It checks nothing. For Agones' own, set HAIRPIN_TEST_AGONES to its install.yaml."""
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{kind.lower()}s.{group}"},
        "spec": {
            "group": group,
            "scope": "Namespaced",
            "names": {"kind": kind, "plural": kind.lower() + "s"},
            "versions": [{"name": "v1", "served": True, "storage": True, "schema": schema}],
        },
    }


@needs("helm", "kubectl", "kube-apiserver", "etcd")
class Chart(WithFolder):
    def start_api_server(self):
        etcd, peers, port = (
            f"http://127.0.0.1:{free_port()}",
            f"http://127.0.0.1:{free_port()}",
            free_port(),
        )
        self.start(
            "etcd",
            "--data-dir",
            self.folder / "etcd",
            "--listen-client-urls",
            etcd,
            "--advertise-client-urls",
            etcd,
            "--listen-peer-urls",
            peers,
        )
        key, tokens, token = (
            self.folder / "key.pem",
            self.folder / "tokens.csv",
            os.urandom(16).hex(),
        )
        self.succeed("openssl", "genrsa", "-out", key)
        tokens.write_text(f"{token},test,test,system:masters\n")
        settings = {
            "etcd-servers": etcd,
            "bind-address": "127.0.0.1",
            "advertise-address": "127.0.0.1",
            "secure-port": port,
            "endpoint-reconciler-type": "none",
            "cert-dir": self.folder,
            "token-auth-file": tokens,
            "service-account-key-file": key,
            "service-account-signing-key-file": key,
            "service-account-issuer": "test",
            "disable-admission-plugins": "ServiceAccount",
        }
        self.start("kube-apiserver", *(f"--{name}={value}" for name, value in settings.items()))
        self.kubectl = [
            "kubectl",
            "--kubeconfig",
            os.devnull,
            "--cache-dir",
            self.folder / "cache",
            "--token",
            token,
            "--server",
            f"https://127.0.0.1:{port}",
            "--certificate-authority",
            self.folder / "apiserver.crt",
        ]
        wait_for(lambda: run(*self.kubectl, "get", "--raw", "/readyz", **SLOW).returncode == 0, 120)

    def apply(self, objects, *options):
        result = run(
            *self.kubectl, "create", *options, "-f", "-", input=yaml.safe_dump_all(objects), **SLOW
        )
        return result.stderr

    def test_a_real_api_server_takes_it_at_the_restricted_level(self):
        self.start_api_server()
        definitions = [
            stand_in_definition("agones.dev", "Fleet"),
            stand_in_definition("autoscaling.agones.dev", "FleetAutoscaler"),
        ]
        if install := os.environ.get("HAIRPIN_TEST_AGONES"):
            definitions = [
                each
                for each in yaml.safe_load_all(Path(install).read_text())
                if each and each["kind"] == "CustomResourceDefinition"
            ]
        levels = {
            f"pod-security.kubernetes.io/{mode}": "restricted" for mode in ("enforce", "warn")
        }
        namespaces = [
            {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name, "labels": levels}}
            for name in ("game", "hairpin-races")
        ]
        self.assertNotIn("rror", self.apply(namespaces + definitions))
        self.succeed(*self.kubectl, "wait", "--for=condition=Established", "crd", "--all")

        self.succeed("helm", "lint", "--strict", DEPLOY / "chart")
        changed = (
            "tlsSecretName=tls,publicService.type=ClusterIP,raceInstances.settings.region=eu,"
            "services.gateway.settings.address-rate=1000000"
        )
        for values in ([], ["--set", changed]):
            rendered = self.succeed(
                "helm", "template", "test", DEPLOY / "chart", "--namespace", "game", *values
            )
            objects = [each for each in yaml.safe_load_all(rendered) if each]
            templates = [each["spec"]["template"] for each in objects if "template" in each["spec"]]
            # Pod Security refuses only pods, so each template is tried as one.
            templates = [each["spec"].get("template", each) for each in templates]
            pods = [
                {
                    "apiVersion": "v1",
                    "kind": "Pod",
                    "metadata": {"name": f"pod-{i}"},
                    "spec": each["spec"],
                }
                for i, each in enumerate(templates)
            ]
            for each in objects + pods:
                each["metadata"].setdefault("namespace", "game")
            self.assertEqual(len(pods), 6)
            self.assertEqual(
                self.apply(objects + pods, "--dry-run=server", "--validate=strict"), ""
            )
            self.assertNotIn("Secret", [each["kind"] for each in objects])

        del pods[0]["spec"]["securityContext"]
        self.assertIn("violates PodSecurity", self.apply(pods[:1], "--dry-run=server"))


if __name__ == "__main__":
    unittest.main()
