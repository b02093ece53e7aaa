{{/* The next templates each take a list of two: the root context, and a name. */}}

{{- define "hairpin.name" -}}
{{ printf "%s-%s" (first .).Release.Name (last .) | trunc 63 }}
{{- end }}

{{- define "hairpin.labels" -}}
app.kubernetes.io/name: hairpin
app.kubernetes.io/instance: {{ (first .).Release.Name }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{- define "hairpin.secret" -}}
valueFrom: {secretKeyRef: {name: {{ (first .).Values.secretName }}, key: {{ last . }}, optional: {{ eq (last .) "operator-token" }}}}
{{- end }}

{{/* A service's environment: the other services' addresses, and the secrets that it needs. */}}
{{- define "hairpin.env" -}}
{{- $root := first . }}
{{- $name := last . -}}
- {name: HAIRPIN_LISTEN, value: "0.0.0.0:7400"}
- {name: HAIRPIN_ADMIN_LISTEN, value: "0.0.0.0:7450"}
{{- range list "lobby" "matchmaking" "leaderboard" }}
- name: HAIRPIN_{{ upper . }}
  value: {{ include "hairpin.name" (list $root .) }}.{{ $root.Release.Namespace }}.svc:7400
{{- end }}
- name: HAIRPIN_CLUSTER_SECRET
  {{ include "hairpin.secret" (list $root "cluster-secret") }}
{{- if eq $name "gateway" }}
- name: HAIRPIN_OPERATOR_TOKEN
  {{ include "hairpin.secret" (list $root "operator-token") }}
{{- else }}
- name: HAIRPIN_REDIS
  {{ include "hairpin.secret" (list $root "redis-url") }}
{{- end }}
{{- if has $name (list "lobby" "leaderboard") }}
- name: HAIRPIN_DATABASE
  {{ include "hairpin.secret" (list $root "database-url") }}
{{- end }}
{{- end }}

{{/* The remaining templates take only the root context, or a map of settings. */}}

{{- define "hairpin.settings" -}}
{{- range $flag, $value := . }}
- {name: HAIRPIN_{{ $flag | replace "-" "_" | upper }}, value: {{ toJson $value | trimAll "\"" | quote }}}
{{- end }}
{{- end }}

{{- define "hairpin.scraping" -}}
prometheus.io/scrape: "true"
prometheus.io/port: "7450"
{{- end }}

{{- define "hairpin.pod" -}}
enableServiceLinks: false
imagePullSecrets: {{ toJson .Values.image.pullSecrets }}
securityContext:
  runAsNonRoot: true
  seccompProfile: {type: RuntimeDefault}
{{- end }}

{{- define "hairpin.container" -}}
image: {{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
{{- end }}
