image:
  repository: hairpin  # Built from deploy/Containerfile, and pushed where the cluster can pull it.
  tag: ""              # By default, the chart's appVersion.
  pullSecrets: []

# A Secret of yours, with the keys cluster-secret, database-url and redis-url, and perhaps
# operator-token. The race instances' namespace needs one too, with cluster-secret and redis-url.
secretName: hairpin

# A kubernetes.io/tls Secret for the gateway. Without one, the gateway makes a certificate from the
# cluster secret. If your proxy terminates TLS, name it in the gateway's `trusted-proxies` setting.
tlsSecretName: ""

publicService:
  type: LoadBalancer
  port: 443
  annotations: {}

# `settings` are flags without their dashes, such as `replay-days: 90`.
# During an upgrade, the lobby and the leaderboard each have one extra replica. Together they then
# open at most 5 × 6 + 7 × 8 = 86 connections. Before you raise that, raise PostgreSQL's
# max_connections from 100.
services:
  gateway:
    replicas: {min: 2, max: 20}
    resources: {requests: {cpu: 250m, memory: 256Mi}, limits: {memory: 2Gi}}
    settings: {}
  lobby:
    replicas: {min: 2, max: 4}
    resources: {requests: {cpu: 250m, memory: 256Mi}, limits: {memory: 512Mi}}
    settings: {database-connections: 6}
  matchmaking:
    replicas: {min: 2, max: 4}
    resources: {requests: {cpu: 250m, memory: 128Mi}, limits: {memory: 1Gi}}
    settings: {pack: true}
  leaderboard:
    replicas: {min: 2, max: 6}
    resources: {requests: {cpu: 250m, memory: 256Mi}, limits: {memory: 2Gi}}
    settings: {database-connections: 8}

targetCpuPercent: 70

raceInstances:
  # Agones gives each pod a host port, which every Pod Security level but "privileged" forbids. So
  # race instances have their own namespace, which must be one of Agones' gameservers.namespaces.
  namespace: hairpin-races
  # Empty instances that stand by, for new races and for those of an instance that dies.
  spare: 2
  max: 50
  # How long races have to finish when their pod is told to stop, before they are handed over.
  graceSeconds: 540
  resources: {requests: {cpu: "1", memory: 256Mi}, limits: {memory: 1Gi}}
  nodeSelector: {}
  tolerations: []
  settings: {}

networkPolicy:
  enabled: true
  monitoringNamespace: monitoring  # The only namespace that may read /metrics.
