{{- range $name, $service := .Values.services }}
{{- $it := list $ $name }}
{{- $tls := and (eq $name "gateway") $.Values.tlsSecretName }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "hairpin.name" $it }}
  labels: {{- include "hairpin.labels" $it | nindent 4 }}
spec:
  strategy:
    rollingUpdate: {maxSurge: 1}  # Each extra pod may hold database connections.
  selector:
    matchLabels: {{- include "hairpin.labels" $it | nindent 6 }}
  template:
    metadata:
      labels: {{- include "hairpin.labels" $it | nindent 8 }}
      annotations: {{- include "hairpin.scraping" $ | nindent 8 }}
    spec:
      {{- include "hairpin.pod" $ | nindent 6 }}
      automountServiceAccountToken: false
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "hairpin.labels" $it | nindent 14 }}
      containers:
        - name: {{ $name }}
          {{- include "hairpin.container" $ | nindent 10 }}
          command: [hairpin-{{ $name }}]
          env:
            {{- include "hairpin.env" $it | nindent 12 }}
            {{- include "hairpin.settings" (merge (dict) $service.settings (dict "linger-ms" 5000)) | indent 12 }}
            {{- if $tls }}
            - {name: HAIRPIN_TLS_CERTIFICATE, value: /tls/tls.crt}
            - {name: HAIRPIN_TLS_KEY, value: /tls/tls.key}
            {{- end }}
          ports:
            - {name: main, containerPort: 7400}
            - {name: admin, containerPort: 7450}
          startupProbe: {httpGet: {path: /healthz, port: admin}, periodSeconds: 2, failureThreshold: 60}
          livenessProbe: {httpGet: {path: /healthz, port: admin}, periodSeconds: 10}
          readinessProbe: {httpGet: {path: /readyz, port: admin}, periodSeconds: 2}
          resources: {{ toJson $service.resources }}
          {{- if $tls }}
          volumeMounts: [{name: tls, mountPath: /tls, readOnly: true}]
      volumes: [{name: tls, secret: {secretName: {{ $.Values.tlsSecretName }}}}]
          {{- end }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ include "hairpin.name" $it }}
  labels: {{- include "hairpin.labels" $it | nindent 4 }}
  {{- if eq $name "gateway" }}
  annotations: {{ toJson $.Values.publicService.annotations }}
spec:
  type: {{ $.Values.publicService.type }}
  {{- if ne $.Values.publicService.type "ClusterIP" }}
  externalTrafficPolicy: Local  # So that the limits see each player's own address.
  {{- end }}
  ports: [{name: main, port: {{ $.Values.publicService.port }}, targetPort: main}]
  {{- else }}
spec:
  clusterIP: None  # So that each caller spreads its calls over all the replicas.
  ports: [{name: main, port: 7400}]
  {{- end }}
  selector: {{- include "hairpin.labels" $it | nindent 4 }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ include "hairpin.name" $it }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {{- include "hairpin.labels" $it | nindent 6 }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: {{ include "hairpin.name" $it }}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: {{ include "hairpin.name" $it }}}
  minReplicas: {{ $service.replicas.min }}
  maxReplicas: {{ $service.replicas.max }}
  metrics:
    - type: Resource
      resource: {name: cpu, target: {type: Utilization, averageUtilization: {{ $.Values.targetCpuPercent }}}}
{{- end }}
