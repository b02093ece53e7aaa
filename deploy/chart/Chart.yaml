apiVersion: v2
name: hairpin
description: An online racing game that anyone can host. Needs Agones, PostgreSQL and Redis.
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.25.0-0"
