{{- $it := list . "race-instance" }}
{{- $races := .Values.raceInstances }}
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: {{ include "hairpin.name" $it }}
  namespace: {{ $races.namespace }}
spec:
  scheduling: Packed
  template:
    spec:
      ports: [{name: race, portPolicy: Dynamic, containerPort: 7351, protocol: UDP}]
      health: {initialDelaySeconds: 10, periodSeconds: 5, failureThreshold: 3}
      eviction: {safe: Always}  # An evicted instance finishes its races, or hands them over.
      template:
        metadata:
          labels: {{- include "hairpin.labels" $it | nindent 12 }}
          annotations: {{- include "hairpin.scraping" . | nindent 12 }}
        spec:
          {{- include "hairpin.pod" . | nindent 10 }}
          terminationGracePeriodSeconds: {{ add $races.graceSeconds 20 }}
          nodeSelector: {{ toJson $races.nodeSelector }}
          tolerations: {{ toJson $races.tolerations }}
          containers:
            - name: race-instance
              {{- include "hairpin.container" . | nindent 14 }}
              command: [hairpin-race-instance, --agones, --grace-seconds, {{ quote $races.graceSeconds }}]
              env:
                {{- include "hairpin.env" $it | nindent 16 }}
                - {name: POD_IP, valueFrom: {fieldRef: {fieldPath: status.podIP}}}
                - {name: HAIRPIN_ADVERTISE, value: "[$(POD_IP)]:7400"}
                - {name: HAIRPIN_UDP_LISTEN, value: "0.0.0.0:7351"}
                {{- include "hairpin.settings" $races.settings | indent 16 }}
              ports: [{name: admin, containerPort: 7450}]
              resources: {{ toJson $races.resources }}
---
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: {{ include "hairpin.name" $it }}
  namespace: {{ $races.namespace }}
spec:
  fleetName: {{ include "hairpin.name" $it }}
  policy:
    type: Buffer
    buffer: {bufferSize: {{ $races.spare }}, minReplicas: {{ $races.spare }}, maxReplicas: {{ $races.max }}}
  sync: {type: FixedInterval, fixedInterval: {seconds: 5}}
