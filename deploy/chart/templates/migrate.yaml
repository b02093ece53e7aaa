{{- $it := list . "migrate" }}
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ include "hairpin.name" $it }}
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
    helm.sh/hook-delete-policy: before-hook-creation
spec:
  backoffLimit: 4
  template:
    metadata:
      labels: {{- include "hairpin.labels" $it | nindent 8 }}
    spec:
      {{- include "hairpin.pod" . | nindent 6 }}
      automountServiceAccountToken: false
      restartPolicy: Never
      containers:
        - name: migrate
          {{- include "hairpin.container" . | nindent 10 }}
          command: [hairpin, migrate]
          env:
            - name: HAIRPIN_DATABASE
              {{ include "hairpin.secret" (list . "database-url") }}
          resources: {requests: {cpu: 100m, memory: 64Mi}, limits: {memory: 256Mi}}
