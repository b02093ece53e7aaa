{{- if .Values.networkPolicy.enabled }}
{{- /* Who may call each component's main port. Outgoing traffic is not limited, since the chart does not know where PostgreSQL and Redis are. */}}
{{- $callers := dict
      "gateway" (list)
      "lobby" (list "gateway")
      "matchmaking" (list "gateway" "lobby")
      "leaderboard" (list "gateway" "lobby" "matchmaking" "race-instance")
      "race-instance" (list "matchmaking") }}
{{- $elsewhere := dict "race-instance" .Values.raceInstances.namespace }}
{{- range $name, $from := $callers }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ include "hairpin.name" (list $ $name) }}
  namespace: {{ get $elsewhere $name | default $.Release.Namespace }}
spec:
  podSelector:
    matchLabels: {{- include "hairpin.labels" (list $ $name) | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: 7400}]
      {{- if $from }}
      from:
        {{- range $from }}
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: {{ get $elsewhere . | default $.Release.Namespace }}}
          podSelector:
            matchLabels: {{- include "hairpin.labels" (list $ .) | nindent 14 }}
        {{- end }}
      {{- end }}
    - ports: [{port: 7450}]
      from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: {{ $.Values.networkPolicy.monitoringNamespace }}}
    {{- if eq $name "race-instance" }}
    - ports: [{port: 7351, protocol: UDP}]
    {{- end }}
{{- end }}
{{- end }}
